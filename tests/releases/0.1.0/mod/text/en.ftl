-sampler = Sampler
mode-sampler-arcade = { -sampler } Arcade
mode-sampler-arcade-about = Every rule of play
mode-sampler-swarm = { -sampler } Swarm
mode-sampler-course = { -sampler } Course
plane-sampler-ship = Sampler
plane-sampler-ship-about = Hard to shoot down
difficulty-sampler-brisk = Brisk
sampler-dot = Pink medal
# Replaces the game's own text.
story-ending = The sampler is over.
