plane-skylark = 雲雀
plane-skylark-about = 全能型，破雲範圍最廣。
weapon-skylark = 疾風
weapon-skylark-about = 大範圍扇形羽刃。低速時捲成一道旋風。

plane-skylark-b = 雲雀 B
plane-skylark-b-about = 全能型，破雲範圍最廣。
weapon-skylark-b = 蒼焰
weapon-skylark-b-about = 火焰加炸彈，越近越猛。低速時燃起一把短刃。

plane-kestrel = 紅隼
plane-kestrel-about = 速度最快，破雲時射出巨大光束。
weapon-kestrel = 光矛
weapon-kestrel-about = 細長光矛，貫穿整列敵機。低速時射出磁軌光束。

plane-kestrel-b = 紅隼 B
plane-kestrel-b-about = 速度最快，破雲時射出巨大光束。
weapon-kestrel-b = 編隊
weapon-kestrel-b-about = 僚機尾隨在後，橫掃天空。低速時會自動瞄準。

plane-petrel = 海燕
plane-petrel-about = 速度慢，但破雲的無敵時間最長。
weapon-petrel = 蜂群
weapon-petrel-about = 自動追蹤的飛彈。低速時朝正前方猛轟冰雹。

plane-petrel-b = 海燕 B
plane-petrel-b-about = 速度慢，但破雲的無敵時間最長。
weapon-petrel-b = 湧浪
weapon-petrel-b-about = 寬闊的波浪，兩側也掃得到。低速時發射重型魚雷。
