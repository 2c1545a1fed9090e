## What the web page shows before the game runs, or in its place. Each is one plain line, with no braces.

page-about = A plane shoot-'em-up above the clouds
page-loading = Loading…
page-drawing = Drawing the sky…
page-try-again = Try again
page-done = Done
page-not-downloaded = The game could not be downloaded. Check your connection, and try again.
page-crashed = The game has stopped. Any saved run is under Continue.
page-no-graphics = The game needs WebGL 2, which this browser doesn't offer. Update it, or switch on its graphics acceleration.
page-graphics-lost = The browser keeps taking the game's graphics away. Close other tabs, and try again.
page-copy-by-hand = This browser won't let the game copy it. Copy it from here:
