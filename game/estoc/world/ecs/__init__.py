"""The components, and the entities and pending work of one battle."""
