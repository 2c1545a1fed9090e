# The missions that teach a technique.

mission-streaming = Streaming
mission-streaming-about = Aimed shots fly to where you were. Tap a little to one side, wait, and tap again: the whole stream misses. Turn round when it pauses, and fly as little as you can.
m-streaming-tap = They aim at where I am. One small tap, and they all miss.
m-streaming-more = More guns, same trick. Keep tapping the same way.
m-streaming-exam = Four Streams

mission-focus = Small Steps
mission-focus-about = Only the bright dot on your plane can be hit, so gaps are wider than they look. Focus to slow down, watch the dot, and slip through each ring with one small step.
m-focus-low = Rings spread as they fall. The gaps are widest down low.
m-focus-exam = Ripples

mission-point-blank = Point Blank
mission-point-blank-about = Blue Flame is fiercest up close, and a gun that you are near holds its fire. Boats can't ram you: fly right up to each one. Close kills build the chain.
m-point-blank-close = Right up to them! They can't fire when I'm this close.
m-point-blank-anchor = These won't come to me. Round the fan, and in!

mission-grazing = Grazing
mission-grazing-about = A shot that passes near you is a graze: it fills the Break and builds the chain. Step just aside from each string of beads, and stay there while it goes by.
m-grazing-beside = A string never bends. Half a wing aside is enough.
m-grazing-between = Sit between two strings, and graze both!
m-grazing-exam = Bead Curtain

mission-lanes = Reading Lanes
mission-lanes-about = Look at the spaces, not the shots. The rain falls in lanes, and some of them close. Look up the field, pick one that stays open, and be in it before it arrives.
m-lanes-follow = Pick one lane, and follow it as it winds.
m-lanes-ahead = Some of these close! Look up, and change lanes between showers.
m-lanes-winding = Winding Lanes
m-lanes-closing = Dead Ends
m-lanes-exam = The Maze

mission-odd-even = Odd and Even
mission-odd-even-about = An aimed fan with an odd count has a shot meant for you: step aside. One with an even count has a gap there: hold still. Here red darts are odd, and violet rings are even.
m-odd-even-even = Violet rings pass on both sides. Hold still!
m-odd-even-odd = Red darts come straight at me. One step, and stop.
m-odd-even-exam = Stop and Go

mission-break-timing = Hold the Break
mission-break-timing-about = The Break refills by itself here, but slowly. Each great firework bursts more than once: wait for its last burst, when the sky is thickest, and Break then. Dodge the small ones.
m-break-timing-wait = Not yet... The gold stars will burst again. Wait for it!
m-break-timing-small = No gold in that one. Dodge it, and save the Break.

mission-cutback = Cutting Back
mission-cutback-about = Streaming ends at the wall. Before you reach it, dash on a little: that tears a gap in the stream. Then turn, slip back through the gap, and stream the other way.
m-cutback-pause = It stops for breath. That's my gap: cut back through it.
m-cutback-dash = No more pauses. Dash to tear a gap, then turn back!
m-cutback-pauses = Catch Your Breath
m-cutback-endless = No Pause
m-cutback-exam = The Narrows

mission-laser-lines = Thin Lines
mission-laser-lines-about = A laser shows as a thin, harmless line before it burns, and it never aims again. Cross lines freely while they are thin, find the space between them, and stop there.
m-laser-lines-line = A thin line can't hurt me. Step off it before it burns.
m-laser-lines-next = Settle between the lines, and don't cross one late.
m-laser-lines-exam = Cat's Cradle

mission-priority = Leader First
mission-priority-about = The escorts are armoured, and their fire grows the longer they stay. Their gold leader is frail, and the whole flight falls with it. Find it, get under it, and shoot it first.
m-priority-gold = Never mind the escorts. The gold one holds them together.
m-priority-two = Two flights! The one that came first is the angrier.

mission-herding = Herding Fire
mission-herding-about = The flying boat aims once, as its glow ends, and then floods that line. Be off to one side when it aims. Then slip back, and shoot the gold balloons from the clear side.
m-herding-lure = It's glowing. Lead it away from the balloon, then double back.
m-herding-twice = Two guns now. Send both into the same corner.
m-herding-one = The Lure
m-herding-wide = High Water
m-herding-exam = Twin Torrents

mission-macro-dodging = The Long Way Round
mission-macro-dodging-about = Some clumps are too thick to thread. Watch the whole field, let go of focus, and fly round each one early, at full speed, toward the side with more room.
m-macro-dodging-round = No way through that. Go round it, and go early!
m-macro-dodging-room = Make for the open sky, not the corner.
m-macro-dodging-exam = Star Clusters

mission-spiral = Ride the Spiral
mission-spiral-about = Don't cross a spiral's arms: travel with them. Pick the space between two and keep pace as it turns, all the way round if need be. Nearer the hub, the way is shorter.
m-spiral-with = Stay between two arms, and swing with them.
m-spiral-round = It isn't turning back. Move in, and follow it right round!
m-spiral-swing = Pendulum
m-spiral-turn = Full Circle
m-spiral-exam = There and Back

mission-speed-kill = Quick Draw
mission-speed-kill-about = Each governor winds up for two seconds, and then fills the sky. Shoot it down first and there is nothing to dodge. The next wave comes at once, so be under it as it arrives.
m-speed-kill-first = It's winding up. Down it before it fires!
m-speed-kill-row = They come in order. Sweep along the row.
m-speed-kill-exam = The Warden's Clock

mission-chaining = Unbroken
mission-chaining-about = Here the chain ends at a hit, or after one second in which you hit and graze nothing. Between flocks, keep it alive on an airship or a passing shot. Close kills add the most.
m-chaining-bridge = Spare the airship a little. It bridges the gap between flocks.
m-chaining-graze = Nothing in my sights? A graze keeps the chain alive too.
