pilot-wren = 렌
pilot-sable = 세이블
pilot-odo = 오도
pilot-vesper = 베스퍼

ending-wren-1 = 거대한 바퀴가 멈춘다. 구름이 편지 봉투처럼 뜯어지고, 렌은 환호하며 그 틈으로 날아든다. 꼬박 1년 치의 햇살 속으로.
ending-wren-2 = 돌아가는 길에 배달이 하나 남았다. 마지막 비구름을 사막의 작은 마을로. 온 마을 사람들이 서명하러 뛰어나온다.
ending-wren-3 = 봄이 오자 골짜기는 푸르고, 우편은 제때 온다. 한 통은 렌 앞으로 왔다. 사막의 꽃 한 송이와 짧은 한 줄. “또 비가 왔어.”
ending-sable-1 = 엔진이 산산이 부서지고, 세이블은 파편을 모조리 따돌린다. 생애 가장 빠른 비행이었건만, 스톱워치를 든 사람은 아무도 없다.
ending-sable-2 = 둘은 비를 베스퍼의 마을까지 바래다준다. “이제 서두를 거 없지.” “전혀.” 그러고는 바다 끝까지 전속력으로 내달린다.
ending-sable-3 = 그해 여름, 레이스가 돌아왔다. 프로펠러 반 개 차이로 이긴 세이블은 그 어느 때보다 행복하다. 드디어 자신을 이길지도 모를 상대가 생겼으니까.
ending-odo-1 = 오도의 손을 거친 바퀴가 얼음 위에 내려앉아 잠잠해진다. 그는 그 위를 한 번 맴돈다. “이제 쉬거라.” 그리고 날씨를 적는다. 차차 갬.
ending-odo-2 = 폭풍이 작은 구름 몇 점을 남겼다. 바람의 이름을 모두 아는 오도는 양 떼를 몰듯 구름을 이끌고 남쪽으로, 머나먼 사막까지 간다.
ending-odo-3 = 베스퍼의 어머니가 남긴 노트로 둘은 새 엔진을 만든다. 키는 허리쯤, 물을 주는 곳은 텃밭 하나. 그리고 아주 커다란 정지 스위치가 달려 있다.

story-dawn = 1년째 비가 내린다. 구름 위 어딘가에서 기계가 폭풍을 만들고 있다. 동이 트자 세 파일럿이 시동을 걸고, 그것을 찾아 날아오른다.
story-sea = 알바트로스가 떨어진 자리에 구름이 열린다. 아래에서는 함대가 바다를 하늘로 퍼 올리고, 검은 비행기 한 대가 맴돌며 기다리고 있다.
story-ridge = 바위 언덕의 거대한 풍차들이 구름을 내륙으로 몰아간다. 저 앞 어딘가가 베스퍼의 마을이다. 1년이나 비가 왔으니 꽃밭이 되었을 터.
story-dusk = 엔진은 제 몸을 키우려고 마지막 한 방울까지 삼켜 왔다. 대함대가 구름을 끌고 노을 진 북쪽으로 향하고, 베스퍼는 회항을 명하러 앞서 날아간다.
story-aurora = 두 비행기가 밤 속으로 날아간다. 빙원에 늘어선 등대가 구름을 엔진으로 이끈다. 베스퍼는 길을 안다. 제 손으로 밝힌 불이니까.
story-storm = 마지막 등대가 꺼졌다. 눈앞에서 1년 치의 비가 거대한 바퀴처럼 돈다. 사랑으로 만들어진 그것은 멈추는 법을 모른다.
story-zenith = 이튿날 아침, 하늘은 끝까지 파랗다. 조종석 유리에 보라색 잉크로 쓴 쪽지가 붙어 있다. “하늘 끝에서 봐. 핑계는 사절. V.”
story-ending = 거대한 바퀴가 느려지다 멈춘다. 구름이 걷히고, 먼 남쪽 사막 마을에 보슬비가 내린다. 아침이다. 이제 집으로 기수를 돌린다.

radio-dawn-start-1 =
    { $ship ->
        [kestrel] 1년째 레이스가 없어. 날씨하고 얘기 좀 해야겠군.
        [petrel] 또 비로구먼. 나도 거든 일이니 내가 끝내야지.
       *[other] 우리 골짜기가 잠겼어요. 이 비는 반송하겠습니다!
    }
radio-dawn-middle-1 = 여기는 나이트자의 베스퍼. 하늘은 폐쇄됐다. 돌아가라.
radio-dawn-middle-2 =
    { $ship ->
        [kestrel] 그러고 싶은데, 이 기체엔 후진이 없어서.
        [petrel] 꼬마 베스퍼? 내가 떠날 땐 요만했는데.
       *[other] 죄송해요! 우편은 어디든 가거든요.
    }
radio-dawn-boss-1 = 경고는 했다. 알바트로스, 돌려보내.
radio-dawn-boss-2 =
    { $ship ->
        [kestrel] 날개가 저만한데 저렇게 느리다니.
        [petrel] 저 날개 리벳은 내가 박았지. 날개부터 떼어 내세.
       *[other] 우리 우체국 건물보다 크잖아요!
    }
radio-dawn-end-1 =
    { $ship ->
        [kestrel] 1등. 이 맛이 그리웠지.
        [petrel] 햇살이로구먼. 일지에 적어 둬야겠어.
       *[other] 해다! 이렇게 따뜻한 걸 잊고 있었어요!
    }
radio-dawn-end-2 = 폭풍 엔진까지는 절대 못 간다.

radio-sea-start-1 =
    { $ship ->
        [kestrel] 거꾸로 내리는 비라. 별걸 다 보겠군.
        [petrel] 우린 펌프를 하나 만들었어. 하나! 나머진 누가 만든 게야?
       *[other] 바다를 하늘로 퍼 올려요! 저게 다 우리 집에 쏟아진다고요!
    }
radio-sea-start-2 = 임자 있는 물이다. 함대에 손대지 마.
radio-sea-middle-1 = 엔진은 어머니가 만드셨어. 내게 남은 건 그것뿐이야.
radio-sea-middle-2 =
    { $ship ->
        [kestrel] 뭉클하군. 덕분에 세상 절반이 물바다지만.
        [petrel] 얘야, 네 어머니를 안다. 이런 걸 바라진 않았어.
       *[other] 마음은 알아요. 하지만 다들 물에 잠기고 있어요!
    }
radio-sea-middle-3 = 그럼 실력으로 보여 봐.
radio-sea-boss-1 = 제법이군. 그래도 소용없어. 떠올라라, 리바이어던!
radio-sea-boss-2 =
    { $ship ->
        [kestrel] 덩치만 컸지, 빠른 데라곤 하나도 없네.
        [petrel] 기압은 내려가고 바다는 올라오고. 어이쿠.
       *[other] 어... 저 섬, 지금 저 보고 웃는 거예요?
    }
radio-sea-end-1 = 그만해! 우리 마을엔 그 비가 필요해!
radio-sea-end-2 =
    { $ship ->
        [kestrel] 그럼 물웅덩이 구경이나 가 볼까.
        [petrel] 그럼 얼마나 내리는지 보러 가자꾸나.
       *[other] 마을이요? 주소 좀 불러 주세요.
    }

radio-ridge-start-1 =
    { $ship ->
        [kestrel] 입에 모래가 씹히는군. 이 동네 비는 참 별나.
        [petrel] 우량계가 텅 비었어. 여긴 한 방울도 안 왔구먼.
       *[other] 비는 다 이쪽으로 오는데 웅덩이 하나 없네요. 이상해요.
    }
radio-ridge-start-2 = 풍차가 우리 마을로 보내고 있어. 엔진 계기판엔 그렇게 나와.
radio-ridge-middle-1 = 여기까지다. 이 능선 너머가 내 고향이야. 손대게 두지 않아.
radio-ridge-middle-2 =
    { $ship ->
        [kestrel] 좋지. 그래서, 마지막으로 본 게 언제야?
        [petrel] 계기도 틀릴 때가 있단다. 직접 가 보았니?
       *[other] 베스퍼, 마지막으로 집에 간 게 언제예요?
    }
radio-ridge-middle-3 = 1년 동안 자리를 뜬 적 없어. 날개 전개!
radio-ridge-boss-1 = 우리 골목이야. 우리 우물이고. 전부... 여전히 먼지뿐이야.
radio-ridge-boss-2 =
    { $ship ->
        [kestrel] 엔진이 비를 독차지한 거야. 유감이다. 진심으로.
        [petrel] 비를 먹고 크는 게야. 우리가 ‘그만’을 안 가르쳤어.
       *[other] 구름이 그냥 지나가요. 한 방울도 배달 안 한 거예요!
    }
radio-ridge-boss-3 = 시로코, 풍차를 멈춰. 멈추라고! 왜 말을 안 듣지?
radio-ridge-end-1 = 꼬박 1년을. 난 도둑을 지키고 있었어.
radio-ridge-end-2 =
    { $ship ->
        [kestrel] 그럼 그 도둑을 털러 가지.
        [petrel] 넌 신의를 지켰다, 얘야. 저버린 건 저쪽이지.
       *[other] 그럼 그 비, 되찾으러 가요!
    }

radio-dusk-start-1 = 함대, 여기는 베스퍼. 구름을 되돌려라. 명령이다.
radio-dusk-start-2 = 나를 겨누고 있어. 내 함대가!
radio-dusk-start-3 =
    { $ship ->
        [kestrel] 무례하군. 널 쏴도 되는 건 나뿐인데.
        [petrel] 이젠 엔진 말만 듣는 게야. 내 곁에 붙어라!
       *[other] 버텨요, 베스퍼! 특급 배송 지나갑니다!
    }
radio-dusk-middle-1 = 난 두 번이나 쐈는데. 왜 날 돕는 거지?
radio-dusk-middle-2 =
    { $ship ->
        [kestrel] 좋은 라이벌은 귀하거든. 뒤처지지나 마.
        [petrel] 네 어머니껜 더 큰 신세를 졌단다. 옆에 붙으렴.
       *[other] 전 매일 개한테 쫓기는걸요. 결국은 다 친해져요!
    }
radio-dusk-middle-3 = ...알았어. 옆은 내가 맡을게.
radio-dusk-boss-1 = 불꽃 여왕이야. 저 갑판에서 비행을 배웠지. 봐주지 마.
radio-dusk-boss-2 =
    { $ship ->
        [kestrel] 불을 가득 채운 풍선이라. 누가 결재한 거야?
        [petrel] 오늘 밤은 포근하고, 곳에 따라 로켓이 오겠구먼.
       *[other] 불꽃놀이다! 제 생일도 아닌데요.
    }
radio-dusk-end-1 = 우리, 손발이 잘 맞네. 아무한테도 말하지 마.
radio-dusk-end-2 =
    { $ship ->
        [kestrel] 말한들 누가 믿겠어?
        [petrel] 일지한테만 말하마.
       *[other] 늦었어요! 벌써 엽서 쓰는 중인걸요.
    }

radio-aurora-start-1 = 어머니가 오로라를 보여 주러 데려오셨어. 편찮으시기 전에.
radio-aurora-start-2 =
    { $ship ->
        [kestrel] 속도를 줄여도 좋겠군. 조금만.
        [petrel] 오로라만 뜨면 다들 일손을 놓게 했었지.
       *[other] 정말 예뻐요. 집으로 부칠 수 있으면 좋을 텐데.
    }
radio-aurora-start-3 = 등대를 끄면 구름은 더 이상 엔진을 찾지 못해.
radio-aurora-middle-1 = 엔진을 멈추면, 어머니의 흔적은 뭐가 남지?
radio-aurora-middle-2 =
    { $ship ->
        [kestrel] 나 다음으로 뛰어난 파일럿이 남지. 그거면 충분하잖아.
        [petrel] 그 눈매도, 그 성미도, 그 뜻도 네게 있잖니.
       *[other] 베스퍼가 남죠! 어머니가 보내신 최고의 선물이잖아요.
    }
radio-aurora-boss-1 = 프리즘은 엔진의 눈이야. 빛이 꺾이는 곳을 잘 봐.
radio-aurora-boss-2 =
    { $ship ->
        [kestrel] 드디어 선글라스 쓸 일이 생겼군.
        [petrel] 한 달을 들여 닦은 건데. 아깝구먼.
       *[other] 고글 쓰고! 예쁜 것들은 왜 늘 화가 나 있을까요?
    }
radio-aurora-end-1 = 이제 엔진은 앞을 못 봐. 길이 열렸어.
radio-aurora-end-2 =
    { $ship ->
        [kestrel] 파이널 랩. 제일 좋아하는 대목이지.
        [petrel] 이제 하던 일을 매듭지어야지.
       *[other] 마지막 배달지예요. 준비됐죠?
    }

radio-storm-start-1 = 이렇게나 커졌구나. 예전엔 우리 헛간에 쏙 들어갔는데.
radio-storm-start-2 =
    { $ship ->
        [kestrel] 안 보이고, 비좁고, 번개까지. 끝내주는 코스군.
        [petrel] 폭풍, 풍력 12. 이 위로는 숫자가 없구먼.
       *[other] 안 무서워요. 이건 비행기가 떠는 거예요.
    }
radio-storm-middle-1 = 우리가 온 걸 알아챘어. 문이 전부 닫히고 있어.
radio-storm-middle-2 =
    { $ship ->
        [kestrel] 문보다 빠르면 되지.
        [petrel] 큰 톱니를 지나 곧장 가거라. 길은 기억한단다.
       *[other] 더 좁은 우편함도 비집고 들어가 봤어요!
    }
radio-storm-boss-1 = 저게 심장이야. 어머니는 비 오는 하루를 바랐을 뿐인데.
radio-storm-boss-2 =
    { $ship ->
        [kestrel] 신호만 줘, 베스퍼. 이번만은 기다려 줄게.
        [petrel] 그 소원, 이뤄 주자꾸나. 자, 함께.
       *[other] 그럼 우리가 대신 배달해 드려요.
    }
radio-storm-boss-3 = 안녕, 엄마. 지금이야! 구름을 갈라!
radio-storm-end-1 = 비가 남쪽으로 흘러가. 집으로 가는 거야.
radio-storm-end-2 =
    { $ship ->
        [kestrel] 눈에 빗물이 들어갔어. 그뿐이야.
        [petrel] 내일은 맑음. 이제야, 맑음이로구먼.
       *[other] 서명 받고, 도장 찍고, 배달 완료!
    }

radio-zenith-start-1 = 왔구나! 폭풍도 명령도 없어. 하늘 끝까지 시합이야.
radio-zenith-start-2 =
    { $ship ->
        [kestrel] 그 말을 1년 기다렸어.
        [petrel] 이 나이에? 모자 단단히 잡으렴.
       *[other] 쉬는 날에요? 좋고말고요!
    }
radio-zenith-middle-1 = 아래를 봐. 저 초록 점이 우리 마을이야!
radio-zenith-middle-2 =
    { $ship ->
        [kestrel] 멋지군. 그래도 한눈은 안 팔아.
        [petrel] 가벼운 소나기. 내 예보대로구먼.
       *[other] 저긴 우리 골짜기예요! 밭이 돌아왔어요!
    }
radio-zenith-boss-1 = 그냥 재미로 나는 건 처음이야. 이번엔 전력으로 갈게.
radio-zenith-boss-2 =
    { $ship ->
        [kestrel] 잘됐군. 겸손한 척도 밑천이 떨어진 참이야.
        [petrel] 어디 보자꾸나. 이 늙은이한테 새 재주를 보여 다오.
       *[other] 진 사람이 일주일 동안 우편물 분류하기!
    }
radio-zenith-end-1 = 내가 졌어. 내일도 같은 시간?
radio-zenith-end-2 =
    { $ship ->
        [kestrel] 더 빠른 기체로 와.
        [petrel] 날씨가 허락하면.
       *[other] 비가 오나 눈이 오나요!
    }
