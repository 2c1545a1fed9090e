cause-in-file = { $file }：{ $cause }
cause-lines =
    { $first }
    { $next }
cause-on-line = 第 { $line } 行：{ $cause }

cause-disk-full = 磁盘已满
cause-not-allowed = 没有权限
cause-read-only = 已被设为只读
cause-no-such-file = 文件或文件夹不存在
cause-not-a-file = 不是普通文件
cause-not-a-folder = 本应是文件夹的位置被文件占用
cause-cannot-save = 无法保存到此处：{ $cause }
cause-cannot-read = 无法读取此文件：{ $cause }
cause-set-aside = { $cause }；已改名为 { $file } 保留
cause-not-set-aside = { $cause }；且无法改名保留：{ $error }
cause-has-twin = 如需彻底删除，请一并删除同名的 .bak 文件
cause-replays-restored = 已恢复 { $count } 段回放；如需彻底删除，请一并删除同名的 .bak 文件
cause-replay-first = 需要先保存上一局的回放
cause-crash-log = 这份崩溃日志位于 { $folder }
cause-no-clipboard = 无法访问剪贴板

cause-newer = 来自较新版本的 Cloudbreak（{ $version }）；请更新游戏后再打开
cause-bad-record = 第 { $line } 行第 { $column } 列的文本有误
cause-no-version = 缺少 `version`，或其值不是整数（如 1）
cause-no-settings = 其中没有任何设置
cause-not-a-setting = 格式应为名称、`=` 和值
cause-unknown = 无法识别 `{ $name }`
cause-unknown-but-near = 无法识别 `{ $name }`；是不是 `{ $near }`？
cause-bad-setting = `{ $name }` 应为：{ $allowed }；已改用 { $value }
allowed-number = { $least } 到 { $most } 的整数
allowed-flag = true 或 false
allowed-list = 名称列表，每个名称都加引号
allowed-language = "auto"，或 "en"、"zh-cn" 等语言代码
allowed-name = 加引号的文本，最多 10 个字符
allowed-livery = ""，或已用奖章解锁的涂装 ID
allowed-key = "KeyX"、"Space"、"ShiftLeft" 等按键名
allowed-button = "South"、"RightTrigger" 等按钮名

cause-not-a-replay = 这不是 Cloudbreak 的回放
cause-replay-cut-short = 回放不完整
cause-replay-damaged = 回放已损坏或被修改过
cause-replay-header = 回放的文件头有误：{ $cause }
cause-replay-recording = 回放的操作记录有误
cause-replay-too-large = 回放超过了 { $megabytes } MB 的上限
cause-replay-unpacks-too-large = 回放解压后超过了 { $megabytes } MB 的上限
cause-replay-too-long = 回放超过了 { $hours } 小时的上限
cause-run-too-long = 本局太长或数据太大，无法存为回放（最长 { $hours } 小时）
cause-replay-content = 回放中的游戏内容有误：{ $cause }
cause-replay-not-started = 无法播放回放：{ $cause }
cause-replay-ends-early = 回放在第 { $tick } 帧之前就结束了
cause-replay-differs = 到第 { $tick } 帧时已与录制不符
cause-no-such-run = 无法开始这一局：{ $cause }

cause-link-too-long = 链接超过了 { $kilobytes } KB 的上限
cause-link-twice = `{ $key }` 出现了两次
cause-link-number = `{ $key }` 必须是整数，如 7
cause-link-flag = `{ $key }` 必须是 `true` 或 `false`
cause-link-tick = `tick` 只能用于回放
cause-link-needs-mode = `{ $key }` 需要同时指定 `mode`
cause-link-not-with-mission = `{ $key }` 不能用于任务
cause-link-not-with-replay = `{ $key }` 不能用于回放
cause-link-cut-short = 链接中的记录不完整或被修改过
cause-link-other-content = 这一局用到了当前 Cloudbreak 没有的内容；请更新游戏后再打开
cause-only-page-fetches = 只有网页版能在线获取文件；请自行下载 { $url }
cause-not-fetched = 无法获取：连不上该网站，或该网站不允许其他网页读取其文件
cause-server-answered = 服务器返回了 { $value }
cause-file-too-large = 文件超过了 { $value } MB 的上限

cause-zip-damaged = 压缩包已损坏：{ $cause }
cause-zip-too-large = 内容超过了 { $megabytes } MB 或 { $files } 个文件的上限
cause-zip-no-data = 压缩包里没有设置、成绩、进度或回放
cause-zip-nothing = 压缩包里没有设置、成绩、进度或回放，也没有模组：{ $cause }
cause-not-a-mod = 无法用作模组：{ $cause }

cause-no-first-picture = 上次使用 { $driver } 启动时，未显示画面就退出了。如需再试，请删除 { $file }
cause-device-lost = { $driver }：设备已丢失
cause-device-memory = { $driver }：内存不足
cause-device-error = { $driver }：报告了错误
