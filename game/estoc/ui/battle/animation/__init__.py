"""Playing events out in time."""
