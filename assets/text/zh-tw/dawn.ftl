stage-dawn = 雲海破曉
boss-albatross = 信天翁號來襲
dawn-shelter = 傘下躲雨
dawn-rainbow = 暈開的彩虹
