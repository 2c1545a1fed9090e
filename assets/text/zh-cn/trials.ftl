mission-ceasefire = 烟花之夜
mission-ceasefire-about = 今夜城市上空禁止开火，也不能破云。穿过这场烟花吧：圆圈标出了烟花绽放的位置。
m-ceasefire-start = 机枪封好了。别飞进圆圈里。
m-ceasefire-finale = 压轴的烟花来了！

mission-gold-rush = 淘金热
mission-gold-rush-about = 这些金条太重，不会自己飞过来，得趁落下时接住。宝箱里的金条有一圈子弹守着，贴近了再打开就没有。
m-gold-rush-start = 金条不会自己过来，得飞到下面去接。
m-gold-rush-barge = 是运金船！四个宝箱，还有满满一舱。

mission-convoy = 清晨的渡船
mission-convoy-about = 护送渡船穿过云海。火箭和飞雷冲着它去，要打下来；炮手瞄准的是你，要把火力从它身边引开。
m-convoy-start = 六十位乘客，还有一只山羊。跟紧我。
m-convoy-gunners = 它们瞄的是我。得离渡船远点！
m-convoy-end = 看到港口了。连山羊都在招手。

mission-thunderclap = 一声惊雷
mission-thunderclap-about = 机枪坏了，但破云五秒就能充满，碰到什么就击落什么。等敌群围上来，再一网打尽。
m-thunderclap-start = 没有机枪。等它们靠近，再近一点……破云！
m-thunderclap-big = 大家伙得用两次全力破云。

mission-lamplight = 一盏孤灯
mission-lamplight-about = 你只能看见灯光照到的地方。黑暗中飘来一道道弹墙，每道只有一个缺口。墙都朝着缺口向上斜，顺着飞就能找到。
m-lamplight-start = 墙的高处就是缺口。顺着它飞。
m-lamplight-moths = 灯光把飞蛾引来了。

mission-tail-gunner = 机尾炮手
mission-tail-gunner-about = 追兵就在身后，而你唯一的机枪朝着后方。待在光索上方，把整场战斗倒过来打。
m-tail-gunner-start = 敌人全在后面。正好，机枪也在后面。
m-tail-gunner-wire = 光索追上来了！

mission-hornets = 捅马蜂窝
mission-hornets-about = 这里的敌人活着时不开火，被击落时才放出毒刺。天上的每发子弹都是你自己招来的。贴近击落就没有毒刺。
m-hornets-start = 它们坠落时会放毒刺。别停下。
m-hornets-nest = 那是蜂窝。真的要打吗？

mission-slalom = 峡谷穿门
mission-slalom-about = 机头只剩一把短光刃。冲过峡谷，刺破每道门中间的气球，别碰两边的栏杆。途中会加速两次。
m-slalom-start = 每道门都要过。眼睛盯住下一道。
m-slalom-faster = 再快点！
m-slalom-flat-out = 全速前进！

mission-last-line = 一个不放
mission-last-line-about = 身后就是港口，漏掉的都会砸在那里。火箭飞得快，火药桶很结实：哪个先落地，就先打哪个。
m-last-line-start = 一个都别想过去。
m-last-line-split = 大桶里面装着火箭！

mission-ricochet = 镜厅
mission-ricochet-about = 子弹会在四面反弹，直到发射它的棱镜被打碎才消失。棱镜留得越久，屋里就越挤。
m-ricochet-start = 子弹还会从下面弹回来。快打碎棱镜！
m-ricochet-heart = 那就是镜厅的核心。

mission-dreadnought = 渡船的反击
mission-dreadnought-about = 渡船装上了大炮，由你掌舵。整个船身都有判定，但每颗炮弹都能打下来。低速飞行时，侧炮会转向前方。
m-dreadnought-start = 船太大，躲不开。那就全打下来。
m-dreadnought-sides = 两侧有火箭！交给侧炮。

mission-eye = 风暴之眼
mission-eye-about = 只有风眼里是平静的。它会移动，还会越缩越小，而外面的敌人很清楚你在哪里。不能破云。
m-eye-start = 这里面没有风。它去哪，我就去哪。
m-eye-small = 风眼在缩小。动作要小。

mission-clockwork = 时间停摆
mission-clockwork-about = 你飞多快，子弹就飞多快。停下来，它们就几乎不动。但时钟还会不停开火，也不会等着你去打。
m-clockwork-start = 我一停，子弹也停。先看清，再动。
m-clockwork-last = 那是主钟。让它停下，就结束了。

mission-boss-rush = 连战四强
mission-boss-rush-about = 四个老对手带着新招式轮番上阵，中途没有修理。你从最弱的火力开始，每击落一个就变强一级。
m-boss-rush-start = 四个都来了？请排好队。
m-boss-rush-moult = 换羽
m-boss-rush-talons = 利爪
m-boss-rush-swell = 怒涛
m-boss-rush-spout = 鲸喷
m-boss-rush-wheels = 火轮
m-boss-rush-salute = 皇家礼炮
m-boss-rush-spokes = 光轮
m-boss-rush-snow = 最后的雪

mission-glass = 玻璃之翼
mission-glass-about = 最后的考试：烟花、弹墙、马蜂、棱镜，最后是薇丝珀本人。中一弹就结束。破云一开始就是满的，就看你舍不舍得用。
m-glass-start = 擦破一点就算不及格。准备好了吗？
m-glass-duel = 居然毫发无伤。最后一题：我。
m-glass-end = 满分。可别得意忘形。
m-glass-first = 连环追问
m-glass-last = 最后一题
