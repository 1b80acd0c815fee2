"""The battle screen and the replay viewer."""
