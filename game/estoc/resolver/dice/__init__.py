"""Dice, and the exact distribution of any rule written against them."""
