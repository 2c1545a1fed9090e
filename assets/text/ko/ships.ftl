plane-skylark = 스카이라크
plane-skylark-about = 만능형. 브레이크 범위가 가장 넓습니다.
weapon-skylark = 질풍
weapon-skylark-about = 부채꼴로 넓게 퍼지는 깃털. 저속에서는 회오리가 됩니다.

plane-skylark-b = 스카이라크 B
plane-skylark-b-about = 만능형. 브레이크 범위가 가장 넓습니다.
weapon-skylark-b = 푸른 불꽃
weapon-skylark-b-about = 가까울수록 강한 화염과 폭탄. 저속에서는 짧은 칼날을 켭니다.

plane-kestrel = 케스트럴
plane-kestrel-about = 가장 빠르고, 브레이크로 거대 빔을 쏩니다.
weapon-kestrel = 랜스
weapon-kestrel-about = 한 줄을 통째로 꿰뚫는 가는 창. 저속에서는 레일 빔을 쏩니다.

plane-kestrel-b = 케스트럴 B
plane-kestrel-b-about = 가장 빠르고, 브레이크로 거대 빔을 쏩니다.
weapon-kestrel-b = 편대
weapon-kestrel-b-about = 윙맨이 뒤따르며 하늘을 휩씁니다. 저속에서는 스스로 조준합니다.

plane-petrel = 페트럴
plane-petrel-about = 느리지만 브레이크 무적이 가장 깁니다.
weapon-petrel = 벌 떼
weapon-petrel-about = 적을 찾아가는 유도 미사일. 저속에서는 정면에 우박을 퍼붓습니다.

plane-petrel-b = 페트럴 B
plane-petrel-b-about = 느리지만 브레이크 무적이 가장 깁니다.
weapon-petrel-b = 너울
weapon-petrel-b-about = 양옆까지 휩쓰는 넓은 파동. 저속에서는 묵직한 어뢰를 쏩니다.
