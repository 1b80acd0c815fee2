"""From a Tiled map to a checked scenario."""
