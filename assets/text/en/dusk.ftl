stage-dusk = The Sunset Armada
story-dusk = The desert's mills stand still. Ahead, an airship armada hauls the last thunderheads north. You follow it into the sunset, and its guns light the sky.
boss-ember-queen = The Ember Queen is coming
