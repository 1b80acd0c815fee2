"""What a Tiled map means to the game: its ground, units, things, teams and goals."""
