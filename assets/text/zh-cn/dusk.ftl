stage-dusk = 落日舰队
story-dusk = 沙漠里的风车停了。前方，一支飞艇舰队正把最后的雷雨云拖向北方。你追着它飞入落日，炮火照亮了天空。
boss-ember-queen = 余烬女王号来袭
