stage-sea = Noon over the Islands
story-sea = The clouds open where the Albatross fell. You follow its wreck down to a turquoise sea, and find a whole fleet pumping the water into the sky.
boss-leviathan = The Leviathan is rising
