## The player's planes.

plane-skylark = 云雀
plane-skylark-about = 宽幅散射，横扫天空。
plane-kestrel = 红隼
plane-kestrel-about = 速度最快，光矛集中，贯穿敌机。
plane-petrel = 海燕
plane-petrel-about = 速度稍慢，子弹自动追踪。
