## Liveries and tunes

reward-ember = Ember
reward-jade = Jade
reward-rose = Rose
reward-violet = Violet
reward-frost = Frost
reward-midnight = Midnight
reward-scarlet = Scarlet
reward-gold = Gold
music-title = Cloudbreak
music-boss = The first boss
music-rival = The rival
music-ending = The ending
music-classic = { mode-classic }
music-canyon = { mode-canyon }
music-dawn = { stage-dawn }
music-sea = { stage-sea }
music-sea-boss = { stage-sea }: the boss
music-ridge = { stage-ridge }
music-ridge-boss = { stage-ridge }: the boss
music-dusk = { stage-dusk }
music-dusk-boss = { stage-dusk }: the boss
music-aurora = { stage-aurora }
music-aurora-boss = { stage-aurora }: the boss
music-storm = { stage-storm }
music-storm-boss = { stage-storm }: the boss
music-zenith = { stage-zenith }
music-zenith-boss = { stage-zenith }: the boss

## Medals

medals = Medals
medal-count = Medals in all: { $count }
medals-needed = Medals needed: { $count }
medal-cleared = Cleared
medal-secret = Secret
medal-attacks = Every attack
medal-untouched = Untouched
medal-all-down = All shot down
medals-won = New medals: { $count }
medals-won-and-opened = New medals: { $count }. Now open: { $what }
not-reached = Not reached yet
liveries = Liveries
own-colours = Own colours
in-use = In use
music-room = Music room
playing = Playing
opens-missions = missions
opens-livery = a livery
opens-music = tunes
list-gap = { ", " }

## The next goal, on the results

# $count is of medals. $what is a list of opens-missions, opens-livery and opens-music.
goal-opens = { $count ->
    [one] One more medal opens
   *[other] { $count } more medals open
}: { $what }
goal-medal-cleared = Next medal: clear { $stage }.
goal-medal-secret = Next medal: find the paper plane in { $stage }. It glints.
goal-medal-attacks = Next medal: win every attack in { $stage } cleanly. Your best flight was { $count } short.
goal-medal-untouched = Next medal: fly { $stage } with no hit. Your best flight took { $count }.
goal-medal-all-down = Next medal: let no enemy get away in { $stage }. Your best flight let { $count } go.
goal-grade = Next star: { $needs }
goal-mission = All three stars. Next: { $mission }
goal-attack = Next goal: win it with no hit and no Break.
goal-attack-best = Next goal: beat your best for this attack, { $score }.
goal-tomorrow = Fly tomorrow's Daily, and your streak will be { $count }.
goal-today = Fly today's Daily, and your streak will be { $count }.
# $count is of points, here and in the next.
goal-best = Next goal: { $count } more would beat your best.
goal-course-medal = The next medal is { $count } away, at { $score }.
goal-score = Next goal: a score of { $score }.

## Missions

missions = Missions
mission = Mission
mission-won = Mission won
mission-lost = No star this time
next-mission = Next
need-win = Get through
need-score = Score { $value }
need-kills = Shoot down { $value }
need-grazes = { $value ->
    [one] Graze a shot
   *[other] Graze { $value } shots
}
need-broken = { $value ->
    [one] Break a shot
   *[other] Break { $value } shots
}
need-chain = Build a chain of { $value }
need-pickups = { $value ->
    [one] Take a pickup
   *[other] Take { $value } pickups
}
need-escort = Keep your friend at { $value }% or more
need-hits = { $value ->
    [0] Take no hit
    [one] Take one hit at most
   *[other] Take { $value } hits at most
}
need-breaks = { $value ->
    [0] Use no Break
    [one] Use one Break at most
   *[other] Use { $value } Breaks at most
}
need-time = { $value ->
    [one] Win within a second
   *[other] Win within { $value } seconds
}
need-travel = Fly no farther than { $value }
need-missed = { $value ->
    [0] Let none get away
   *[other] Let at most { $value } get away
}
figure-score = Score
figure-kills = Shot down
figure-grazes = Grazes
figure-broken = Broken
figure-chain = Chain
figure-pickups = Pickups
figure-escort = Friend
figure-hits = Hits
figure-breaks = Breaks
figure-time = Seconds
figure-travel = Flown
figure-missed = Got away
at-least = { $figure } { $value } (at least { $limit })
at-most = { $figure } { $value } (at most { $limit })
out-of = { $figure } { $value } / { $limit }

## Daily

first-try-counts = Your first try counts. Later ones are marked.
first-try = first try
first-try-later = first try, on a later day
day-title = Cloudbreak { $mode } { $day }
day-won = cleared in { $time }
day-lost = shot down at { $time }
day-unfinished = left at { $time }
streak = Streak: { $count }
# Seven short words, from Monday, with spaces between them.
weekdays = Mon Tue Wed Thu Fri Sat Sun
copy-result = Copy result
share-day = Copy the day's result
share-day-about = Your first try, with a link to the same sky
twist-night = Night flight
twist-night-about = It is dark, and you see only what is near. The fire is gentle.
twist-glass = Glass wings
twist-glass-about = Full power from the start, and only two hearts.
twist-sunburst = Sunburst
twist-sunburst-about = A Hard sky, but the Break refills in ten seconds.
twist-revenge = Last word
twist-revenge-about = Each enemy fires one last shot at you as it falls.
twist-overcast = Overcast
twist-overcast-about = There is no Break today. You have seven hearts instead.
twist-tempest = Storm warning
twist-tempest-about = The hardest sky, with full power and twelve hearts.
twist-close = Close quarters
twist-close-about = Blue Flame at full power: fiercest where it is most dangerous.
twist-squadron = Formation day
twist-squadron-about = Your wingmen trail you, and the Break refills in half a minute.
twist-last-heart = One life
twist-last-heart-about = An Easy sky, a Break that refills, and a single heart.
