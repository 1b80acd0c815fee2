"""What the computer takes things to be worth. These are advice, not rules."""

# In points of damage. About one counter in four gets through.
COUNTER, FELLING_COUNTER, DISARMING, FLOORING = 3, 5, 5, 2

# A unit's fitness is in hundredths of its health: being on its feet adds to it, and each ailment takes from it.
FITNESS_STANDING, FITNESS_AILMENT = 50, 15

# The rest are shares of a foe's full health.
POTION, WEAPON, STANDING_UP, RALLY, STAUNCHING, DOWNING = 0.06, 0.4, 0.6, 0.06, 0.3, 0.5
OWN_STANCE, BANKING, TURN, ANOTHER_TRY = 0.02, 0.2, 0.11, 0.15
# A clash is always worth starting, and more so for each ally that it brings in.
ENGAGING, ALLY_IN_CLASH = 0.04, 0.4
# Stepping in costs a banked turn, the unit's own turn, or a turn in which it could shoot.
BANKED_TURN, OWN_TURN, SHOOTERS_TURN = 0.15, 0.07, 0.2
# The dearest charge is the one that leaves a ring too low to bend time.
SPARE_CHARGE, RESERVE_CHARGE, BORROWING = 0.07, 0.3, 0.02
