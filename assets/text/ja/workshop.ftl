play = 再生
pause = 停止
slower = 遅く
faster = 速く
take-over = 操作交代
tick = { $tick }フレーム
viewer-keys = K 停止  ·  , . コマ送り  ·  J L シーク  ·  - = 速度  ·  T 操作交代

faults-title = 内容に誤りがあります。直前の正常な内容を使います。
faults-stopped = 上限を超えたものを除いて、ゲームを続けます。
faults-more = ほか{ $count }件。`cloudbreak check` で全件表示
reloaded = 再読み込み完了
