"""TOML and Tiled files in; checked, immutable scenarios and rules out."""
