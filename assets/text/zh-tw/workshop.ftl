play = 播放
pause = 暫停
slower = 放慢
faster = 加快
take-over = 接手
tick = 第 { $tick } 格
viewer-keys = K 暫停  ·  , . 逐格  ·  J L 跳轉  ·  - = 速度  ·  T 接手

faults-title = 內容有誤，沿用上一份正確的內容。
faults-stopped = 有內容超出上限，遊戲會略過它繼續進行。
faults-more = 另有 { $count } 項；`cloudbreak check` 可全部列出
reloaded = 已重新載入
