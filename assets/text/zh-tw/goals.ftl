reward-ember = 餘燼
reward-jade = 翡翠
reward-rose = 玫瑰
reward-violet = 紫羅蘭
reward-frost = 冰霜
reward-midnight = 午夜
reward-scarlet = 緋紅
reward-gold = 黃金
music-title = Cloudbreak
music-boss = 最初的頭目
music-rival = 勁敵
music-ending = 結局
music-classic = { mode-classic }
music-canyon = { mode-canyon }
music-dawn = { stage-dawn }
music-sea = { stage-sea }
music-sea-boss = { stage-sea }：頭目戰
music-ridge = { stage-ridge }
music-ridge-boss = { stage-ridge }：頭目戰
music-dusk = { stage-dusk }
music-dusk-boss = { stage-dusk }：頭目戰
music-aurora = { stage-aurora }
music-aurora-boss = { stage-aurora }：頭目戰
music-storm = { stage-storm }
music-storm-boss = { stage-storm }：頭目戰
music-zenith = { stage-zenith }
music-zenith-boss = { stage-zenith }：頭目戰

medals = 勳章
medal-count = 勳章總數：{ $count }
medals-needed = 需要 { $count } 枚勳章
medal-cleared = 過關
medal-secret = 祕密
medal-attacks = 全招完美
medal-untouched = 無傷
medal-all-down = 全數擊墜
medals-won = 新勳章：{ $count }
medals-won-and-opened = 新勳章：{ $count }。已解鎖：{ $what }
not-reached = 尚未抵達
liveries = 塗裝
own-colours = 原廠配色
in-use = 使用中
music-room = 音樂鑑賞
playing = 播放中
opens-missions = 任務
opens-livery = 塗裝
opens-music = 樂曲
list-gap = 、

goal-opens = 再拿 { $count } 枚勳章即可解鎖：{ $what }
goal-medal-cleared = 下一枚勳章：通過「{ $stage }」。
goal-medal-secret = 下一枚勳章：在「{ $stage }」找到會閃光的紙飛機。
goal-medal-attacks = 下一枚勳章：完美擊破「{ $stage }」的所有招式。最好的一次還差 { $count } 招。
goal-medal-untouched = 下一枚勳章：無傷通過「{ $stage }」。最好的一次中彈 { $count } 次。
goal-medal-all-down = 下一枚勳章：擊墜「{ $stage }」的所有敵機。最好的一次漏了 { $count } 架。
goal-grade = 下一顆星：{ $needs }
goal-mission = 三星達成。下一個：{ $mission }
goal-attack = 下一個目標：不中彈、不用破雲，擊破這一招。
goal-attack-best = 下一個目標：刷新這一招的最高分 { $score }。
goal-tomorrow = 明天再來每日挑戰，就連續 { $count } 天了。
goal-today = 飛完今天的每日挑戰，就連續 { $count } 天了。
goal-best = 下一個目標：再多 { $count } 分就能破紀錄。
goal-course-medal = 下一面獎牌要 { $score } 分，還差 { $count } 分。
goal-score = 下一個目標：拿下 { $score } 分。

missions = 任務
mission = 任務
mission-won = 任務達成
mission-lost = 這次沒拿到星星
next-mission = 下一個
need-win = 撐到最後
need-score = 拿下 { $value } 分
need-kills = 擊墜 { $value } 架
need-grazes = 擦彈 { $value } 次
need-broken = 消彈 { $value } 發
need-chain = 連段達到 { $value }
need-pickups = 取得 { $value } 個道具
need-escort = 友機耐久維持 { $value }% 以上
need-hits = { $value ->
    [0] 全程不中彈
   *[other] 最多中彈 { $value } 次
}
need-breaks = { $value ->
    [0] 不使用破雲
   *[other] 最多使用 { $value } 次破雲
}
need-time = { $value } 秒內完成
need-travel = 移動距離不超過 { $value }
need-missed = { $value ->
    [0] 一架都不漏
   *[other] 最多漏掉 { $value } 架
}
figure-score = 分數
figure-kills = 擊墜
figure-grazes = 擦彈
figure-broken = 消彈
figure-chain = 連段
figure-pickups = 道具
figure-escort = 友機耐久
figure-hits = 中彈
figure-breaks = 破雲
figure-time = 秒數
figure-travel = 移動
figure-missed = 漏打
at-least = { $figure } { $value }（至少 { $limit }）
at-most = { $figure } { $value }（最多 { $limit }）
out-of = { $figure } { $value } / { $limit }

first-try-counts = 成績以首次為準，之後的挑戰會另外註記。
first-try = 首次挑戰
first-try-later = 首次挑戰（補飛）
day-title = Cloudbreak { $mode } { $day }
day-won = 以 { $time } 破關
day-lost = 飛到 { $time } 遭擊墜
day-unfinished = 飛到 { $time } 離開
streak = 連續 { $count } 天
weekdays = 一 二 三 四 五 六 日
copy-result = 複製成績
share-day = 複製當天的成績
share-day-about = 首次挑戰的成績，附上同一片天空的連結
twist-night = 夜間飛行
twist-night-about = 一片漆黑，只看得到身邊。敵方火力較弱。
twist-glass = 玻璃之翼
twist-glass-about = 一開場就火力全滿，但只有兩顆心。
twist-sunburst = 豔陽高照
twist-sunburst-about = 難度為困難，但破雲十秒就集滿。
twist-revenge = 臨別贈禮
twist-revenge-about = 每架敵機墜落時，都會回敬你最後一發。
twist-overcast = 烏雲密布
twist-overcast-about = 今天沒有破雲，改送你七顆心。
twist-tempest = 暴風警報
twist-tempest-about = 最高難度，火力全滿，還有十二顆心。
twist-close = 近身肉搏
twist-close-about = 火力全滿的蒼焰：越危險的地方越夠力。
twist-squadron = 編隊日
twist-squadron-about = 僚機緊跟在後，破雲半分鐘就集滿。
twist-last-heart = 一命到底
twist-last-heart-about = 難度為簡單，破雲自動集氣，但只有一顆心。
