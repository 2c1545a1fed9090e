cause-in-file = { $file }：{ $cause }
cause-lines =
    { $first }
    { $next }
cause-on-line = 第 { $line } 行：{ $cause }

cause-disk-full = 磁碟已滿
cause-not-allowed = 權限不足
cause-read-only = 已設為唯讀
cause-no-such-file = 找不到這個檔案或資料夾
cause-not-a-file = 不是一般檔案
cause-not-a-folder = 該是資料夾的位置卻是檔案
cause-cannot-save = 無法儲存到這裡：{ $cause }
cause-cannot-read = 無法讀取這個檔案：{ $cause }
cause-set-aside = { $cause }；已更名為 { $file } 保留
cause-not-set-aside = { $cause }；且無法更名保留：{ $error }
cause-has-twin = 若要永久移除，請一併刪除同名的 .bak 檔
cause-replays-restored = 已還原 { $count } 段重播；若要永久移除，請一併刪除同名的 .bak 檔
cause-replay-first = 必須先儲存上一局的重播
cause-crash-log = 這份當機紀錄位於 { $folder }
cause-no-clipboard = 無法存取剪貼簿

cause-newer = 來自較新版的 Cloudbreak（{ $version }）；請更新遊戲後再開啟
cause-bad-record = 第 { $line } 行第 { $column } 個字元處有誤
cause-no-version = 缺少 `version`，或其值不是整數（例如 1）
cause-no-settings = 裡面沒有任何設定
cause-not-a-setting = 格式應為名稱、`=` 和值
cause-unknown = 無法辨識 `{ $name }`
cause-unknown-but-near = 無法辨識 `{ $name }`；你是指 `{ $near }` 嗎？
cause-bad-setting = `{ $name }` 必須是：{ $allowed }；已改用 { $value }
allowed-number = { $least } 到 { $most } 的整數
allowed-flag = true 或 false
allowed-list = 名稱清單，每個名稱都加上引號
allowed-language = "auto"，或 "en"、"zh-tw" 等語言代碼
allowed-name = 加上引號的文字，最多 10 個字元
allowed-livery = ""，或已用勳章解鎖的塗裝 ID
allowed-key = "KeyX"、"Space"、"ShiftLeft" 等按鍵名稱
allowed-button = "South"、"RightTrigger" 等按鈕名稱

cause-not-a-replay = 這不是 Cloudbreak 的重播檔
cause-replay-cut-short = 重播檔不完整
cause-replay-damaged = 重播檔已損毀或遭到修改
cause-replay-header = 重播檔的標頭有誤：{ $cause }
cause-replay-recording = 重播檔的操作紀錄有誤
cause-replay-too-large = 重播檔超過 { $megabytes } MB 的上限
cause-replay-unpacks-too-large = 重播檔解壓縮後超過 { $megabytes } MB 的上限
cause-replay-too-long = 重播長度超過 { $hours } 小時的上限
cause-run-too-long = 這一局太長或資料太大，無法存成重播（最長 { $hours } 小時）
cause-replay-content = 重播檔中的遊戲內容有誤：{ $cause }
cause-replay-not-started = 無法播放這段重播：{ $cause }
cause-replay-ends-early = 重播在第 { $tick } 格之前就結束了
cause-replay-differs = 到第 { $tick } 格時已和錄製時不同
cause-no-such-run = 無法開始這一局：{ $cause }

cause-link-too-long = 連結超過 { $kilobytes } KB 的上限
cause-link-twice = `{ $key }` 出現了兩次
cause-link-number = `{ $key }` 必須是整數，例如 7
cause-link-flag = `{ $key }` 必須是 `true` 或 `false`
cause-link-tick = `tick` 只能搭配重播使用
cause-link-needs-mode = `{ $key }` 必須搭配 `mode`
cause-link-not-with-mission = `{ $key }` 不能搭配任務使用
cause-link-not-with-replay = `{ $key }` 不能搭配重播使用
cause-link-cut-short = 連結中的紀錄不完整或遭到修改
cause-link-other-content = 這一局用到了這版 Cloudbreak 沒有的內容；請更新遊戲後再開啟
cause-only-page-fetches = 只有網頁版能線上取得檔案；請自行下載 { $url }
cause-not-fetched = 無法取得：連不上該網站，或該網站不允許其他網頁讀取它的檔案
cause-server-answered = 伺服器回應 { $value }
cause-file-too-large = 檔案超過 { $value } MB 的上限

cause-zip-damaged = 壓縮檔已損毀：{ $cause }
cause-zip-too-large = 內容超過 { $megabytes } MB 或 { $files } 個檔案的上限
cause-zip-no-data = 壓縮檔裡沒有設定、成績、進度或重播
cause-zip-nothing = 壓縮檔裡沒有設定、成績、進度或重播，也沒有模組：{ $cause }
cause-not-a-mod = 無法當作模組使用：{ $cause }

cause-no-first-picture = 上次以 { $driver } 啟動時，還沒顯示畫面就結束了。若要再試一次，請刪除 { $file }
cause-device-lost = { $driver }：與裝置的連線中斷
cause-device-memory = { $driver }：記憶體不足
cause-device-error = { $driver }：回報了錯誤
