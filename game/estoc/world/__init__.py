"""The entity-component-system world, the battle that drives it, and what each team sees of it."""
