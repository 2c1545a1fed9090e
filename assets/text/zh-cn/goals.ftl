## Liveries and tunes

reward-ember = 余烬
reward-jade = 翡翠
reward-rose = 玫瑰
reward-violet = 紫罗兰
reward-frost = 寒霜
reward-midnight = 午夜
reward-scarlet = 赤红
reward-gold = 黄金
music-title = 破云
music-boss = 第一位首领
music-rival = 对手
music-ending = 结局
music-classic = { mode-classic }
music-canyon = { mode-canyon }
music-dawn = { stage-dawn }
music-sea = { stage-sea }
music-sea-boss = { stage-sea }：首领
music-ridge = { stage-ridge }
music-ridge-boss = { stage-ridge }：首领
music-dusk = { stage-dusk }
music-dusk-boss = { stage-dusk }：首领
music-aurora = { stage-aurora }
music-aurora-boss = { stage-aurora }：首领
music-storm = { stage-storm }
music-storm-boss = { stage-storm }：首领
music-zenith = { stage-zenith }
music-zenith-boss = { stage-zenith }：首领

## Medals

medals = 奖章
medal-count = 奖章总数：{ $count }
medals-needed = 需要奖章：{ $count }
medal-cleared = 通关
medal-secret = 秘密
medal-attacks = 全部攻克
medal-untouched = 无伤
medal-all-down = 全部击落
medals-won = 新奖章：{ $count }
medals-won-and-opened = 新奖章：{ $count }。已开放：{ $what }
not-reached = 尚未到达
liveries = 涂装
own-colours = 原色
in-use = 使用中
music-room = 音乐室
playing = 播放中
opens-missions = 任务
opens-livery = 涂装
opens-music = 乐曲
list-gap = 、

## The next goal, on the results

goal-opens = 再得 { $count } 枚即可开放{ $what }
goal-medal-cleared = 下一枚奖章：通过{ $stage }。
goal-medal-secret = 下一枚奖章：在{ $stage }找到闪光的纸飞机。
goal-medal-attacks = 下一枚奖章：完美攻克{ $stage }的每次攻击。最好的一次还差 { $count } 个。
goal-medal-untouched = 下一枚奖章：无伤通过{ $stage }。最好的一次被击中 { $count } 次。
goal-medal-all-down = 下一枚奖章：不放走{ $stage }的任何敌机。最好的一次放走了 { $count } 架。
goal-grade = 下一颗星：{ $needs }
goal-mission = 三星达成。下一个：{ $mission }
goal-attack = 下一个目标：不被击中、不用破云，攻克它。
goal-attack-best = 下一个目标：得分超过 { $score }。
goal-tomorrow = 明天再飞一次，连续天数将达到 { $count }。
goal-today = 飞今天的每日挑战，连续天数将达到 { $count }。
goal-best = 下一个目标：再得 { $count } 分即可刷新纪录。
goal-course-medal = 下一枚奖章需要 { $score } 分，还差 { $count } 分。
goal-score = 下一个目标：{ $score } 分。

## Missions

missions = 任务
mission = 任务
mission-won = 任务完成
mission-lost = 这次没有得到星
next-mission = 下一个
need-win = 坚持到最后
need-score = 得分达到 { $value }
need-kills = 击落 { $value } 架
need-grazes = 擦弹 { $value } 次
need-broken = 消除 { $value } 发子弹
need-chain = 连锁达到 { $value }
need-pickups = 拾取 { $value } 个道具
need-escort = 友机耐久不低于 { $value }%
need-hits-0 = 一次也不被击中
need-hits-1 = 最多被击中一次
need-hits = 被击中不超过 { $value } 次
need-breaks-0 = 不使用破云
need-breaks-1 = 最多使用一次破云
need-breaks = 破云不超过 { $value } 次
need-time = 在 { $value } 秒内完成
need-travel = 移动距离不超过 { $value }
need-missed-0 = 不放走任何敌机
need-missed = 放走的敌机不超过 { $value } 架
figure-score = 得分
figure-kills = 击落
figure-grazes = 擦弹
figure-broken = 消除
figure-chain = 连锁
figure-pickups = 道具
figure-escort = 友机
figure-hits = 被击中
figure-breaks = 破云
figure-time = 秒数
figure-travel = 移动
figure-missed = 放走
at-least = { $figure } { $value }（至少 { $limit }）
at-most = { $figure } { $value }（至多 { $limit }）
out-of = { $figure } { $value } / { $limit }

## Daily

first-try-counts = 以第一次为准，之后的尝试会被标记。
first-try = 第一次尝试
first-try-later = 第一次尝试（补飞）
day-title = Cloudbreak { $mode } { $day }
day-won = 用时 { $time } 通关
day-lost = 于 { $time } 被击落
day-unfinished = 于 { $time } 中止
streak = 连续天数：{ $count }
weekdays = 一 二 三 四 五 六 日
copy-result = 复制成绩
share-day = 复制当天的成绩
share-day-about = 你的第一次尝试，附同一片天空的链接
twist-night = 夜航
twist-night-about = 天黑了，只能看见身边。敌方火力较弱。
twist-glass = 玻璃之翼
twist-glass-about = 一开始就是满火力，但只有两颗心。
twist-sunburst = 艳阳
twist-sunburst-about = 困难的天空，但破云每十秒就会充满。
twist-revenge = 临别一击
twist-revenge-about = 每架敌机坠落时都会朝你射出最后一发。
twist-overcast = 阴天
twist-overcast-about = 今天没有破云，作为补偿，你有七颗心。
twist-tempest = 风暴警报
twist-tempest-about = 最难的天空，满火力，十二颗心。
twist-close = 近身战
twist-close-about = 满火力的蓝焰：越危险的地方威力越大。
twist-squadron = 编队日
twist-squadron-about = 僚机紧随其后，破云每半分钟充满。
twist-last-heart = 一条命
twist-last-heart-about = 简单的天空，自动充能的破云，只有一颗心。
