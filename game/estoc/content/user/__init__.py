"""A player's own files: settings and armies."""
