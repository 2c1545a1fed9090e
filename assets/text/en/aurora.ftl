stage-aurora = Lights over the Ice
story-aurora = The armada has burnt out of the sunset. Ahead, beacons on the ice are guiding the storm home. Follow their light, and put them out one by one.
boss-prism = The Prism is waking
