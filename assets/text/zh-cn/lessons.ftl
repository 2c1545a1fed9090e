mission-streaming = 微移引弹
mission-streaming-about = 自机狙只会飞向你刚才的位置。向一侧轻移一点，等一等，再轻移一点，整串子弹都会落空。趁停火时掉头，移动越少越好。
m-streaming-tap = 它们瞄的是我现在的位置。轻轻一挪就全落空了。
m-streaming-more = 炮再多也一样，朝同一边慢慢挪。
m-streaming-exam = 四道急流

mission-focus = 低速穿缝
mission-focus-about = 只有机身上发亮的判定点会中弹，所以缝隙比看上去要宽。低速飞行，盯住判定点，每圈子弹只用一小步穿过去。
m-focus-low = 弹圈越往下越散，下方的缝隙最宽。
m-focus-exam = 层层水波

mission-point-blank = 贴身猛攻
mission-point-blank-about = 蓝焰离得越近越猛，敌人被你贴近时也不会开火。船撞不到你，放心飞到它跟前。近距离击落能累积连击。
m-point-blank-close = 贴上去！离得这么近，它们就开不了火。
m-point-blank-anchor = 这些船不会过来。绕开子弹，冲上去！

mission-grazing = 擦弹
mission-grazing-about = 子弹贴身飞过就是擦弹，既能为破云充能，又能累积连击。每串珠子飞来时只让开一点点，停在旁边等它飞完。
m-grazing-beside = 珠串不会拐弯，让开半个机翼就够了。
m-grazing-between = 停在两串中间，两边都能擦到！
m-grazing-exam = 珠帘

mission-lanes = 看清通道
mission-lanes-about = 别盯着子弹，要看空隙。雨幕中有一条条通道，有些会合拢。提前往上看，选一条走得通的，在它到来之前就位。
m-lanes-follow = 选好一条通道，跟着它走。
m-lanes-ahead = 有的通道会合拢！往上看，趁雨停的空当换道。
m-lanes-winding = 弯弯雨巷
m-lanes-closing = 死胡同
m-lanes-exam = 雨中迷宫

mission-odd-even = 奇数弹与偶数弹
mission-odd-even-about = 瞄准你的扇形弹中，奇数弹正中一发直冲你来，要让开一步；偶数弹正中是空的，不动就好。这里红色尖弹是奇数，紫色圆环是偶数。
m-odd-even-even = 紫色圆环会从两边飞过，别动！
m-odd-even-odd = 红色尖弹直冲我来。让一步就停。
m-odd-even-exam = 一动一静

mission-break-timing = 破云的时机
mission-break-timing-about = 这里破云会自己慢慢充能。大烟花会接连炸开几次：等到最后一炸、满天都是子弹时再发动破云。小烟花躲开就好。
m-break-timing-wait = 还不到时候……金色的星星还会再炸，等一等！
m-break-timing-small = 那一发不带金色。躲开它，留着破云。

mission-cutback = 折返
mission-cutback-about = 一直引弹总会退到墙边。到墙之前先猛冲一小段，把弹流拉出缺口，再掉头从缺口穿回去，朝另一边继续引。
m-cutback-pause = 它会停一下。那就是缺口，从那里折回去。
m-cutback-dash = 它不停了。猛冲一下拉出缺口，再掉头！
m-cutback-pauses = 喘息
m-cutback-endless = 连绵不绝
m-cutback-exam = 一线天

mission-laser-lines = 激光预警线
mission-laser-lines-about = 激光发射前会先显出一条无害的细线，之后不会再瞄准。趁线还细时尽管穿过，找到线与线之间的空当，停在那里。
m-laser-lines-line = 细线伤不到我，在激光发射前离开就行。
m-laser-lines-next = 停在两条线之间，快发射时别再横穿。
m-laser-lines-exam = 光之网

mission-priority = 先打长机
mission-priority-about = 护卫机装甲很厚，留得越久火力越猛。金色的长机很脆弱，它一坠落，整个编队都会跟着坠落。找到它，飞到它下方，先打它。
m-priority-gold = 别管护卫机，金色的那架才是关键。
m-priority-two = 两个编队！先来的那队火力更猛。

mission-herding = 引开火力
mission-herding-about = 水上飞机在光芒消失时瞄准一次，随后朝那个方向倾泻弹雨。它瞄准时先躲到一旁，再溜回来，从空出的一侧打下金色气球。
m-herding-lure = 它在发光。先把它从气球旁引开，再绕回来。
m-herding-twice = 现在有两门炮。把它们引到同一个角落。
m-herding-one = 诱饵
m-herding-wide = 涨潮
m-herding-exam = 双重洪流

mission-macro-dodging = 大范围绕行
mission-macro-dodging-about = 有些弹团密得钻不过去。放眼整个画面，别用低速，趁早全速绕开，朝更宽敞的一侧飞。
m-macro-dodging-round = 那团钻不过去。绕开，趁早！
m-macro-dodging-room = 往空旷处飞，别钻角落。
m-macro-dodging-exam = 星团

mission-spiral = 跟着螺旋走
mission-spiral-about = 不要横穿螺旋的弹臂，要跟着它走。选好两臂之间的空当，随它一起转，必要时绕上一整圈。越靠近中心，路程越短。
m-spiral-with = 待在两条弹臂之间，跟着它们摆。
m-spiral-round = 它不往回转了。靠近些，跟着绕一整圈！
m-spiral-swing = 钟摆
m-spiral-turn = 一整圈
m-spiral-exam = 去而复返

mission-speed-kill = 先下手为强
mission-speed-kill-about = 每台调速器蓄力两秒后就会铺满弹幕。抢先击落它，就什么都不用躲。下一波马上就到，要提前飞到它的下方。
m-speed-kill-first = 它在蓄力，趁它没开火快打下来！
m-speed-kill-row = 它们是按顺序来的，顺着一排扫过去。
m-speed-kill-exam = 守卫的时钟

mission-chaining = 连击不断
mission-chaining-about = 在这里，一旦中弹，或一秒内既没命中也没擦弹，连击就会中断。两群敌机之间，靠打飞艇或擦弹把连击接上。近距离击落加得最多。
m-chaining-bridge = 别急着打掉飞艇，它能帮我接上两群敌机之间的空当。
m-chaining-graze = 没东西可打？擦弹也能续上连击。
