"""The screen after a battle, and what it works out: damage, luck and the deciding moments."""
