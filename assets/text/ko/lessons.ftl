mission-streaming = 조준탄 유도
mission-streaming-about = 조준탄은 방금 있던 자리로 날아옵니다. 한쪽으로 톡, 기다렸다가 또 톡 움직이면 전부 빗나갑니다. 탄이 끊기면 방향을 바꾸고, 되도록 적게 움직이세요.
m-streaming-tap = 지금 내 자리를 노리네. 톡 한 번이면 전부 빗나가.
m-streaming-more = 포가 늘어도 요령은 같아. 같은 쪽으로 톡, 톡.
m-streaming-exam = 네 줄기

mission-focus = 잔걸음
mission-focus-about = 피탄 판정은 기체의 밝은 점뿐이라, 틈은 보기보다 넓습니다. 저속으로 점을 보면서, 고리마다 한 걸음씩만 움직여 빠져나가세요.
m-focus-low = 고리는 내려오면서 퍼져. 아래쪽 틈이 제일 넓어.
m-focus-exam = 잔물결

mission-point-blank = 밀착 사격
mission-point-blank-about = 푸른 불꽃은 가까울수록 강하고, 적은 바짝 붙으면 쏘지 못합니다. 배와는 부딪히지 않으니 코앞까지 파고드세요. 근접 격추는 체인을 쌓습니다.
m-point-blank-close = 코앞까지 가자! 이만큼 붙으면 못 쏘거든.
m-point-blank-anchor = 이쪽으로 안 오네. 부채꼴을 돌아서 파고들자!

mission-grazing = 그레이즈
mission-grazing-about = 탄을 가까이 스치면 그레이즈입니다. 브레이크가 차고 체인이 쌓입니다. 구슬 줄에서 살짝만 비켜선 채, 다 지나갈 때까지 머무르세요.
m-grazing-beside = 줄은 절대 안 휘어. 날개 반쪽만큼만 비키면 돼.
m-grazing-between = 두 줄 사이에 서서 양쪽 다 그레이즈!
m-grazing-exam = 구슬발

mission-lanes = 길 읽기
mission-lanes-about = 탄이 아니라 빈 곳을 보세요. 빗줄기 사이로 길이 나지만, 막히는 길도 있습니다. 화면 위쪽을 보고 끝까지 열린 길을 골라 미리 들어가세요.
m-lanes-follow = 길을 하나 골라서, 굽이치는 대로 따라가자.
m-lanes-ahead = 막히는 길도 있어! 위를 보고, 비가 뜸할 때 갈아타자.
m-lanes-winding = 꼬부랑길
m-lanes-closing = 막다른 길
m-lanes-exam = 미로

mission-odd-even = 홀짝
mission-odd-even-about = 부채꼴 조준탄이 홀수탄이면 한 발이 정면으로 오니 비키세요. 짝수탄이면 그 자리가 비니 가만히 있으세요. 여기서는 빨간 화살이 홀수, 보라색 고리가 짝수입니다.
m-odd-even-even = 보라색 고리는 양옆으로 지나가. 가만히!
m-odd-even-odd = 빨간 화살은 똑바로 날아와. 한 걸음 가고 멈춰.
m-odd-even-exam = 가다 서다

mission-break-timing = 브레이크 아끼기
mission-break-timing-about = 여기서는 브레이크가 느리게나마 저절로 찹니다. 큰 폭죽은 여러 번 터지니, 마지막으로 터져 하늘이 가장 빽빽할 때 브레이크를 쓰세요. 작은 폭죽은 그냥 피하세요.
m-break-timing-wait = 아직이야... 금색 별은 또 터져. 기다려!
m-break-timing-small = 저건 금색이 없네. 피하고 브레이크는 아끼자.

mission-cutback = 꺾어 돌기
mission-cutback-about = 유도하다 보면 벽에 몰립니다. 그 전에 한 번 크게 움직이면 탄 줄기에 틈이 생깁니다. 방향을 꺾어 그 틈으로 빠진 뒤, 반대쪽으로 유도하세요.
m-cutback-pause = 숨을 돌리네. 저게 틈이야. 꺾어서 빠져나가자.
m-cutback-dash = 이젠 안 쉬네. 확 움직여 틈을 내고, 꺾자!
m-cutback-pauses = 숨 돌리기
m-cutback-endless = 쉴 틈 없이
m-cutback-exam = 좁은 길목

mission-laser-lines = 예고선
mission-laser-lines-about = 레이저는 발사 전에 닿아도 안전한 가는 선으로 보이고, 다시 조준하지 않습니다. 선이 가늘 때 마음껏 건너가서, 선 사이의 빈 곳에 멈추세요.
m-laser-lines-line = 가는 선은 닿아도 괜찮아. 발사 전에만 비키자.
m-laser-lines-next = 선 사이에 자리 잡자. 뒤늦게 건너면 안 돼.
m-laser-lines-exam = 실뜨기

mission-priority = 대장부터
mission-priority-about = 호위기는 단단하고, 오래 둘수록 공격이 거세집니다. 금색 대장기는 약한 데다, 떨어지면 편대가 함께 무너집니다. 대장기를 찾아 그 아래에서 먼저 쏘세요.
m-priority-gold = 호위기는 내버려 둬. 금색이 편대의 중심이야.
m-priority-two = 편대가 둘! 먼저 온 쪽이 더 화났어.

mission-herding = 탄 몰이
mission-herding-about = 비행정은 빛이 꺼질 때 한 번 조준하고, 그 방향으로 탄을 쏟아붓습니다. 조준할 때 한쪽에 비켜 있다가 돌아와서, 빈 쪽에서 금색 풍선을 쏘세요.
m-herding-lure = 빛난다. 풍선에서 먼 쪽으로 꾀어내고 돌아오자.
m-herding-twice = 이번엔 포가 둘. 둘 다 같은 구석으로 보내자.
m-herding-one = 미끼
m-herding-wide = 만조
m-herding-exam = 쌍둥이 급류

mission-macro-dodging = 크게 피하기
mission-macro-dodging-about = 너무 빽빽해서 뚫을 수 없는 탄 뭉치도 있습니다. 화면 전체를 보고, 저속을 풀고, 더 넓은 쪽으로 일찌감치 전속력으로 돌아가세요.
m-macro-dodging-round = 저건 못 뚫어. 돌아가자, 미리미리!
m-macro-dodging-room = 구석 말고 탁 트인 하늘로 가자.
m-macro-dodging-exam = 별무리

mission-spiral = 나선 타기
mission-spiral-about = 나선의 줄기는 가로지르지 말고 따라가세요. 두 줄기 사이에 들어가 같은 속도로, 필요하면 한 바퀴라도 도세요. 중심에 가까울수록 길이 짧습니다.
m-spiral-with = 두 줄기 사이에서, 흔들리는 대로 따라가자.
m-spiral-round = 이번엔 안 돌아와. 안쪽으로 붙어서 한 바퀴 돌자!
m-spiral-swing = 시계추
m-spiral-turn = 한 바퀴
m-spiral-exam = 왕복

mission-speed-kill = 속전속결
mission-speed-kill-about = 조속기는 2초간 태엽을 감은 뒤 하늘을 탄으로 채웁니다. 먼저 격추하면 피할 것도 없습니다. 다음 무리가 곧바로 오니, 미리 그 아래에 가 있으세요.
m-speed-kill-first = 태엽을 감고 있어. 쏘기 전에 떨어뜨리자!
m-speed-kill-row = 차례대로 오네. 줄을 따라 쓸어버리자.
m-speed-kill-exam = 수문장의 시계

mission-chaining = 체인 잇기
mission-chaining-about = 여기서는 피탄하거나 1초간 명중도 그레이즈도 없으면 체인이 끊깁니다. 적 무리 사이에는 비행선이나 지나가는 탄으로 이으세요. 근접 격추가 가장 많이 쌓입니다.
m-chaining-bridge = 비행선은 좀 살려 두자. 다음 무리까지 체인을 이어 주거든.
m-chaining-graze = 쏠 게 없다고? 그레이즈로도 체인은 이어져.
