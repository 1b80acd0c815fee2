"""The battle screen, the replay viewer and the tutorial."""
