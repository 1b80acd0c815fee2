"""The player that looks ahead: it plays its likeliest plans out for a round or two, in a simple model of the battle."""
