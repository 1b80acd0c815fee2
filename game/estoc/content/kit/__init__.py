"""The designer's starter kit, built from the rules so that it is never out of date."""
