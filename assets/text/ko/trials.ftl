mission-ceasefire = 축제의 밤
mission-ceasefire-about = 오늘 밤 도시 상공에서는 사격도 브레이크도 금지. 불꽃놀이 사이를 날아가세요. 원은 폭죽이 터질 자리입니다.
m-ceasefire-start = 기총 봉인. 원 안에만 안 들어가면 돼.
m-ceasefire-finale = 자, 피날레다!

mission-gold-rush = 골드러시
mission-gold-rush-about = 이 금은 무거워서 끌려오지 않으니, 떨어질 때 받으세요. 금고는 가까이서 열지 않으면 금 둘레에 탄을 고리처럼 뿌립니다.
m-gold-rush-start = 저절로는 안 오네. 밑에 가서 받아야겠어.
m-gold-rush-barge = 보물선이다! 금고가 넷에, 짐칸도 가득해.

mission-convoy = 아침 여객선
mission-convoy-about = 여객선을 건너편까지 호위하세요. 배를 노리는 로켓과 기뢰는 격추하고, 내 기체를 노리는 포격은 배에서 먼 쪽으로 유도하세요.
m-convoy-start = 승객 예순 명에 염소 한 마리. 내 뒤에 붙어.
m-convoy-gunners = 저건 날 노리고 있어. 배에서 떨어지자!
m-convoy-end = 항구가 보여. 염소까지 손을 흔드네.

mission-thunderclap = 날벼락
mission-thunderclap-about = 기총은 고장 났지만, 브레이크가 5초마다 차고 닿는 적을 모두 떨어뜨립니다. 적 무리를 끌어들여 한 방에 쓸어버리세요.
m-thunderclap-start = 기총은 없어. 기다리고, 기다리고... 브레이크!
m-thunderclap-big = 큰 녀석은 꽉 채워서 두 방이야.

mission-lamplight = 등불
mission-lamplight-about = 등불이 비추는 곳만 보입니다. 어둠에서 다가오는 벽에는 틈이 하나씩 있습니다. 벽은 틈을 향해 위로 기울어 있으니 따라가세요.
m-lamplight-start = 벽이 올라가는 쪽에 틈이 있어. 따라가자.
m-lamplight-moths = 불빛에 나방이 꼬이네.

mission-tail-gunner = 후방 사수
mission-tail-gunner-about = 추격이 시작됐는데, 하나뿐인 기총은 뒤를 향합니다. 철선 위쪽에 머물면서, 위아래가 뒤집힌 싸움을 해 보세요.
m-tail-gunner-start = 전부 내 뒤에 있네. 잘됐어, 기총도 뒤에 있거든.
m-tail-gunner-wire = 철선이 쫓아오고 있어!

mission-hornets = 벌집 쑤시기
mission-hornets-about = 여기 적들은 죽을 때만 침을 쏩니다. 하늘의 탄은 전부 스스로 만든 셈입니다. 가까이서 격추하면 침이 나오지 않습니다.
m-hornets-start = 떨어지면서 침을 쏘네. 계속 움직이자.
m-hornets-nest = 저건 벌집인데. 정말 쏴야 하나?

mission-slalom = 골짜기 슬랄롬
mission-slalom-about = 기수의 짧은 칼날 하나로 골짜기를 질주합니다. 게이트마다 풍선을 터뜨리고, 울타리에는 닿지 마세요. 속도는 두 번 빨라집니다.
m-slalom-start = 게이트는 전부 통과. 눈은 다음 게이트에.
m-slalom-faster = 더 빨리!
m-slalom-flat-out = 전속력!

mission-last-line = 최후의 방어선
mission-last-line-about = 바로 뒤가 항구라, 놓친 것은 전부 그리로 떨어집니다. 로켓은 빠르고 화약통은 단단합니다. 먼저 떨어질 것부터 쏘세요.
m-last-line-start = 하나도 못 지나가. 단 하나도.
m-last-line-split = 큰 통 안에 로켓이 들었어!

mission-ricochet = 거울의 방
mission-ricochet-about = 탄은 사방의 벽에 튕기고, 그 탄을 쏜 프리즘을 부술 때까지 남습니다. 프리즘을 오래 둘수록 방이 탄으로 가득 찹니다.
m-ricochet-start = 바닥에서도 튕겨 오네. 프리즘을 부수자!
m-ricochet-heart = 저게 이 방의 심장이야.

mission-dreadnought = 여객선의 역습
mission-dreadnought-about = 대포를 단 여객선의 키를 맡았습니다. 선체 전체가 피탄 판정이지만, 포탄은 모두 쏘아 떨어뜨릴 수 있습니다. 저속에서는 측면포가 앞을 향합니다.
m-dreadnought-start = 피하기엔 너무 커. 그럼 다 쏴 버려야지.
m-dreadnought-sides = 옆에서 로켓! 측면포에 맡기자.

mission-eye = 폭풍의 눈
mission-eye-about = 고요한 곳은 눈 안쪽뿐입니다. 눈은 떠돌며 좁아지고, 바깥의 포들은 내 위치를 훤히 압니다. 브레이크는 없습니다.
m-eye-start = 이 안은 고요하네. 눈이 가는 대로 따라가자.
m-eye-small = 좁아지고 있어. 이제 조금씩만.

mission-clockwork = 시간아 멈춰라
mission-clockwork-about = 탄은 내가 움직이는 만큼만 날아갑니다. 가만히 있으면 겨우 기어 옵니다. 하지만 시계들은 계속 쏘고, 잡으러 갈 때까지 기다려 주지도 않습니다.
m-clockwork-start = 내가 멈추면 탄도 멈춰. 먼저 보고, 움직이자.
m-clockwork-last = 대장 시계다. 저것만 멈추면 끝이야.

mission-boss-rush = 보스 4연전
mission-boss-rush-about = 새 기술을 익힌 옛 강적 넷과 수리 없이 연달아 싸웁니다. 맨몸으로 시작하지만, 하나를 쓰러뜨릴 때마다 강해집니다.
m-boss-rush-start = 넷 다? 한 분씩 차례로 부탁해요.
m-boss-rush-moult = 깃갈이
m-boss-rush-talons = 발톱
m-boss-rush-swell = 거친 너울
m-boss-rush-spout = 물 뿜기
m-boss-rush-wheels = 불바퀴
m-boss-rush-salute = 여왕의 예포
m-boss-rush-spokes = 빛의 바큇살
m-boss-rush-snow = 마지막 눈

mission-glass = 유리 날개
mission-glass-about = 졸업 시험입니다. 폭죽, 벽, 말벌, 거울, 그리고 마지막은 베스퍼. 한 번 맞으면 끝입니다. 브레이크는 가득 차 있습니다. 아까워서 쓸 수 있을지는 모르지만요.
m-glass-start = 흠집 하나만 나도 낙제야. 준비됐어?
m-glass-duel = 긁힌 데 하나 없네. 마지막 문제는 나야.
m-glass-end = 만점이야. 우쭐하지는 말고.
m-glass-first = 압박 면접
m-glass-last = 마지막 문제
