"""The cards, bars and panels around the board."""
