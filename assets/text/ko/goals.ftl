reward-ember = 불씨
reward-jade = 비취
reward-rose = 장미
reward-violet = 제비꽃
reward-frost = 서리
reward-midnight = 한밤
reward-scarlet = 진홍
reward-gold = 황금
music-title = Cloudbreak
music-boss = 첫 번째 보스
music-rival = 라이벌
music-ending = 엔딩
music-classic = { mode-classic }
music-canyon = { mode-canyon }
music-dawn = { stage-dawn }
music-sea = { stage-sea }
music-sea-boss = { stage-sea }: 보스
music-ridge = { stage-ridge }
music-ridge-boss = { stage-ridge }: 보스
music-dusk = { stage-dusk }
music-dusk-boss = { stage-dusk }: 보스
music-aurora = { stage-aurora }
music-aurora-boss = { stage-aurora }: 보스
music-storm = { stage-storm }
music-storm-boss = { stage-storm }: 보스
music-zenith = { stage-zenith }
music-zenith-boss = { stage-zenith }: 보스

medals = 메달
medal-count = 모은 메달: { $count }개
medals-needed = 필요한 메달: { $count }개
medal-cleared = 클리어
medal-secret = 비밀
medal-attacks = 올 퍼펙트
medal-untouched = 노미스
medal-all-down = 완전 격추
medals-won = 새 메달 { $count }개
medals-won-and-opened = 새 메달 { $count }개. { $what } 해금!
not-reached = 미도달
liveries = 기체 도색
own-colours = 기본 색상
in-use = 사용 중
music-room = 음악실
playing = 재생 중
opens-missions = 미션
opens-livery = 도색
opens-music = 음악
list-gap = { ", " }

goal-opens = 메달 { $count }개를 더 모으면 { $what } 해금
goal-medal-cleared = 다음 메달: ‘{ $stage }’ 클리어.
goal-medal-secret = 다음 메달: ‘{ $stage }’에서 반짝이는 종이비행기 찾기.
goal-medal-attacks = 다음 메달: ‘{ $stage }’의 모든 패턴 퍼펙트. 최고 기록에서는 { $count }개가 모자랐습니다.
goal-medal-untouched = 다음 메달: ‘{ $stage }’ 노미스. 최고 기록은 피탄 { $count }회입니다.
goal-medal-all-down = 다음 메달: ‘{ $stage }’의 적을 모두 격추. 최고 기록에서는 { $count }기를 놓쳤습니다.
goal-grade = 다음 별: { $needs }
goal-mission = 별 세 개 달성. 다음: { $mission }
goal-attack = 다음 목표: 노미스, 노브레이크로 돌파.
goal-attack-best = 다음 목표: 이 패턴의 최고 기록 { $score }점 넘기.
goal-tomorrow = 내일도 데일리에 도전하면 { $count }일 연속입니다.
goal-today = 오늘의 데일리에 도전하면 { $count }일 연속입니다.
goal-best = 다음 목표: { $count }점만 더 내면 신기록.
goal-course-medal = 다음 메달({ $score }점)까지 { $count }점 남았습니다.
goal-score = 다음 목표: { $score }점.

missions = 미션
mission = 미션
mission-won = 미션 성공
mission-lost = 별 획득 실패
next-mission = 다음
need-win = 클리어
need-score = { $value }점 달성
need-kills = { $value }기 격추
need-grazes = 그레이즈 { $value }회
need-broken = 탄 { $value }발 소거
need-chain = { $value } 체인 달성
need-pickups = 아이템 { $value }개 획득
need-escort = 아군 내구도 { $value }% 이상 유지
need-hits = { $value ->
    [0] 노미스
   *[other] 피탄 { $value }회 이하
}
need-breaks = { $value ->
    [0] 노브레이크
   *[other] 브레이크 { $value }회 이하
}
need-time = { $value }초 안에 클리어
need-travel = 이동 거리 { $value } 이하
need-missed = { $value ->
    [0] 하나도 놓치지 않기
   *[other] 놓친 적 { $value }기 이하
}
figure-score = 점수
figure-kills = 격추
figure-grazes = 그레이즈
figure-broken = 탄 소거
figure-chain = 체인
figure-pickups = 아이템
figure-escort = 아군
figure-hits = 피탄
figure-breaks = 브레이크
figure-time = 시간(초)
figure-travel = 이동
figure-missed = 놓침
at-least = { $figure } { $value } ({ $limit } 이상)
at-most = { $figure } { $value } ({ $limit } 이하)
out-of = { $figure } { $value } / { $limit }

first-try-counts = 첫 도전이 정식 기록이며, 재도전은 따로 표시됩니다.
first-try = 첫 도전
first-try-later = 첫 도전(날짜 지남)
day-title = Cloudbreak { $mode } { $day }
day-won = { $time } 만에 클리어
day-lost = { $time }에 격추됨
day-unfinished = { $time }에 중단
streak = { $count }일 연속
weekdays = 월 화 수 목 금 토 일
copy-result = 결과 복사
share-day = 이날의 결과 복사
share-day-about = 첫 도전 결과, 그리고 같은 하늘로 가는 링크
twist-night = 야간 비행
twist-night-about = 어두워서 가까운 곳만 보입니다. 탄막은 순합니다.
twist-glass = 유리 날개
twist-glass-about = 처음부터 풀 파워, 하트는 단 두 개.
twist-sunburst = 햇살 폭발
twist-sunburst-about = 난이도는 어려움. 대신 브레이크가 10초면 찹니다.
twist-revenge = 최후의 한 발
twist-revenge-about = 모든 적이 격추되면서 반격탄을 한 발 쏩니다.
twist-overcast = 잔뜩 흐림
twist-overcast-about = 오늘은 브레이크가 없습니다. 대신 하트가 일곱 개.
twist-tempest = 폭풍 경보
twist-tempest-about = 가장 험한 하늘. 풀 파워에 하트는 열두 개.
twist-close = 근접전
twist-close-about = 풀 파워의 푸른 불꽃. 위험한 곳일수록 강합니다.
twist-squadron = 편대 비행의 날
twist-squadron-about = 윙맨이 뒤를 따르고, 브레이크가 30초면 찹니다.
twist-last-heart = 목숨은 하나
twist-last-heart-about = 난이도는 쉬움, 브레이크는 자동 충전, 하트는 단 하나.
