reward-ember = 余烬
reward-jade = 翡翠
reward-rose = 玫瑰
reward-violet = 紫罗兰
reward-frost = 寒霜
reward-midnight = 午夜
reward-scarlet = 赤红
reward-gold = 黄金
music-title = Cloudbreak
music-boss = 首个 BOSS
music-rival = 劲敌
music-ending = 结局
music-classic = { mode-classic }
music-canyon = { mode-canyon }
music-dawn = { stage-dawn }
music-sea = { stage-sea }
music-sea-boss = { stage-sea }：BOSS
music-ridge = { stage-ridge }
music-ridge-boss = { stage-ridge }：BOSS
music-dusk = { stage-dusk }
music-dusk-boss = { stage-dusk }：BOSS
music-aurora = { stage-aurora }
music-aurora-boss = { stage-aurora }：BOSS
music-storm = { stage-storm }
music-storm-boss = { stage-storm }：BOSS
music-zenith = { stage-zenith }
music-zenith-boss = { stage-zenith }：BOSS

medals = 奖章
medal-count = 奖章总数：{ $count }
medals-needed = 需要 { $count } 枚奖章
medal-cleared = 通关
medal-secret = 秘密
medal-attacks = 全招完美
medal-untouched = 无伤
medal-all-down = 全歼
medals-won = 新奖章：{ $count }
medals-won-and-opened = 新奖章：{ $count }。已解锁：{ $what }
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

goal-opens = 再得 { $count } 枚奖章即可解锁：{ $what }
goal-medal-cleared = 下一枚奖章：通关“{ $stage }”。
goal-medal-secret = 下一枚奖章：在“{ $stage }”找到闪光的纸飞机。
goal-medal-attacks = 下一枚奖章：完美击破“{ $stage }”的所有招式。最好的一次还差 { $count } 招。
goal-medal-untouched = 下一枚奖章：无伤通关“{ $stage }”。最好的一次中弹 { $count } 次。
goal-medal-all-down = 下一枚奖章：全歼“{ $stage }”的敌机。最好的一次漏掉了 { $count } 架。
goal-grade = 下一颗星：{ $needs }
goal-mission = 三星达成。下一个：{ $mission }
goal-attack = 下一个目标：不中弹、不用破云，击破这一招。
goal-attack-best = 下一个目标：刷新这一招的最高分 { $score }。
goal-tomorrow = 明天再来每日挑战，就连续 { $count } 天了。
goal-today = 飞完今天的每日挑战，就连续 { $count } 天了。
goal-best = 下一个目标：再得 { $count } 分即可刷新纪录。
goal-course-medal = 下一枚奖牌需要 { $score } 分，还差 { $count } 分。
goal-score = 下一个目标：{ $score } 分。

missions = 任务
mission = 任务
mission-won = 任务完成
mission-lost = 这次没拿到星星
next-mission = 下一个
need-win = 坚持到最后
need-score = 得分达到 { $value }
need-kills = 击落 { $value } 架
need-grazes = 擦弹 { $value } 次
need-broken = 消弹 { $value } 发
need-chain = 连击达到 { $value }
need-pickups = 拾取 { $value } 个道具
need-escort = 友机耐久不低于 { $value }%
need-hits = { $value ->
    [0] 全程不中弹
   *[other] 中弹不超过 { $value } 次
}
need-breaks = { $value ->
    [0] 不使用破云
   *[other] 破云不超过 { $value } 次
}
need-time = 在 { $value } 秒内完成
need-travel = 移动距离不超过 { $value }
need-missed = { $value ->
    [0] 一架不漏
   *[other] 漏敌不超过 { $value } 架
}
figure-score = 得分
figure-kills = 击落
figure-grazes = 擦弹
figure-broken = 消弹
figure-chain = 连击
figure-pickups = 道具
figure-escort = 友机耐久
figure-hits = 中弹
figure-breaks = 破云
figure-time = 秒数
figure-travel = 移动
figure-missed = 漏敌
at-least = { $figure } { $value }（至少 { $limit }）
at-most = { $figure } { $value }（至多 { $limit }）
out-of = { $figure } { $value } / { $limit }

first-try-counts = 成绩以首次为准，之后的挑战会另作标记。
first-try = 首次挑战
first-try-later = 首次挑战（补飞）
day-title = Cloudbreak { $mode } { $day }
day-won = 用时 { $time } 通关
day-lost = 飞到 { $time } 被击落
day-unfinished = 飞到 { $time } 退出
streak = 连续 { $count } 天
weekdays = 一 二 三 四 五 六 日
copy-result = 复制成绩
share-day = 复制当天的成绩
share-day-about = 首次挑战的成绩，附同一片天空的链接
twist-night = 夜航
twist-night-about = 天黑了，只能看见身边。敌方火力较弱。
twist-glass = 玻璃之翼
twist-glass-about = 一开始就是满火力，但只有两颗心。
twist-sunburst = 艳阳
twist-sunburst-about = 难度为困难，但破云十秒就能充满。
twist-revenge = 临别一击
twist-revenge-about = 每架敌机坠落时，都会朝你打出一发死尸弹。
twist-overcast = 阴天
twist-overcast-about = 今天没有破云，作为补偿，你有七颗心。
twist-tempest = 风暴警报
twist-tempest-about = 最高难度，满火力，十二颗心。
twist-close = 近身战
twist-close-about = 满火力的蓝焰：越危险的地方威力越大。
twist-squadron = 编队日
twist-squadron-about = 僚机紧随其后，破云每半分钟充满。
twist-last-heart = 一条命
twist-last-heart-about = 难度为简单，破云自动充能，但只有一颗心。
