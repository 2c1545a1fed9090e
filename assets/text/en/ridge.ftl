stage-ridge = The Mills of the Desert
story-ridge = The fleet is sunk, but its trail of vapour leads inland. Over the mesas, great mills grind out the storm's wind. Nothing flies straight here, not even a shot.
boss-sirocco = The Sirocco is rising
