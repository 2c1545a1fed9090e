coach = 코치
coach-looking = 그 순간을 찾는 중…
why-terrain = 지형에 부딪혔습니다.
why-rammed = 탄이 아니라 적기였습니다. 서로 부딪혔습니다.
why-sudden = 있던 자리에서 바로 나타났습니다. 적이나 탄이 나오는 곳은 피하세요.
why-laser = 그 레이저는 발사 전 { $value }초 동안 가는 예고선으로 보였습니다.
why-cornered = 가장자리에 몰려서 피할 곳이 한쪽뿐이었습니다.
why-break-ready = 주변에 탄이 { $value }발 있었고, 브레이크를 쓸 수 있었습니다.
why-aimed = 조준탄이었습니다. 발사된 뒤에 살짝만 비키면 빗나갑니다.
why-curved = 발사된 뒤에 휘는 탄이었습니다. 처음 방향에 속았습니다.
why-flew-into = 탄에 뛰어들었습니다. 0.5초 전 자리에 있었다면 맞지 않았습니다.
why-kept-still = { $value }초 전에 발사된 탄의 길목에 가만히 있었습니다.
why-in-view = 그 탄은 { $value }초 전부터 날아오고 있었습니다.
way-out = { $value ->
    [0] 활로: 고스트는 방향을 바꾸지 않습니다.
   *[other] 활로: 고스트는 방향을 { $value }번 바꿉니다.
}
way-by-break = 활로를 찾지 못했습니다. 브레이크만이 살길이었습니다.
way-by-taps = 활로: 고스트는 선이 내려앉는 곳마다 탭합니다.
no-way-out = 이렇게 가까이에서는 활로를 찾지 못했습니다.
your-path = 나
hit-here = 피탄 지점
try-it = 직접 해 보기
go = 출발
try-first = 움직이거나 ‘출발’을 누르세요. 선은 참고용입니다.
try-clear = 돌파! 한 번 더?
try-broke = 브레이크로 살았습니다. 이번엔 없이 해 보세요.
try-hit = 피탄. 다시 도전!

drills = 특훈
drills-about = 자주 맞는 순간만 모아 2분간 연습합니다. 성공할수록 빨라집니다.
drills-none-due = 오늘 할 특훈은 없습니다. 날짜가 되면 다시 나오며, 미리 해도 됩니다.
drills-done = 특훈 끝. 정상 속도로 { $count }개 성공했습니다. 각 특훈은 나중에 다시 나옵니다.
no-drills = 아직 특훈이 없습니다. 플레이가 끝나면 피탄한 순간이 여기에 모입니다.
start-drills = 시작
drill-hits = 피탄 { $count }회
drill-returns = { $day }에 복습
drill-status = { $drill } · 속도 { $speed }% · { $time } 남음
drill-first = 노미스, 노브레이크로 돌파하세요.
drill-faster = 돌파! 이번엔 더 빠르게.
drill-won = 정상 속도로 성공! 다음으로 갑니다.
drill-left = 이건 내일 다시 합니다. 다음으로 갑니다.

book = 패턴 도감
attack-counts = 퍼펙트 { $wins } / { $tries }
not-at-this-level = 다른 난이도 전용
clean-win = 퍼펙트
attack-won = 돌파, 퍼펙트는 실패
attack-lost = 아쉽게 실패
chart = 통계
where-runs-end = 플레이가 끝난 곳
no-ends = 이 난이도의 캠페인 기록이 아직 없습니다.
earlier-runs = 이전 플레이 { $count }회
recent-runs = 최근 플레이 { $count }회
most-runs-end = 최근 플레이 중 { $count }회가 끝난 곳: { $place }
usual-power = 기본 파워
power-level = 파워 { $value }
speed-percent = 속도 { $value }%
