stage-ridge = 荒漠风车
story-ridge = 舰队已经沉没，水汽的尾迹却伸向内陆。台地之上，巨大的风车正为风暴鼓风。在这里，连子弹都不走直线。
boss-sirocco = 热风号正在升空
