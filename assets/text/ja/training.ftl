coach = コーチ
coach-looking = その場面を探しています…
why-terrain = 地形にぶつかりました。
why-rammed = 弾ではなく、敵機との衝突です。
why-sudden = 自機のいる場所に出現しました。敵や弾が出てくる場所には近づかないこと。
why-laser = このレーザーは、照射の{ $value }秒前から予告線が出ていました。
why-cornered = 画面端に追い詰められ、逃げ道が片側だけでした。
why-break-ready = 周りに弾が{ $value }発。ブレイクの抱え落ちです。
why-aimed = 自機狙いの弾です。撃たれてから少し横に動けば外れます。
why-curved = 発射後に曲がる弾です。最初の向きに惑わされましたね。
why-flew-into = 自分から当たりに行っています。0.5秒前の位置なら当たりませんでした。
why-kept-still = { $value }秒前に撃たれた弾の進路で止まっていました。
why-in-view = この弾は{ $value }秒前から飛んでいました。
way-out = { $value ->
    [0] 回避例：ゴーストは進路を変えません。
   *[other] 回避例：ゴーストは進路を{ $value }回変えます。
}
way-by-break = 抜け道は見つかりません。ブレイクだけが頼りでした。
way-by-taps = 回避例：ゴーストは線の谷ごとにタップします。
no-way-out = ここからの回避方法は見つかりませんでした。
your-path = 自機
hit-here = ここで被弾
try-it = やってみる
go = 開始
try-first = 動くか「開始」でスタート。線は目安です。
try-clear = 突破！もう一度？
try-broke = ブレイクでしのぎました。次は使わずに。
try-hit = 被弾。もう一度！

drills = 特訓
drills-about = 被弾の多い場面を2分間練習。成功するたびに加速。
drills-none-due = 今日の特訓はありません。予定日に再登場しますが、先に飛ぶこともできます。
drills-done = 特訓終了。通常速度で{ $count }件を突破しました。どれも後日また登場します。
no-drills = 特訓はまだありません。プレイを終えると、被弾した場面がここに並びます。
start-drills = 開始
drill-hits = 被弾{ $count }回
drill-returns = 次回 { $day }
drill-status = { $drill } · 速度{ $speed }% · 残り{ $time }
drill-first = ノーミス・ノーブレイクで抜けましょう。
drill-faster = 突破！次は速めに。
drill-won = 通常速度で突破！次の場面へ。
drill-left = これは明日また挑戦しましょう。次の場面へ。

book = 弾幕図鑑
attack-counts = 完勝 { $wins }/{ $tries }
not-at-this-level = 別の難易度で登場
clean-win = 完勝
attack-won = 突破、完勝ならず
attack-lost = 突破ならず
chart = グラフ
where-runs-end = どこまで飛べたか
no-ends = この難易度では、ストーリーの記録はまだありません。
earlier-runs = 以前：{ $count }回
recent-runs = 最近：{ $count }回
most-runs-end = 最近のプレイのうち{ $count }回は「{ $place }」で終了
usual-power = 標準パワー
power-level = パワー{ $value }
speed-percent = 速度{ $value }%
