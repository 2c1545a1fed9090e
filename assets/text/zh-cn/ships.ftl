plane-skylark = 云雀
plane-skylark-about = 性能均衡，破云范围最广。
weapon-skylark = 疾风
weapon-skylark-about = 大范围扇形羽刃。低速时化作旋风。

plane-skylark-b = 云雀 B
plane-skylark-b-about = 性能均衡，破云范围最广。
weapon-skylark-b = 蓝焰
weapon-skylark-b-about = 火焰与炸弹，越近越猛。低速时化作短焰刃。

plane-kestrel = 红隼
plane-kestrel-about = 速度最快，破云时射出巨型光束。
weapon-kestrel = 光矛
weapon-kestrel-about = 细长光矛，贯穿整列敌机。低速时射出磁轨光束。

plane-kestrel-b = 红隼 B
plane-kestrel-b-about = 速度最快，破云时射出巨型光束。
weapon-kestrel-b = 编队
weapon-kestrel-b-about = 僚机尾随，横扫天空。低速时僚机自动瞄准。

plane-petrel = 海燕
plane-petrel-about = 速度稍慢，破云的保护时间最长。
weapon-petrel = 蜂群
weapon-petrel-about = 导弹自动追踪。低速时向前方倾泻冰雹。

plane-petrel-b = 海燕 B
plane-petrel-b-about = 速度稍慢，破云的保护时间最长。
weapon-petrel-b = 涌浪
weapon-petrel-b-about = 宽阔波浪，兼扫两侧。低速时发射重型鱼雷。
