stage-sea = 正午的群島
boss-leviathan = 利維坦號浮出海面

sea-slipstream = 尾流
sea-skipping = 打水漂
sea-breach = 鯨躍
sea-kelp = 巨藻森林
sea-tide = 大潮
sea-net = 氣泡網
sea-maw = 開飯時間
sea-great-wave = 滔天巨浪
