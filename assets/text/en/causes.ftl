## The details under a notice. The command line prints the English ones too.
## Most are clauses that others take in as $cause, so they have no capital and no full stop.

cause-in-file = { $file }: { $cause }
cause-lines =
    { $first }
    { $next }
cause-on-line = line { $line }: { $cause }

## The disk

cause-disk-full = the disk is full
cause-not-allowed = permission is denied
cause-read-only = it is marked as read-only
cause-no-such-file = there is no such file or folder
cause-not-a-file = it is not an ordinary file
cause-not-a-folder = a file is in the place of a folder
cause-cannot-save = can't save here: { $cause }
cause-cannot-read = this file can't be read: { $cause }
cause-set-aside = { $cause }; it was set aside as { $file }
cause-not-set-aside = { $cause }; it could not be set aside: { $error }
cause-has-twin = to remove it for good, delete its .bak twin as well
cause-replays-restored = replays restored: { $count }; to remove one for good, delete its .bak twin as well
cause-replay-first = the replay of the last run has to be saved first
cause-crash-log = this log of a crash is in { $folder }
cause-no-clipboard = the clipboard can't be reached

## Stored files

cause-newer = this is from a newer Cloudbreak ({ $version }); update the game to open it
cause-bad-record = its text is faulty at line { $line }, column { $column }
cause-no-version = its `version` is missing, or is not a whole number such as 1
cause-no-settings = it holds no settings
cause-not-a-setting = expected a name, `=` and a value
cause-unknown = `{ $name }` is not known
cause-unknown-but-near = `{ $name }` is not known; did you mean `{ $near }`?
cause-bad-setting = `{ $name }` must be { $allowed }; { $value } is used instead
# These are what it calls $allowed.
allowed-number = a whole number from { $least } to { $most }
allowed-flag = true or false
allowed-list = a list of names in quotes
allowed-language = "auto", or a language such as "en" or "zh-cn"
allowed-name = up to 10 characters in quotes
allowed-livery = "", or the id of a livery that medals have opened
allowed-key = a key such as "KeyX", "Space" or "ShiftLeft"
allowed-button = a button such as "South" or "RightTrigger"

## Replays

cause-not-a-replay = this is not a Cloudbreak replay
cause-replay-cut-short = this replay is cut short
cause-replay-damaged = this replay is damaged or has been altered
cause-replay-header = this replay's header is faulty: { $cause }
cause-replay-recording = this replay's recording is faulty
cause-replay-too-large = this replay is larger than the limit of { $megabytes } MB
cause-replay-unpacks-too-large = this replay unpacks to more than the limit of { $megabytes } MB
cause-replay-too-long = this replay is longer than the limit of { $hours } hours
cause-run-too-long = the run is too long or too large for a replay ({ $hours } hours at most)
cause-replay-content = the content in this replay is faulty: { $cause }
cause-replay-not-started = this replay can't be started: { $cause }
cause-replay-ends-early = the replay ends before tick { $tick }
cause-replay-differs = it goes another way by tick { $tick }
cause-no-such-run = this run can't be started: { $cause }

## Links, and what they fetch

cause-link-too-long = this link is longer than the limit of { $kilobytes } KB
cause-link-twice = `{ $key }` is given twice
cause-link-number = `{ $key }` must be a whole number, such as 7
cause-link-flag = `{ $key }` must be `true` or `false`
cause-link-tick = `tick` goes only with a replay
cause-link-needs-mode = `{ $key }` needs a `mode`
cause-link-not-with-mission = `{ $key }` doesn't go with a mission
cause-link-not-with-replay = `{ $key }` doesn't go with a replay
cause-link-cut-short = the run in this link is cut short or has been altered
cause-link-other-content = this run was flown with content that this Cloudbreak doesn't have; update the game to open it
cause-only-page-fetches = only the web page fetches files; download { $url }
cause-not-fetched = it can't be fetched: the site is out of reach, or doesn't let other pages read its files
cause-server-answered = the server answered { $value }
cause-file-too-large = this file is larger than the limit of { $value } MB

## Zips

cause-zip-damaged = this zip is damaged: { $cause }
cause-zip-too-large = this holds more than the limit of { $megabytes } MB or { $files } files
cause-zip-no-data = this zip holds no settings, scores, progress or replays
cause-zip-nothing = this zip holds no settings, scores, progress or replays, and no mod: { $cause }
cause-not-a-mod = this can't be used as a mod: { $cause }

## Graphics. $driver is Vulkan, Gl, Dx12 or Metal.

cause-no-first-picture = The last launch ended before its first picture, under { $driver }. To try that again, delete { $file }
cause-device-lost = { $driver }: the device was lost
cause-device-memory = { $driver }: it ran out of memory
cause-device-error = { $driver }: it reported an error
