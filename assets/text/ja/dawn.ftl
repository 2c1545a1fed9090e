stage-dawn = 雲海の夜明け
boss-albatross = アルバトロス、接近
dawn-shelter = 雨宿り
dawn-rainbow = 駆ける虹
