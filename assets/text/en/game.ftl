## Modes, stages and difficulties. Each id is the kind, a dash, and the file's name.

mode-classic = Classic
mode-classic-about = Drag your plane. It fires by itself.
mode-campaign = Campaign
mode-campaign-about = Climb through the cloud sea, and face the Albatross.
mode-canyon = Canyon
mode-canyon-about = One button. Thread the trunks.
stage-dawn = Dawn over the Cloud Sea
boss-albatross = The Albatross is coming
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-storm = Storm

## Menus

continue = Continue
continue-about = { $mode }, { $time } in, score { $score }
scores = Scores
replays = Replays
settings = Settings
quit = Quit
back = Back
fly = Fly
stage = Stage
difficulty = Difficulty
cleared = Cleared
page = { $page } of { $pages }
no-scores = No scores yet. Go and set one.
no-replays = No replays yet. Every run you fly is kept here.
unranked = no record
on = On
off = Off
percent = { $value }%
music-volume = Music
sound-volume = Sound
dead-zone = Stick dead zone
fullscreen = Full screen
shake = Screen shake

## In a run

score = Score
best = Best
time = Time
distance = Distance
metres = { $value } m
controls = Controls
help-grab = Drag the plane, or steer with the arrow keys, WASD or a stick.
help-relative = Steer with the mouse, a finger, the arrow keys, WASD or a stick. Hold Shift or a bumper to fly slowly.
help-tap = Tap, click, or press Space to climb.
help-pause = Esc, P or Start pauses.
ready = Get ready
paused = Paused
resume = Resume
restart = Restart
to-title = Title screen
run-is-saved = This run is saved. Continue it from the title screen.
game-over = Game over
stage-clear = Stage clear
new-best = New best!
no-record = This run sets no record.
again = Fly again
again-hint = Click anywhere, or press Enter.
new-course = New course
watch = Watch replay
medal-bronze = Bronze medal
medal-silver = Silver medal
medal-gold = Gold medal
medal-storm = Storm medal
next-medal = Next medal at { $score }
practice = Practice
autopilot = Autopilot

## The replay viewer, the timeline and the pattern viewer

play = Play
pause = Pause
take-over = Take over
slower = Slow
faster = Fast
loop = Loop
loop-off = No loop
loop-end = Loop to
shelter = Unhurt
next-bookmark = Mark ›
last-bookmark = ‹ Mark
tick = tick { $tick }
viewer-keys = K pauses  ·  , . step  ·  J L seek  ·  - = speed  ·  T takes over
timeline-keys = K pauses  ·  , . step  ·  J L seek  ·  - = speed  ·  [ ] marks  ·  O loops  ·  I unhurt
pattern-keys = K pauses  ·  , . step  ·  - = speed  ·  arrows set the rank  ·  R restarts
rank = rank { $value }
shots-alive = { $count } shots
faults-title = Content has faults. The last good content stays.
faults-stopped = A pattern passed a limit. The game goes on without it.
faults-more = and { $count } more; `cloudbreak check` lists them all
reloaded = Reloaded
debug-fps = { $value } frames a second
debug-enemies = { $value } enemies
debug-shots = { $value } shots
debug-tests = { $value } collision tests a step
debug-kills = Kills
debug-fired = Shots fired
plot-shots = Enemy shots on screen (most: { $most })
plot-danger = Danger: the part of the lower field that is about to be hit (most: { $most }%)

## Notices

notice-newer = { $file } is from a newer Cloudbreak, and was left alone.
notice-unreadable = { $file } can't be read, and was left alone.
notice-restored = { $file } was damaged. Its last good copy is used.
notice-damaged = { $file } was damaged, and has been set aside.
notice-unsaved = Nothing can be saved. The game goes on.
notice-setting = A setting in { $file } was ignored.
notice-failed = That can't be opened.

## The first stage's lessons. $device is mouse, keyboard, touch or gamepad; $break and $focus name the player's keys or buttons.

teach-move = { $device ->
    [touch] Drag anywhere to fly.
    [gamepad] Fly with the stick.
    [keyboard] Fly with the arrow keys.
   *[mouse] Move the mouse to fly.
} Your guns fire by themselves.
teach-focus = Only the bright dot can be hit. { $device ->
    [touch] Drag gently to thread the gaps.
    [mouse] Hold the right button to fly slowly.
   *[other] Hold { $focus } to fly slowly.
}
teach-graze = Fly close to shots, and kill up close, to fill the Break meter.
teach-break = { $device ->
    [touch] Tap the sun, or a second finger,
    [mouse] Click
   *[other] Press { $break }
} to Break: the ring turns shots into score.
teach-chain = Keep hitting enemies to build the chain. It multiplies every score.
