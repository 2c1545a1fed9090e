stage-dawn = 구름바다의 새벽
boss-albatross = 알바트로스가 다가온다
dawn-shelter = 우산 아래서
dawn-rainbow = 달리는 무지개
