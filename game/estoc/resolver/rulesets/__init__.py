"""One package for each ruleset, all with the same file names."""
