"""Checking a pack, making its zip, and installing it."""
