"""What the computer takes things to be worth. These are advice, not rules."""

# In hits.
PER_BLEEDING, PER_STUN, PRONE, OUT, DISARMED = 2, 6, 3, 40, 8
LOST_ATTACK, MISSILE, STEPPING_IN, STEPPING_IN_WHEN_WEAKER = 8, 1, 3, 15
STRAY_SHOT = {"": 0, "attacker": -8, "victim": 8, "bystander": 0}
RIPOSTE_AFTER = {"parry": 3, "dodge": 2, "acrobatic-feint": 4, "feint": 4}
PENALTY_PER_HIT, OFFENCE_PER_HIT = 5, 11

# As shares of a foe's full health.
POTION, WEAPON, STANDING_UP, STAUNCHING_A_HIT, ROOM_TO_SHOOT, RISK_OF_FUMBLE = 0.08, 0.45, 0.5, 0.08, 0.02, 0.008
ARMOUR = 0.1

# What flurries add, as shares of the attack that starts them.
FLURRY_OF_BLOWS, FLURRY_OF_SHOTS = 0.5, 0.8

# The fatigue that leaves an attack worth nothing.
EXHAUSTED = 70
