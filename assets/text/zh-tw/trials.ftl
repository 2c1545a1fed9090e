mission-ceasefire = 慶典之夜
mission-ceasefire-about = 今晚城市上空禁止開火，也不能破雲。穿過這場煙火秀吧：圓圈就是煙火即將炸開的位置。
m-ceasefire-start = 機槍貼上封條了。離圓圈遠一點。
m-ceasefire-finale = 壓軸要來了！

mission-gold-rush = 淘金熱
mission-gold-rush-about = 這些金塊太重，不會自己飛過來，得趁掉落時接住。寶箱掉出的金塊外圍有一圈子彈，貼近再打開就沒有。
m-gold-rush-start = 它不會自己過來，我得到下面去接。
m-gold-rush-barge = 是運寶船！四個寶箱，還有滿滿一艙。

mission-convoy = 早班渡輪
mission-convoy-about = 護送渡輪到對岸。火箭和空雷衝著渡輪去，要打下來；砲手瞄準的是你，要把火力從渡輪旁引開。
m-convoy-start = 六十位乘客，外加一頭山羊。跟在我後面。
m-convoy-gunners = 那些瞄的是我。快離渡輪遠一點！
m-convoy-end = 看到港口了。連山羊都在揮手。

mission-thunderclap = 晴天霹靂
mission-thunderclap-about = 機槍故障了，但破雲五秒就集滿，碰到的敵機一律擊墜。等敵群圍上來，再一網打盡。
m-thunderclap-start = 沒有機槍。再等等，再等等……破雲！
m-thunderclap-big = 大隻的得用兩次全力破雲。

mission-lamplight = 一盞孤燈
mission-lamplight-about = 你只看得到燈光照亮的地方。彈牆從黑暗中飄來，每道只有一個缺口。牆都朝著缺口往上斜，順著飛就對了。
m-lamplight-start = 牆往上斜的那頭就是缺口。順著飛。
m-lamplight-moths = 燈光把飛蛾引來了。

mission-tail-gunner = 機尾槍手
mission-tail-gunner-about = 追兵來了，而你唯一的機槍朝著後方。待在絆索上方，把整場遊戲倒過來玩。
m-tail-gunner-start = 敵人全在後面。正好，機槍也是。
m-tail-gunner-wire = 絆索快追上來了！

mission-hornets = 虎頭蜂窩
mission-hornets-about = 這裡的敵人活著時不開火，死前才螫你一下。天上每顆子彈都是你自找的。貼近擊墜，就不會有毒針。
m-hornets-start = 牠們掉下去還會螫人。別停下來。
m-hornets-nest = 那是蜂窩耶。我真的要打嗎？

mission-slalom = 峽谷穿門賽
mission-slalom-about = 只靠機頭的一把短刃衝過峽谷。刺破每道門的氣球，別擦到柵欄。途中會加速兩次。
m-slalom-start = 每道門都要過。眼睛盯著下一道。
m-slalom-faster = 再快！
m-slalom-flat-out = 油門催到底！

mission-last-line = 休想過去
mission-last-line-about = 港口就在你身後，漏掉的全會砸在那裡。火箭飛得快，火藥桶很耐打：哪個會先落地，就先打哪個。
m-last-line-start = 一個都別想過去。一個都別想。
m-last-line-split = 大桶子裡面藏著火箭！

mission-ricochet = 鏡之迴廊
mission-ricochet-about = 子彈會在四面反彈，要打碎發射它的稜鏡才會消失。稜鏡留得越久，場內就越擠。
m-ricochet-start = 連下面都會彈回來。快打碎稜鏡！
m-ricochet-heart = 那個就是迴廊的核心。

mission-dreadnought = 渡輪的逆襲
mission-dreadnought-about = 渡輪裝上了大砲，由你掌舵。整個船身都有判定，但每顆砲彈都打得掉。低速時，側砲會轉向前方。
m-dreadnought-start = 船太大，閃不了。那就通通打下來。
m-dreadnought-sides = 兩側有火箭！交給側砲。

mission-eye = 暴風眼
mission-eye-about = 只有暴風眼裡風平浪靜。它會飄移、會縮小，外面的砲口也很清楚你在哪裡。不能使用破雲。
m-eye-start = 裡面好平靜。它去哪，我就去哪。
m-eye-small = 越縮越小了。動作要小一點。

mission-clockwork = 時間暫停
mission-clockwork-about = 你飛多快，子彈就飛多快。你一停，子彈也幾乎不動。但時鐘會照樣開火，而且不會乖乖等你去打。
m-clockwork-start = 我停，子彈就停。先看清楚再動。
m-clockwork-last = 那是主鐘。讓它停下來就結束了。

mission-boss-rush = 頭目四連戰
mission-boss-rush-about = 四個老對手帶著新招輪番上陣，中途不能修理。你從零開始，每打倒一個就變得更強。
m-boss-rush-start = 四個都來？麻煩抽號碼牌。
m-boss-rush-moult = 換羽
m-boss-rush-talons = 利爪
m-boss-rush-swell = 瘋狗浪
m-boss-rush-spout = 鯨魚噴水
m-boss-rush-wheels = 火輪
m-boss-rush-salute = 皇家禮砲
m-boss-rush-spokes = 光之輪輻
m-boss-rush-snow = 最後一場雪

mission-glass = 玻璃之翼
mission-glass-about = 期末考：煙火、彈牆、虎頭蜂、鏡子，最後是薇絲珀本人。中一發就結束。破雲一開始就是滿的，看你捨不捨得用。
m-glass-start = 刮到一下就不及格。準備好了嗎？
m-glass-duel = 居然毫髮無傷。最後一題：我。
m-glass-end = 滿分。可別太得意。
m-glass-first = 交互詰問
m-glass-last = 最後一題
