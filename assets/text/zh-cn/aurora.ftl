stage-aurora = 冰海极光
story-aurora = 飞艇舰队已在晚霞中燃尽。前方，冰上的灯塔正指引风暴归巢。循着光飞去，把它们一座座熄灭。
boss-prism = 棱镜正在苏醒
