"""Finding what units and gear are worth, by playing armies against each other."""
