cause-in-file = { $file }：{ $cause }
cause-lines =
    { $first }
    { $next }
cause-on-line = { $line }行目：{ $cause }

cause-disk-full = 空き容量がありません
cause-not-allowed = アクセス権がありません
cause-read-only = 読み取り専用です
cause-no-such-file = ファイルやフォルダがありません
cause-not-a-file = 通常のファイルではありません
cause-not-a-folder = フォルダと同名のファイルがあります
cause-cannot-save = ここには保存できません：{ $cause }
cause-cannot-read = ファイルを読めません：{ $cause }
cause-set-aside = { $cause }。{ $file } として退避しました
cause-not-set-aside = { $cause }。退避もできません：{ $error }
cause-has-twin = 完全に消すには、同名の .bak も削除してください
cause-replays-restored = リプレイを{ $count }件復元しました。完全に消すには、同名の .bak も削除してください
cause-replay-first = 先に前回のリプレイを保存する必要があります
cause-crash-log = クラッシュログは { $folder } にあります
cause-no-clipboard = クリップボードを使えません

cause-newer = 新しいCloudbreak（{ $version }）のデータです。開くにはゲームを更新してください
cause-bad-record = { $line }行{ $column }列に誤りがあります
cause-no-version = `version` がないか、1のような整数ではありません
cause-no-settings = 設定が入っていません
cause-not-a-setting = 名前、`=`、値の順に書いてください
cause-unknown = `{ $name }` は不明な名前です
cause-unknown-but-near = `{ $name }` は不明な名前です。`{ $near }` の誤りでは？
cause-bad-setting = `{ $name }` に使えるのは{ $allowed }です。代わりに { $value } を使います
allowed-number = { $least }から{ $most }までの整数
allowed-flag = true か false
allowed-list = 引用符で囲んだ名前のリスト
allowed-language = "auto" か、"en" や "zh-cn" などの言語
allowed-name = 引用符で囲んだ10文字以内の名前
allowed-livery = "" か、メダルで解放したカラーのID
allowed-key = "KeyX"、"Space"、"ShiftLeft" などのキー
allowed-button = "South"、"RightTrigger" などのボタン

cause-not-a-replay = Cloudbreakのリプレイではありません
cause-replay-cut-short = リプレイが途中で切れています
cause-replay-damaged = リプレイが破損または改変されています
cause-replay-header = リプレイのヘッダーが不正です：{ $cause }
cause-replay-recording = リプレイの操作記録が不正です
cause-replay-too-large = リプレイが上限の{ $megabytes } MBを超えています
cause-replay-unpacks-too-large = リプレイを展開すると上限の{ $megabytes } MBを超えます
cause-replay-too-long = リプレイが上限の{ $hours }時間を超えています
cause-run-too-long = プレイが長すぎるか大きすぎて、リプレイにできません（最長{ $hours }時間）
cause-replay-content = リプレイ内のコンテンツが不正です：{ $cause }
cause-replay-not-started = リプレイを再生できません：{ $cause }
cause-replay-ends-early = リプレイが{ $tick }フレームより前で終わっています
cause-replay-differs = { $tick }フレームまでにずれが生じます
cause-no-such-run = プレイを開始できません：{ $cause }

cause-link-too-long = リンクが上限の{ $kilobytes } KBを超えています
cause-link-twice = `{ $key }` が重複しています
cause-link-number = `{ $key }` は7のような整数にしてください
cause-link-flag = `{ $key }` は `true` か `false` にしてください
cause-link-tick = `tick` はリプレイ専用です
cause-link-needs-mode = `{ $key }` には `mode` が必要です
cause-link-not-with-mission = `{ $key }` はミッションには使えません
cause-link-not-with-replay = `{ $key }` はリプレイには使えません
cause-link-cut-short = リンク内の記録が途切れたか、改変されています
cause-link-other-content = このCloudbreakにないコンテンツを使ったプレイです。開くにはゲームを更新してください
cause-only-page-fetches = ファイルの取得はWeb版専用です。{ $url } をダウンロードしてください
cause-not-fetched = 取得できません。サイトに接続できないか、ほかのページからの読み込みが許可されていません
cause-server-answered = サーバーの応答は{ $value }でした
cause-file-too-large = ファイルが上限の{ $value } MBを超えています

cause-zip-damaged = zipが破損しています：{ $cause }
cause-zip-too-large = 中身が上限（{ $megabytes } MB、{ $files }ファイル）を超えています
cause-zip-no-data = このzipには設定、スコア、進行状況、リプレイが入っていません
cause-zip-nothing = このzipには設定、スコア、進行状況、リプレイも、MODも入っていません：{ $cause }
cause-not-a-mod = MODとして使えません：{ $cause }

cause-no-first-picture = 前回は { $driver } で起動し、画面が出る前に終了しました。もう一度試すには { $file } を削除してください
cause-device-lost = { $driver }：デバイスが失われました
cause-device-memory = { $driver }：メモリが不足しました
cause-device-error = { $driver }：エラーが発生しました
