coach = 教练
coach-looking = 正在寻找那一刻…
why-terrain = 你撞上了地形。
why-rammed = 那不是子弹，是你和敌机撞上了。
why-sudden = 它正好在你的位置冒出来。别停在敌机和子弹出现的地方。
why-laser = 那道激光在发射前，有 { $value } 秒的细线预警。
why-cornered = 你被逼到了边上，只剩一个方向可走。
why-break-ready = 当时破云已就绪，而你身边有 { $value } 发子弹。
why-aimed = 那是自机狙，等它射出后侧移一步就能躲开。
why-curved = 那发子弹射出后拐了弯，你被它起初的方向骗了。
why-flew-into = 是你撞上了那发子弹：半秒前你所在的位置是安全的。
why-kept-still = 那发子弹 { $value } 秒前就已射出，而你停在了它的路线上。
why-in-view = 那发子弹已经飞了 { $value } 秒。
way-out = { $value ->
    [0] 有活路：幻影全程没有变向。
   *[other] 有活路：幻影变向 { $value } 次。
}
way-by-break = 没找到活路：当时只有破云能救你。
way-by-taps = 有活路：幻影在路线的每个低点都点了一下。
no-way-out = 距中弹时间太短，没找到活路。
your-path = 你
hit-here = 在此中弹
try-it = 自己试试
go = 开始
try-first = 移动或按“开始”。沿着线飞，或者自己找路。
try-clear = 闯过了！再来一次？
try-broke = 破云救了你。这次不用它试试。
try-hit = 中弹了。再试一次。

drills = 特训
drills-about = 花两分钟，重练最常中弹的片段。每过一次都会提速。
drills-none-due = 今天没有要练的项目。各项会按期复习，也可以提前练。
drills-done = 特训结束，全速完成 { $count } 项。过些天再来复习。
no-drills = 还没有特训项目。一局结束后，你中弹的片段会出现在这里。
start-drills = 开始
drill-hits = 在此中弹 { $count } 次
drill-returns = { $day } 再练
drill-status = { $drill } · 速度 { $speed }% · 剩余 { $time }
drill-first = 不中弹、不用破云，闯过去。
drill-faster = 闯过了！现在加快速度。
drill-won = 全速完成！下一项。
drill-left = 那一项明天再练。下一项。

book = 招式图鉴
attack-counts = 完美：{ $wins } / { $tries }
not-at-this-level = 在其他难度登场
clean-win = 完美击破
attack-won = 已击破，但不完美
attack-lost = 这次没能击破
chart = 图表
where-runs-end = 卡关位置
no-ends = 这个难度下还没有已结束的战役。
earlier-runs = 较早的 { $count } 局
recent-runs = 最近的 { $count } 局
most-runs-end = 最近有 { $count } 局止步于：{ $place }
usual-power = 默认火力
power-level = 火力 { $value }
speed-percent = 速度 { $value }%
