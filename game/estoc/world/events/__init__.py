"""The events of a battle: what they hold, who witnesses them, and playing them back."""
