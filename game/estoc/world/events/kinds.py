"""The kinds of event that the board tells under every ruleset. A ruleset declares its own in `event_kinds`."""

from typing import Final

# The course of the battle
ROUND: Final = "round"
TURN: Final = "turn"
HOLD: Final = "hold"
CONCEDE: Final = "concede"
RESULT: Final = "result"
ROLL: Final = "roll"

# Coming, going and moving
ENTER: Final = "enter"
STEP: Final = "step"
PLACE: Final = "place"
FACE: Final = "face"
HALT: Final = "halt"
DOWN: Final = "down"
GONE: Final = "gone"
RESTORED: Final = "restored"

# A unit's condition
HURT: Final = "hurt"
UNHARMED: Final = "unharmed"
HEALED: Final = "healed"
GAUGE: Final = "gauge"
STATUS: Final = "status"
GEAR: Final = "gear"

# Sight and stealth
SIGHTED: Final = "sighted"
LOST: Final = "lost"
HIDE: Final = "hide"
HIDE_FOILED: Final = "hide-foiled"
SPOTTED: Final = "spotted"
UNSPOTTED: Final = "unspotted"
SNEAK: Final = "sneak"
REVEALED: Final = "revealed"

# Manoeuvres, hazards and things
POLEARM: Final = "polearm"
LET_PASS: Final = "let-pass"
SHOVE: Final = "shove"
CORNERED: Final = "cornered"
FALL: Final = "fall"
PIT: Final = "pit"
DETONATE: Final = "detonate"
EXPLOSION: Final = "explosion"
DOOR: Final = "door"
PICK_UP: Final = "pick-up"
MOUNT: Final = "mount"
DISMOUNT: Final = "dismount"
THINGS: Final = "things"
TERRAIN: Final = "terrain"
NOISE: Final = "noise"
ALARM: Final = "alarm"

# Missions
SAY: Final = "say"
ANSWER: Final = "answer"
USE: Final = "use"
TASK: Final = "task"
TASK_DONE: Final = "task-done"
GOAL: Final = "goal"
JOIN: Final = "join"
GIVE: Final = "give"
GROUND: Final = "ground"
ENDLESS_CHAIN: Final = "endless-chain"
