"""Making a new Tiled map from a seed."""
