"""The protocols between the board and a ruleset, and the data that crosses them."""
