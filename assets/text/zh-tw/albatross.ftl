alba-feathers = 落羽紛飛
alba-wingbeat = 振翅
alba-seeding = 人造雨
alba-plunge = 破空俯衝
alba-sunrise = 虛假的日出
alba-firebird = 火鳥
