"""Reading whatever Tiled saves for an orthogonal map. Nothing here knows the game's rules."""
