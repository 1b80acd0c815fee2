"""The save file, its migrations, and checking it against the rules."""
