## The coach

coach = Coach
coach-looking = Finding that moment…
why-terrain = You flew into the scenery.
why-rammed = That was a plane, and not a shot: you flew into each other.
why-sudden = It appeared right where you were, so keep off the places that things come from.
# Seconds have one decimal, as in 1.5.
why-laser = That laser showed as a thin line for { $value } seconds before it burned.
why-cornered = You were cornered against the side, with only one way left to go.
why-break-ready = Your Break was ready, with { $value } shots close round you.
why-aimed = That shot was aimed at you, so a step aside once it is fired sends it wide.
why-curved = That shot turned after it was fired, so its first heading misled you.
why-flew-into = You flew into that shot: it would have missed where you were half a second before.
why-kept-still = You kept still in the path of a shot that was fired { $value } seconds before.
why-in-view = That shot had been on its way for { $value } seconds.
way-out = { $value ->
    [0] A way out: the ghost holds one course.
    [one] A way out: the ghost changes course once.
   *[other] A way out: the ghost changes course { $value } times.
}
way-by-break = No way through was found: only a Break would have saved you.
way-by-taps = A way out: the ghost taps at each dip in its line.
no-way-out = No way out was found from this close.
your-path = You
hit-here = Hit here
try-it = Try it yourself
go = Go
try-first = Steer, or press Go. Follow the line, or find your own way.
try-clear = Through! Once more?
try-broke = The Break saved you. Now try without it.
try-hit = Hit. Try again.

## Drills

drills = Drills
drills-about = Two minutes of the moments where you are hit most. Each gets faster as you win it.
drills-none-due = Nothing is due today. Each drill comes back on its day, or you can fly them early.
drills-done = Session over, with { $count } won at full speed. Each drill comes back on a later day.
no-drills = No drills yet. The moments where you are hit come here when a run ends.
start-drills = Start
drill-hits = Hits here: { $count }
drill-returns = back on { $day }
drill-status = { $drill } · speed { $speed }% · { $time } left
drill-first = Get through with no hit and no Break.
drill-faster = Through! Now faster.
drill-won = Won at full speed! Here is the next.
drill-left = That one comes back tomorrow. Here is the next.

## The book of attacks, and practice

book = Attacks
attack-counts = Clean: { $wins } of { $tries }
not-at-this-level = At another difficulty
clean-win = Clean win
attack-won = Won, but not cleanly
attack-lost = Not this time
chart = Chart
where-runs-end = Where runs end
no-ends = No run of the campaign has ended at this difficulty yet.
earlier-runs = Earlier runs: { $count }
recent-runs = Latest runs: { $count }
most-runs-end = { $count } of your latest runs ended at: { $place }
usual-power = Usual power
power-level = Power { $value }
speed-percent = Speed { $value }%
