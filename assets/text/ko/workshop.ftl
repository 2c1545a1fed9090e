play = 재생
pause = 멈춤
slower = 느리게
faster = 빠르게
take-over = 직접 조종
tick = { $tick }틱
viewer-keys = K 멈춤  ·  , . 한 틱씩  ·  J L 탐색  ·  - = 속도  ·  T 직접 조종

faults-title = 콘텐츠에 오류가 있어 마지막 정상본을 유지합니다.
faults-stopped = 한도를 넘은 요소를 빼고 게임을 계속합니다.
faults-more = 외 { $count }건. 전체 목록은 `cloudbreak check`
reloaded = 다시 불러왔습니다
