"""Finding packs, and reading what they hold."""
