"""The player that looks ahead: to the foes' best replies, and to the blows that it can set up for its allies."""
