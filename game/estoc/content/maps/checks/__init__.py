"""Warnings of maps that will play, but probably not as their designer means."""
