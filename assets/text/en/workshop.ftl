## The replay viewer

play = Play
pause = Pause
slower = Slow
faster = Fast
take-over = Take over
tick = tick { $tick }
viewer-keys = K pauses  ·  , . step  ·  J L seek  ·  - = speed  ·  T takes over

## A mod's faults

faults-title = Content has faults. The last good content stays.
faults-stopped = Something passed a limit. The game goes on without it.
faults-more = and { $count } more; `cloudbreak check` lists them all
reloaded = Reloaded
