stage-storm = The Heart of the Storm
story-storm = The last beacon on the ice is dark. Ahead, the thunderhead turns like a great wheel. There is nothing left between you and the machine.
boss-storm-engine = The Storm Engine wakes
story-ending = The great wheel slows, and stops. The last of the rain runs off your wings. Then the clouds break, and light pours down on the ice, the mesas and the sea. It is morning, and you turn for home.
