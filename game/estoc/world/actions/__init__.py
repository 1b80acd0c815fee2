"""What changes the world: moves, manoeuvres, hazards and the effects of a ruleset."""
