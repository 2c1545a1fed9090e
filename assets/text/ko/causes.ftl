cause-in-file = { $file }: { $cause }
cause-lines =
    { $first }
    { $next }
cause-on-line = { $line }행: { $cause }

cause-disk-full = 디스크가 가득 찼습니다
cause-not-allowed = 권한이 없습니다
cause-read-only = 읽기 전용입니다
cause-no-such-file = 파일이나 폴더가 없습니다
cause-not-a-file = 일반 파일이 아닙니다
cause-not-a-folder = 폴더가 있을 자리에 파일이 있습니다
cause-cannot-save = 여기에 저장할 수 없습니다: { $cause }
cause-cannot-read = 파일을 읽을 수 없습니다: { $cause }
cause-set-aside = { $cause }. { $file } 파일로 따로 보관했습니다
cause-not-set-aside = { $cause }. 따로 보관하지 못했습니다: { $error }
cause-has-twin = 완전히 지우려면 .bak 사본도 삭제하세요
cause-replays-restored = 리플레이 { $count }개를 복구했습니다. 완전히 지우려면 .bak 사본도 삭제하세요
cause-replay-first = 직전 플레이의 리플레이부터 저장해야 합니다
cause-crash-log = 이 오류 로그는 { $folder } 폴더에 있습니다
cause-no-clipboard = 클립보드를 쓸 수 없습니다

cause-newer = 더 새로운 Cloudbreak({ $version })에서 만든 것입니다. 열려면 게임을 업데이트하세요
cause-bad-record = { $line }행 { $column }열에 오류가 있습니다
cause-no-version = `version` 값이 없거나 1 같은 정수가 아닙니다
cause-no-settings = 설정이 들어 있지 않습니다
cause-not-a-setting = 이름, `=`, 값 순서로 써야 합니다
cause-unknown = `{ $name }` 항목을 알 수 없습니다
cause-unknown-but-near = `{ $name }` 항목을 알 수 없습니다. 혹시 `{ $near }` 아닌가요?
cause-bad-setting = `{ $name }` 허용값: { $allowed }. 대신 { $value } 값을 씁니다
allowed-number = { $least }부터 { $most }까지의 정수
allowed-flag = true 또는 false
allowed-list = 따옴표로 감싼 이름의 목록
allowed-language = "auto" 또는 "en", "zh-cn" 같은 언어
allowed-name = 따옴표로 감싼 10자 이내의 글자
allowed-livery = "" 또는 메달로 해금한 도색의 id
allowed-key = "KeyX", "Space", "ShiftLeft" 같은 키
allowed-button = "South", "RightTrigger" 같은 버튼

cause-not-a-replay = Cloudbreak 리플레이가 아닙니다
cause-replay-cut-short = 리플레이가 중간에 잘렸습니다
cause-replay-damaged = 리플레이가 손상되었거나 변경되었습니다
cause-replay-header = 리플레이 헤더에 오류가 있습니다: { $cause }
cause-replay-recording = 리플레이 기록에 오류가 있습니다
cause-replay-too-large = 리플레이가 { $megabytes }MB 한도를 넘습니다
cause-replay-unpacks-too-large = 리플레이의 압축을 풀면 { $megabytes }MB 한도를 넘습니다
cause-replay-too-long = 리플레이가 { $hours }시간 한도를 넘습니다
cause-run-too-long = 리플레이로 남기기에는 너무 길거나 큽니다(최대 { $hours }시간)
cause-replay-content = 리플레이의 콘텐츠에 오류가 있습니다: { $cause }
cause-replay-not-started = 리플레이를 시작할 수 없습니다: { $cause }
cause-replay-ends-early = 리플레이가 { $tick }틱 전에 끝납니다
cause-replay-differs = 늦어도 { $tick }틱부터 기록과 어긋납니다
cause-no-such-run = 플레이를 시작할 수 없습니다: { $cause }

cause-link-too-long = 링크가 { $kilobytes }KB 한도를 넘습니다
cause-link-twice = `{ $key }` 값이 두 번 나옵니다
cause-link-number = `{ $key }` 값은 7 같은 정수여야 합니다
cause-link-flag = `{ $key }` 값은 `true` 또는 `false`여야 합니다
cause-link-tick = `tick` 값은 리플레이에만 씁니다
cause-link-needs-mode = `{ $key }` 값에는 `mode`가 필요합니다
cause-link-not-with-mission = `{ $key }` 값은 미션에 쓸 수 없습니다
cause-link-not-with-replay = `{ $key }` 값은 리플레이에 쓸 수 없습니다
cause-link-cut-short = 링크에 담긴 플레이가 잘렸거나 변경되었습니다
cause-link-other-content = 이 Cloudbreak에 없는 콘텐츠를 쓴 플레이입니다. 열려면 게임을 업데이트하세요
cause-only-page-fetches = 웹 버전만 파일을 받아 옵니다. 직접 내려받으세요: { $url }
cause-not-fetched = 받아 올 수 없습니다. 사이트에 연결되지 않거나, 사이트가 다른 페이지의 파일 접근을 막고 있습니다
cause-server-answered = 서버 응답: { $value }
cause-file-too-large = 파일이 { $value }MB 한도를 넘습니다

cause-zip-damaged = zip 파일이 손상되었습니다: { $cause }
cause-zip-too-large = { $megabytes }MB 또는 파일 { $files }개 한도를 넘습니다
cause-zip-no-data = zip 파일에 설정, 점수, 진행도, 리플레이가 하나도 없습니다
cause-zip-nothing = zip 파일에 설정, 점수, 진행도, 리플레이, MOD가 하나도 없습니다: { $cause }
cause-not-a-mod = MOD로 쓸 수 없습니다: { $cause }

cause-no-first-picture = 지난번 { $driver } 실행이 첫 화면 전에 끝났습니다. 다시 시도하려면 { $file } 파일을 삭제하세요
cause-device-lost = { $driver }: 장치 연결이 끊겼습니다
cause-device-memory = { $driver }: 메모리가 부족합니다
cause-device-error = { $driver }: 오류가 발생했습니다
