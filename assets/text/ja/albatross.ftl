alba-feathers = 舞い散る羽根
alba-wingbeat = 羽ばたき
alba-seeding = 雨雲の種まき
alba-plunge = 急降下
alba-sunrise = 偽りの日の出
alba-firebird = 火の鳥
