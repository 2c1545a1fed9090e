coach = 教練
coach-looking = 正在尋找那一刻…
why-terrain = 你撞上地形了。
why-rammed = 那不是子彈，是你和敵機相撞了。
why-sudden = 它剛好從你的位置冒出來。別待在敵機和子彈出現的地方。
why-laser = 那道雷射發射前，預告線出現了 { $value } 秒。
why-cornered = 你被逼到邊上，只剩一個方向可以逃。
why-break-ready = 當時破雲已經能用，而你身邊有 { $value } 發子彈。
why-aimed = 那是自機狙，等它射出後往旁邊挪一步就能閃過。
why-curved = 那發子彈射出後轉了彎，你被它一開始的方向騙了。
why-flew-into = 是你自己撞上去的：留在半秒前的位置就不會中。
why-kept-still = 那發子彈 { $value } 秒前就射出了，你卻停在它的路線上。
why-in-view = 那發子彈已經飛了 { $value } 秒。
way-out = { $value ->
    [0] 有活路：幻影全程沒有轉向。
   *[other] 有活路：幻影轉向 { $value } 次。
}
way-by-break = 找不到活路：當時只有破雲救得了你。
way-by-taps = 有活路：幻影在路線的每個低點都點了一下。
no-way-out = 距離中彈的時間太短，找不到活路。
your-path = 你
hit-here = 在此中彈
try-it = 自己試試看
go = 開始
try-first = 移動或按「開始」。照著線飛，或自己找路。
try-clear = 過了！再來一次？
try-broke = 破雲救了你。這次試試看不用它。
try-hit = 中彈了，再試一次。

drills = 特訓
drills-about = 花兩分鐘，重練你最常中彈的場面。每成功一次就會加速。
drills-none-due = 今天沒有要練的項目。時間到了會再安排複習，也可以提早練。
drills-done = 特訓結束，全速完成 { $count } 項。過幾天再來複習。
no-drills = 還沒有特訓項目。每局結束後，中彈的場面會收進這裡。
start-drills = 開始
drill-hits = 在此中彈 { $count } 次
drill-returns = { $day } 複習
drill-status = { $drill } · 速度 { $speed }% · 剩 { $time }
drill-first = 不中彈、不用破雲，闖過去。
drill-faster = 過了！接著加速。
drill-won = 全速完成！換下一項。
drill-left = 這項明天再練，先換下一項。

book = 招式圖鑑
attack-counts = 完美：{ $wins } / { $tries }
not-at-this-level = 在其他難度登場
clean-win = 完美擊破
attack-won = 擊破了，但不完美
attack-lost = 這次沒過
chart = 圖表
where-runs-end = 卡關地點
no-ends = 故事模式在這個難度還沒有已結束的紀錄。
earlier-runs = 較早的 { $count } 局
recent-runs = 最近的 { $count } 局
most-runs-end = 最近有 { $count } 局止步於：{ $place }
usual-power = 預設火力
power-level = 火力 { $value }
speed-percent = 速度 { $value }%
