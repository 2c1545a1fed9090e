stage-sea = 다도해의 한낮
boss-leviathan = 리바이어던이 떠오른다

sea-slipstream = 슬립스트림
sea-skipping = 물수제비
sea-breach = 고래뛰기
sea-kelp = 다시마 숲
sea-tide = 한사리
sea-net = 거품 그물
sea-maw = 식사 시간
sea-great-wave = 집채만 한 파도
