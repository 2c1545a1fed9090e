pilot-wren = 芮恩
pilot-sable = 赛布尔
pilot-odo = 奥多
pilot-vesper = 薇丝珀

ending-wren-1 = 巨轮停了。云层像信封一样被撕开，芮恩欢呼着穿过缺口，飞进攒了整整一年的阳光里。
ending-wren-2 = 回家的路上，她还有一件要送：把最后一朵雨云，送到沙漠里的小镇。全镇的人都跑出来签收。
ending-wren-3 = 到了春天，山谷绿了，邮件也准时了。有一封是寄给芮恩的，里面是一朵沙漠的花，和四个字：“又下雨了。”
ending-sable-1 = 引擎四分五裂，赛布尔把每一块碎片都甩在身后。这是她这辈子飞得最快的一程，偏偏没人掐表。
ending-sable-2 = 她们把雨平安送到薇丝珀的小镇。“这下不用赶了。”赛布尔说。“是不用。”薇丝珀说。然后两人油门全开，飞过了整片大海。
ending-sable-3 = 那年夏天，飞行大赛回来了。赛布尔只赢了半个螺旋桨，却从没这么开心过。终于有人可能赢她了。
ending-odo-1 = 奥多当年参与建造的巨轮落在冰上，静了下来。他绕着它飞了一圈。“歇歇吧。”他说，然后记下天气：转晴。
ending-odo-2 = 风暴留下了几朵小小的云。奥多叫得出每一阵风的名字，他像赶羊一样领着它们南下，一直来到沙漠。
ending-odo-3 = 照着薇丝珀母亲的笔记，两人造了一台新引擎。它只有齐腰高，只浇一座花园，还有一个特别大的停机开关。

story-dawn = 雨已经下了整整一年。云层之上的某个地方，一台机器正在制造风暴。天刚破晓，三名飞行员发动引擎，起飞去寻找它。
story-sea = 信天翁号坠落之处，云层豁然散开。下方，一整支舰队正把海水抽上天空，一架黑色的飞机盘旋着，等你到来。
story-ridge = 台地上的巨大风车把云吹向内陆。薇丝珀的小镇就在前方。下了一年的雨，那里该是一片花园了。
story-dusk = 引擎把每一滴雨都留给了自己，越长越大。此刻，飞艇舰队正在落日中把云拖向北方，薇丝珀抢先赶去，要命令它们返航。
story-aurora = 两架飞机并肩飞入夜色。冰原上，一列灯塔把云引向引擎。薇丝珀认得路：那些灯是她亲手点亮的。
story-storm = 最后一座灯塔熄灭了。前方，一整年的雨像巨轮一样转动。它因爱而生，却不知道怎样停下。
story-zenith = 第二天早晨，天空一直蓝到了顶。你的挡风玻璃上有张字条，紫色墨水写着：“天顶见。不许找借口。薇。”
story-ending = 巨轮越转越慢，终于停下。云开了，遥远的南方，细雨落在一座沙漠小镇上。天亮了，你掉转机头，飞向家乡。

radio-dawn-start-1 =
    { $ship ->
        [kestrel] 一年没比赛了。我得找这天气谈谈。
        [petrel] 又是雨。这事有我一份，也该由我了结。
       *[other] 我的山谷都淹了。这场雨，该退回给寄件人了！
    }
radio-dawn-middle-1 = 我是夜鹰号的薇丝珀。这片天空已封闭，立刻返航。
radio-dawn-middle-2 =
    { $ship ->
        [kestrel] 我倒是想，可这飞机没装倒挡。
        [petrel] 小薇丝珀？我走的时候，你才那么点儿高。
       *[other] 抱歉！邮件一定得送到。
    }
radio-dawn-boss-1 = 我警告过你了。信天翁号，送客。
radio-dawn-boss-2 =
    { $ship ->
        [kestrel] 翅膀那么大，还飞得那么慢。
        [petrel] 那对翅膀是我铆的。先把它们打掉。
       *[other] 它比我们整个邮局还大！
    }
radio-dawn-end-1 =
    { $ship ->
        [kestrel] 第一名。真怀念。
        [petrel] 出太阳了。这得记进日志。
       *[other] 太阳！我都忘了它有多暖和！
    }
radio-dawn-end-2 = 你休想靠近风暴引擎。

radio-sea-start-1 =
    { $ship ->
        [kestrel] 雨居然往天上下。这下我算开眼了。
        [petrel] 我们只造了一台水泵。就一台！其余是谁造的？
       *[other] 他们把海抽上了天！然后全浇在我家！
    }
radio-sea-start-2 = 这些水另有用处。别碰舰队。
radio-sea-middle-1 = 引擎是我母亲造的。她留给我的只有它了。
radio-sea-middle-2 =
    { $ship ->
        [kestrel] 很感人。可它也淹了半个世界。
        [petrel] 我认识她，孩子。这不是她想要的。
       *[other] 我很难过。可它快把大家都淹了！
    }
radio-sea-middle-3 = 那就让我看看你的本事。
radio-sea-boss-1 = 飞得不错，可惜没用。利维坦号，上浮！
radio-sea-boss-2 =
    { $ship ->
        [kestrel] 这么大一艘船，就没一个零件是快的。
        [petrel] 气压在降，海面在涨。哎呀呀。
       *[other] 呃，那座岛是在冲我笑吗？
    }
radio-sea-end-1 = 住手！我的小镇需要这些雨！
radio-sea-end-2 =
    { $ship ->
        [kestrel] 那就去欣赏一下那儿的水坑。
        [petrel] 那就去看看，那儿下了多少。
       *[other] 你的小镇？把地址给我。
    }

radio-ridge-start-1 =
    { $ship ->
        [kestrel] 满嘴沙子。你们这儿的雨真特别。
        [petrel] 雨量计是空的。这里一滴也没下过。
       *[other] 雨都往这边吹，却连个水坑都没有。真怪。
    }
radio-ridge-start-2 = 风车会把雨吹到我的小镇。引擎的仪表是这么显示的。
radio-ridge-middle-1 = 到此为止。翻过山脊就是我家，你休想碰它。
radio-ridge-middle-2 =
    { $ship ->
        [kestrel] 真好。你上次见到它是什么时候？
        [petrel] 仪表也会出错。你亲眼去看过吗？
       *[other] 薇丝珀，你上次回家是什么时候？
    }
radio-ridge-middle-3 = 我一年没离开过岗位。展翼！
radio-ridge-boss-1 = 那是我家的街，那是我们的井。怎么……还是一片黄沙。
radio-ridge-boss-2 =
    { $ship ->
        [kestrel] 它把雨全留给了自己。我很难过，真的。
        [petrel] 它留着雨，好让自己长大。我们没教过它“够了”。
       *[other] 云全都飘过去了。它一滴也没送到！
    }
radio-ridge-boss-3 = 热风号，停下风车。停下！它为什么不听？
radio-ridge-end-1 = 整整一年，我守着的竟是个贼。
radio-ridge-end-2 =
    { $ship ->
        [kestrel] 那咱们就去抢回来。
        [petrel] 孩子，失信的是它，不是你。
       *[other] 那就去把你的雨要回来！
    }

radio-dusk-start-1 = 舰队，我是薇丝珀。把云拖回去，这是命令。
radio-dusk-start-2 = 它们在瞄准我。我自己的舰队！
radio-dusk-start-3 =
    { $ship ->
        [kestrel] 真没礼貌。只有我才能朝你开火。
        [petrel] 它们现在只听引擎的了。跟紧我！
       *[other] 撑住，薇丝珀！特快专递来了！
    }
radio-dusk-middle-1 = 我朝你开过火，两次。为什么还帮我？
radio-dusk-middle-2 =
    { $ship ->
        [kestrel] 好对手难找。可别掉队。
        [petrel] 你母亲救我那回，可比这险。跟我飞吧。
       *[other] 天天都有狗追我，最后都成了朋友！
    }
radio-dusk-middle-3 = ……好吧。我做你的僚机。
radio-dusk-boss-1 = 余烬女王号。我是在她的甲板上学会飞的。别留情。
radio-dusk-boss-2 =
    { $ship ->
        [kestrel] 装满火的气球。这是谁批准的？
        [petrel] 今夜天气：偏暖，局部有火箭。
       *[other] 烟花！今天又不是我生日。
    }
radio-dusk-end-1 = 我们配合得不错。别说出去。
radio-dusk-end-2 =
    { $ship ->
        [kestrel] 说了谁信呢？
        [petrel] 我只告诉日志。
       *[other] 晚啦！我已经在写明信片了。
    }

radio-aurora-start-1 = 母亲生病以前，带我来这里看过极光。
radio-aurora-start-2 =
    { $ship ->
        [kestrel] 连我都想飞慢点了。就一点。
        [petrel] 每回极光一出来，她就让大家停工。
       *[other] 真美。真想把它寄回家。
    }
radio-aurora-start-3 = 熄灭灯塔，云就再也找不到引擎了。
radio-aurora-middle-1 = 要是把它停下，母亲还能留下什么？
radio-aurora-middle-2 =
    { $ship ->
        [kestrel] 一个仅次于我的飞行员。这可不少了。
        [petrel] 你有她的眼睛、她的脾气，还有她的心愿。
       *[other] 你呀！你是她寄给世界最好的礼物。
    }
radio-aurora-boss-1 = 棱镜是引擎的眼睛。留意光转弯的地方。
radio-aurora-boss-2 =
    { $ship ->
        [kestrel] 这副墨镜总算派上用场了。
        [petrel] 那东西我磨了一个月。可惜喽。
       *[other] 戴好风镜。怎么越漂亮的越凶？
    }
radio-aurora-end-1 = 它看不见了。路通了。
radio-aurora-end-2 =
    { $ship ->
        [kestrel] 最后一圈。我的最爱。
        [petrel] 该把这活儿干完了。
       *[other] 这趟的最后一站。准备好了吗？
    }

radio-storm-start-1 = 它长得这么大了。从前我家谷仓就装得下。
radio-storm-start-2 =
    { $ship ->
        [kestrel] 看不见，转不开，还打雷。真是条好赛道。
        [petrel] 风力十二级。再大我可没数可报了。
       *[other] 我才不怕。是飞机在抖。
    }
radio-storm-middle-1 = 它知道我们来了。所有的门都在关。
radio-storm-middle-2 =
    { $ship ->
        [kestrel] 那就比门更快。
        [petrel] 直走，过了大齿轮就是。我还记得路。
       *[other] 更窄的信箱口我都塞进去过！
    }
radio-storm-boss-1 = 那就是核心。她只是想给我们一个雨天。
radio-storm-boss-2 =
    { $ship ->
        [kestrel] 你发话吧，薇丝珀。这回我可以等。
        [petrel] 她会如愿的。来，一起。
       *[other] 那我们替她送到。
    }
radio-storm-boss-3 = 再见了，妈妈。就是现在，冲破云层！
radio-storm-end-1 = 雨往南飘了。它要回家了。
radio-storm-end-2 =
    { $ship ->
        [kestrel] 是雨水进了眼睛。仅此而已。
        [petrel] 明日天气：晴。终于是晴了。
       *[other] 邮件送达，请签收！
    }

radio-zenith-start-1 = 你来了！没有风暴，没有命令。比比谁先到天顶。
radio-zenith-start-2 =
    { $ship ->
        [kestrel] 这句话我等了一年。
        [petrel] 我这把年纪？你可扶好帽子。
       *[other] 难得休息还要飞？太好啦！
    }
radio-zenith-middle-1 = 往下看。那个小绿点就是我的小镇！
radio-zenith-middle-2 =
    { $ship ->
        [kestrel] 真不错。但我可不会上当分心。
        [petrel] 小阵雨，和我预报的一样。
       *[other] 那是我的山谷！田地又露出来了！
    }
radio-zenith-boss-1 = 我还从没只为开心而飞过。这次，我会拿出全力。
radio-zenith-boss-2 =
    { $ship ->
        [kestrel] 很好。我都快装不出谦虚了。
        [petrel] 来吧，让老头子开开眼。
       *[other] 输的人分拣一星期邮件！
    }
radio-zenith-end-1 = 你赢了。明天老时间？
radio-zenith-end-2 =
    { $ship ->
        [kestrel] 换架快点的来。
        [petrel] 只要天气允许。
       *[other] 风雨无阻！
    }
