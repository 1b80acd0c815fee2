"""Turning clicks and keys into decisions."""
