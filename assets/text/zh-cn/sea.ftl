stage-sea = 正午的群岛
boss-leviathan = 利维坦号正浮出海面

sea-slipstream = 尾流
sea-skipping = 打水漂
sea-breach = 鲸跃
sea-kelp = 海藻森林
sea-tide = 大潮
sea-net = 气泡网
sea-maw = 鲸吞
sea-great-wave = 巨浪
