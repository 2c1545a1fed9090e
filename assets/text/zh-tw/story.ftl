pilot-wren = 芮恩
pilot-sable = 賽波
pilot-odo = 歐多
pilot-vesper = 薇絲珀

ending-wren-1 = 巨輪停了。雲層像信封一樣撕了開來，芮恩歡呼著穿過裂口，飛進存了一整年的陽光裡。
ending-wren-2 = 回家路上，她順道送了一件包裹：最後一朵雨雲，收件地址是沙漠裡的小鎮。全鎮的人都跑出來簽收。
ending-wren-3 = 到了春天，山谷綠了，郵件也準時了。其中一封是給芮恩的，裡面夾著一朵沙漠的花，還有四個字：「又下雨了。」
ending-sable-1 = 引擎四分五裂，卻沒有一塊碎片追得上賽波。這是她這輩子飛得最快的一段，偏偏沒人按碼錶。
ending-sable-2 = 兩人把雨平安送到薇絲珀的小鎮。「這下不用趕了。」賽波說。「是啊。」薇絲珀說。然後她們油門全開，飆過了整片海。
ending-sable-3 = 那年夏天，飛行大賽復辦了。賽波只贏了半片螺旋槳，卻從來沒這麼開心過。終於有人可能贏過她了。
ending-odo-1 = 歐多當年一起打造的巨輪落在冰上，不再轉動。他繞著它飛了一圈。「好好休息吧。」他說，接著記下天氣：轉晴。
ending-odo-2 = 風暴留下幾朵小雲。歐多叫得出每一陣風的名字，他像趕羊似的領著雲往南走，一路走到沙漠。
ending-odo-3 = 照著薇絲珀母親的筆記，兩人造了一台新引擎。它只有半個人高，只澆一座花園，還有一顆超大的停止鈕。

story-dawn = 雨已經下了一年。雲層上的某處，有台機器正在製造風暴。天剛亮，三名飛行員發動引擎，升空去找它。
story-sea = 信天翁號墜落的地方，雲層開了。底下有一整支艦隊正把海水抽上天，還有一架黑色飛機盤旋著，等你上門。
story-ridge = 台地上的巨大風車，把雲一路吹向內陸。薇絲珀的小鎮就在前方。下了一年的雨，那裡應該已經是座花園了。
story-dusk = 引擎把每一滴雨都留下來養大自己。此刻，艦隊正迎著夕陽把雲拖往北方，薇絲珀搶先趕去，要命令它們回頭。
story-aurora = 兩架飛機繼續飛進夜色。冰原上，一整列燈塔把雲引向引擎。薇絲珀認得路：那些燈是她親手點亮的。
story-storm = 最後一座燈塔熄了。前方，一整年的雨如巨輪般轉動。它因愛而生，卻不知道該怎麼停下來。
story-zenith = 隔天早上，天空一路藍到頂。你的擋風玻璃上貼著一張紙條，用紫色墨水寫著：「天頂見。不准找藉口。薇」
story-ending = 巨輪越轉越慢，終於停下。雲開了，遙遠的南方，細雨落在一座沙漠小鎮上。天亮了，你掉轉機頭，往家的方向飛去。

radio-dawn-start-1 =
    { $ship ->
        [kestrel] 一年沒比賽了。我要找這天氣好好聊聊。
        [petrel] 又下雨。這禍我也有份，還是我來收拾吧。
       *[other] 我的山谷都泡水了。這場雨，退回寄件人！
    }
radio-dawn-middle-1 = 這裡是夜鷹號，薇絲珀。空域已封閉，立刻回頭。
radio-dawn-middle-2 =
    { $ship ->
        [kestrel] 我也想，可惜這架沒有倒檔。
        [petrel] 小薇絲珀？我走的時候，妳才這麼一丁點高。
       *[other] 不好意思！郵件可是使命必達。
    }
radio-dawn-boss-1 = 我警告過了。信天翁號，送客。
radio-dawn-boss-2 =
    { $ship ->
        [kestrel] 翅膀那麼大，結果這麼慢。
        [petrel] 那對翅膀的鉚釘是我打的。先拆了它們。
       *[other] 這比我們整間郵局還大耶！
    }
radio-dawn-end-1 =
    { $ship ->
        [kestrel] 第一名。真懷念這滋味。
        [petrel] 出太陽了。這可得寫進日誌。
       *[other] 是太陽！我都忘了它這麼溫暖！
    }
radio-dawn-end-2 = 你們休想靠近風暴引擎。

radio-sea-start-1 =
    { $ship ->
        [kestrel] 雨居然往天上下。真是長見識了。
        [petrel] 我們只造了一台抽水機。一台！其他是誰造的？
       *[other] 他們把海抽到天上！然後全倒在我家！
    }
radio-sea-start-2 = 這些水已經有主人了。別碰艦隊。
radio-sea-middle-1 = 引擎是我母親造的。她留給我的，只剩這個了。
radio-sea-middle-2 =
    { $ship ->
        [kestrel] 真感人。它還順便淹了半個世界。
        [petrel] 孩子，我認識她。她要的不是這樣。
       *[other] 我很難過。可是大家都快被它淹死了！
    }
radio-sea-middle-3 = 那就讓我見識一下你的本事。
radio-sea-boss-1 = 飛得不錯，可惜沒用。利維坦號，上浮！
radio-sea-boss-2 =
    { $ship ->
        [kestrel] 這麼大一艘船，沒半個零件是快的。
        [petrel] 氣壓在掉，海面在漲。哎呀呀。
       *[other] 呃，那座島是在對我笑嗎？
    }
radio-sea-end-1 = 住手！我的小鎮需要那些雨！
radio-sea-end-2 =
    { $ship ->
        [kestrel] 那就去欣賞一下那裡的水窪吧。
        [petrel] 那就去瞧瞧，那裡下了多少。
       *[other] 妳的小鎮？地址給我。
    }

radio-ridge-start-1 =
    { $ship ->
        [kestrel] 吃了滿嘴沙。你們這裡的雨真特別。
        [petrel] 雨量計是空的。這裡一滴也沒下過。
       *[other] 雨都往這邊吹，卻連個水窪都沒有。好奇怪喔。
    }
radio-ridge-start-2 = 風車會把雨吹到我的小鎮。引擎的儀表是這麼顯示的。
radio-ridge-middle-1 = 到此為止。過了這道山脊就是我家，誰都別想碰。
radio-ridge-middle-2 =
    { $ship ->
        [kestrel] 真好。妳上次看到它是什麼時候？
        [petrel] 儀表也會出錯。妳親眼去看過嗎？
       *[other] 薇絲珀，妳多久沒回家了？
    }
radio-ridge-middle-3 = 這一年我沒離開過崗位。展翼！
radio-ridge-boss-1 = 那是我家那條街，那是我們的井。怎麼……還是一片黃沙。
radio-ridge-boss-2 =
    { $ship ->
        [kestrel] 它把雨全都私吞了。我很遺憾，真的。
        [petrel] 它留著雨養大自己。我們沒教過它什麼叫「夠了」。
       *[other] 雲直接飄過去了。它一滴都沒送到！
    }
radio-ridge-boss-3 = 焚風號，停下風車。停下來！為什麼不聽我的？
radio-ridge-end-1 = 整整一年，我守護的竟然是個小偷。
radio-ridge-end-2 =
    { $ship ->
        [kestrel] 那我們就去黑吃黑。
        [petrel] 孩子，失信的是它，不是妳。
       *[other] 那就去把妳的雨討回來！
    }

radio-dusk-start-1 = 艦隊，我是薇絲珀。把雲拖回去，這是命令。
radio-dusk-start-2 = 它們在瞄準我。那是我的船啊！
radio-dusk-start-3 =
    { $ship ->
        [kestrel] 真沒禮貌。只有我能對妳開火。
        [petrel] 它們現在只聽引擎的了。跟緊我！
       *[other] 撐住，薇絲珀！限時專送，借過借過！
    }
radio-dusk-middle-1 = 我對你開過火，還兩次。為什麼要幫我？
radio-dusk-middle-2 =
    { $ship ->
        [kestrel] 好對手不好找。可別跟丟了。
        [petrel] 妳母親救我那次，可比這驚險。跟我飛吧。
       *[other] 我天天被狗追，最後還不是都變朋友！
    }
radio-dusk-middle-3 = ……好吧。我當你的僚機。
radio-dusk-boss-1 = 餘燼女王號。我是在她的甲板上學會飛的。別手下留情。
radio-dusk-boss-2 =
    { $ship ->
        [kestrel] 裝滿火的氣球。這是誰蓋章通過的？
        [petrel] 今晚天氣：溫暖，有局部短暫火箭。
       *[other] 煙火耶！今天又不是我生日。
    }
radio-dusk-end-1 = 我們還滿有默契的。不准說出去。
radio-dusk-end-2 =
    { $ship ->
        [kestrel] 說了誰會信？
        [petrel] 我只告訴日誌。
       *[other] 來不及囉！我已經在寫明信片了。
    }

radio-aurora-start-1 = 母親生病前，帶我來這裡看過極光。
radio-aurora-start-2 =
    { $ship ->
        [kestrel] 連我都想放慢了。一點點啦。
        [petrel] 每次極光一出來，她就叫大家停工。
       *[other] 好美喔。真想把它寄回家。
    }
radio-aurora-start-3 = 熄掉燈塔，雲就再也找不到引擎了。
radio-aurora-middle-1 = 要是把它停掉，母親還留下什麼？
radio-aurora-middle-2 =
    { $ship ->
        [kestrel] 一個只輸我的飛行員。這樣很夠了。
        [petrel] 妳有她的眼睛、她的脾氣，還有她的心願。
       *[other] 妳啊！妳是她寄給世界最棒的禮物。
    }
radio-aurora-boss-1 = 稜鏡是引擎的眼睛。注意光線轉彎的地方。
radio-aurora-boss-2 =
    { $ship ->
        [kestrel] 這副墨鏡總算派上用場了。
        [petrel] 那東西我磨了一個月。可惜啊。
       *[other] 護目鏡戴好。怎麼漂亮的都這麼兇啊？
    }
radio-aurora-end-1 = 它看不見了。路通了。
radio-aurora-end-2 =
    { $ship ->
        [kestrel] 最後一圈。我的最愛。
        [petrel] 這份差事，也該收尾了。
       *[other] 這趟的最後一站。準備好了嗎？
    }

radio-storm-start-1 = 它竟然長這麼大了。以前我家穀倉就放得下。
radio-storm-start-2 =
    { $ship ->
        [kestrel] 沒視野、沒空間，還附贈閃電。真是好賽道。
        [petrel] 風力十二級。我的表上沒有更大的數字了。
       *[other] 我才不怕，是飛機在抖啦。
    }
radio-storm-middle-1 = 它知道我們來了。每道門都在關。
radio-storm-middle-2 =
    { $ship ->
        [kestrel] 那就比門更快。
        [petrel] 直走，過了大齒輪就是。我還記得路。
       *[other] 更窄的信箱我都鑽過！
    }
radio-storm-boss-1 = 那就是核心。她只是想送我們一個下雨天。
radio-storm-boss-2 =
    { $ship ->
        [kestrel] 等妳一句話，薇絲珀。這次我不趕。
        [petrel] 她會如願的。來，一起上。
       *[other] 那我們就替她送到。
    }
radio-storm-boss-3 = 再見了，媽媽。就是現在，衝破雲層！
radio-storm-end-1 = 雨往南飄了。它要回家了。
radio-storm-end-2 =
    { $ship ->
        [kestrel] 只是雨水跑進眼睛而已。
        [petrel] 明日天氣：晴。總算是晴天了。
       *[other] 掛號送達，請蓋章！
    }

radio-zenith-start-1 = 你來了！沒有風暴，沒有命令。來比誰先到天頂。
radio-zenith-start-2 =
    { $ship ->
        [kestrel] 這句話我等了一年。
        [petrel] 我這把年紀？妳帽子可要抓好。
       *[other] 難得放假還要飛？當然好啊！
    }
radio-zenith-middle-1 = 往下看。那個小綠點就是我的小鎮！
radio-zenith-middle-2 =
    { $ship ->
        [kestrel] 很漂亮。但想騙我分心，還早呢。
        [petrel] 短暫陣雨，跟我預報的一樣。
       *[other] 那邊是我的山谷！又看得到田了！
    }
radio-zenith-boss-1 = 我從來沒有只為了好玩而飛。這次我會拿出全力。
radio-zenith-boss-2 =
    { $ship ->
        [kestrel] 很好。我謙虛得快演不下去了。
        [petrel] 那就來吧，讓老人家開開眼界。
       *[other] 輸的人要分一個禮拜的信！
    }
radio-zenith-end-1 = 你贏了。明天老時間？
radio-zenith-end-2 =
    { $ship ->
        [kestrel] 換架快一點的來。
        [petrel] 只要天公作美。
       *[other] 風雨無阻！
    }
