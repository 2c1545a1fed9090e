play = 再生
pause = ポーズ
slower = 遅く
faster = 速く
take-over = 操作交代
tick = { $tick }フレーム
viewer-keys = K ポーズ  ·  , . コマ送り  ·  J L シーク  ·  - = 速度  ·  T 操作交代

faults-title = コンテンツに誤りがあります。直前の正常な版を使います。
faults-stopped = 上限を超えたものを除いて、ゲームを続けます。
faults-more = ほか{ $count }件。`cloudbreak check` で全件表示
reloaded = 再読み込み完了
