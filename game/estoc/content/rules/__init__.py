"""The rules in force, from their folders of TOML."""
