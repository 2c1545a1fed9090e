## The authors' tools. A file of this name needs no translation.

loop = Loop
loop-end = Loop to
loop-off = No loop
shelter = Unhurt
next-bookmark = Mark ›
last-bookmark = ‹ Mark
timeline-keys = K pauses  ·  , . step  ·  J L seek  ·  - = speed  ·  [ ] marks  ·  O loops  ·  I unhurt
pattern-keys = K pauses  ·  , . step  ·  - = speed  ·  arrows set the rank  ·  R restarts
rank = rank { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
shots-alive = { $count } shots
debug-fps = { $value } frames a second
debug-enemies = enemies: { $value }
debug-shots = shots: { $value }
debug-tests = { $value } collision tests a step
debug-kills = Kills
debug-fired = Shots fired
plot-safe-spot = Safe spot
plot-shots = Enemy shots on screen (most: { $most })
plot-danger = Danger: the part of the lower field that is about to be hit (most: { $most }%)
