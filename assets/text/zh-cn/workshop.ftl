play = 播放
pause = 暂停
slower = 减速
faster = 加速
take-over = 接手
tick = 第 { $tick } 帧
viewer-keys = K 暂停  ·  , . 逐帧  ·  J L 跳转  ·  - = 变速  ·  T 接手

faults-title = 内容有错误，暂用上一份正确的内容。
faults-stopped = 有内容超出限制，已被停用，游戏继续。
faults-more = 另有 { $count } 处，`cloudbreak check` 可全部列出
reloaded = 已重新加载
