mission-streaming = 微移引彈
mission-streaming-about = 自機狙只會飛向你剛才的位置。往旁邊挪一點，等一下，再挪一點，整串子彈就會落空。趁對方停火的空檔掉頭，移動得越少越好。
m-streaming-tap = 瞄的是我現在的位置。輕輕一挪，就全部落空。
m-streaming-more = 砲再多也是同一招，繼續往同一邊挪。
m-streaming-exam = 四道彈流

mission-focus = 小碎步
mission-focus-about = 只有機身上發亮的判定點會中彈，所以縫隙比看起來寬。切到低速，盯著判定點，每圈子彈只用一小步鑽過去。
m-focus-low = 彈圈越往下越開，底下的縫最寬。
m-focus-exam = 漣漪

mission-point-blank = 零距離
mission-point-blank-about = 蒼焰越近越猛，而且砲台被你貼近就不會開火。船撞不到你，儘管飛到每一艘面前。近距離擊墜能累積連段。
m-point-blank-close = 貼上去！靠這麼近，它們就沒辦法開火。
m-point-blank-anchor = 這幾艘不會過來。繞過扇形彈，衝進去！

mission-grazing = 擦彈
mission-grazing-about = 子彈從身旁掠過就是擦彈，能幫破雲集氣，也能累積連段。每串珠子飛來時只讓開一點點，停在旁邊等它通過。
m-grazing-beside = 珠串不會轉彎，讓開半個機翼就夠了。
m-grazing-between = 停在兩串中間，兩邊一起擦！
m-grazing-exam = 珠簾

mission-lanes = 判讀路線
mission-lanes-about = 別看子彈，要看空隙。雨幕中有一條條通道，有些會封死。往畫面上方看，挑一條走得通的，在它來之前先卡位。
m-lanes-follow = 挑一條通道，跟著它彎就對了。
m-lanes-ahead = 有些會封死！往上看，趁雨的空檔換道。
m-lanes-winding = 九彎十八拐
m-lanes-closing = 死巷
m-lanes-exam = 迷宮

mission-odd-even = 奇數彈與偶數彈
mission-odd-even-about = 瞄準你的扇形彈若是奇數，有一發正對著你，要閃開；若是偶數，中間剛好是空的，別動就好。這裡紅色尖彈是奇數，紫色圓環是偶數。
m-odd-even-even = 紫色圓環會從兩邊過去，別動！
m-odd-even-odd = 紅色尖彈直直朝我來。閃一步就停。
m-odd-even-exam = 一二三木頭人

mission-break-timing = 沉住氣再破雲
mission-break-timing-about = 這裡破雲會自動集氣，只是很慢。大煙火不只炸一次：等到最後一炸、滿天都是子彈時再破雲。小煙火閃掉就好。
m-break-timing-wait = 還沒……金色星星還會再炸。再等一下！
m-break-timing-small = 那一發沒有金色。用閃的，破雲先留著。

mission-cutback = 折返
mission-cutback-about = 一路引彈，遲早會碰到牆。碰牆前先往前衝一小段，把彈流扯出缺口，再掉頭鑽過缺口，往另一邊繼續引。
m-cutback-pause = 它會停下來喘口氣。就從那個缺口折回去。
m-cutback-dash = 這次不停了。衝一下扯出缺口，再掉頭！
m-cutback-pauses = 喘口氣
m-cutback-endless = 一刻不停
m-cutback-exam = 一線天

mission-laser-lines = 雷射預告線
mission-laser-lines-about = 雷射發射前會先出現一條無害的細線，之後不會重新瞄準。趁線還細儘管穿越，找到線和線之間的空隙，停在那裡。
m-laser-lines-line = 細線傷不了我，發射前離開就好。
m-laser-lines-next = 停在兩條線中間，快發射時就別穿越了。
m-laser-lines-exam = 翻花繩

mission-priority = 擒賊先擒王
mission-priority-about = 護衛機裝甲很厚，待得越久火力越猛。金色長機卻很脆弱，它一墜落，整隊就跟著完蛋。找到它，飛到正下方，先打它。
m-priority-gold = 別管護衛機，整隊全靠金色那架撐著。
m-priority-two = 來了兩隊！先到的那隊比較兇。

mission-herding = 調虎離山
mission-herding-about = 水上飛機只在光芒消失時瞄準一次，接著就朝那個方向狂轟。趁它瞄準時待在一旁，再溜回來，從沒子彈的那側打下金色氣球。
m-herding-lure = 它在發光。先把它從氣球旁引開，再繞回來。
m-herding-twice = 變成兩門砲了。把它們引到同一個角落。
m-herding-one = 誘餌
m-herding-wide = 滿潮
m-herding-exam = 雙重洪流

mission-macro-dodging = 繞遠路
mission-macro-dodging-about = 有些彈團密到鑽不過去。看清整個畫面，放開低速，提早全速繞過，往比較空的那一側飛。
m-macro-dodging-round = 那團鑽不過去。用繞的，而且要早！
m-macro-dodging-room = 往空曠的地方飛，別躲進角落。
m-macro-dodging-exam = 星團

mission-spiral = 跟著螺旋轉
mission-spiral-about = 別橫越螺旋的旋臂，要跟著它走。選好兩臂之間的空隙，配合轉速一起轉，必要時繞上一整圈。越靠近中心，路程越短。
m-spiral-with = 待在兩條旋臂中間，跟著一起盪。
m-spiral-round = 它不轉回來了。靠近一點，跟著繞一整圈！
m-spiral-swing = 鐘擺
m-spiral-turn = 一整圈
m-spiral-exam = 有去有回

mission-speed-kill = 先下手為強
mission-speed-kill-about = 每台調速器蓄力兩秒後，就會撒出滿天彈幕。搶先擊墜它，就什麼都不用閃。下一波馬上就來，先到它的正下方等著。
m-speed-kill-first = 它在蓄力，趁還沒開火快打下來！
m-speed-kill-row = 它們照順序來，沿著整排掃過去。
m-speed-kill-exam = 守衛的時鐘

mission-chaining = 連段不斷
mission-chaining-about = 在這裡，只要中彈，或一秒內沒命中也沒擦彈，連段就會中斷。兩群敵機之間，靠打飛船或擦彈接下去。近距離擊墜加得最多。
m-chaining-bridge = 飛船別太快打掉，空檔還要靠它接連段。
m-chaining-graze = 沒東西可打？擦彈也能把連段接下去。
