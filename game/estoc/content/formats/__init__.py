"""Reading TOML and JSON files."""
