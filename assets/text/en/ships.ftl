## The player's planes. Each line about one is 45 characters at most.

plane-skylark = Skylark
plane-skylark-about = A wide spread that sweeps the sky.
plane-kestrel = Kestrel
plane-kestrel-about = The fastest. Narrow lances that pierce.
plane-petrel = Petrel
plane-petrel-about = Slower, but its shots seek their targets.
