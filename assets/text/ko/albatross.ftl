alba-feathers = 흩날리는 깃털
alba-wingbeat = 날갯짓
alba-seeding = 구름 씨 뿌리기
alba-plunge = 급강하
alba-sunrise = 거짓 해돋이
alba-firebird = 불새
