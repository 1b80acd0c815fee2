"""Colours, and text sizes in points."""

Colour = tuple[int, ...]

BACKGROUND = (18, 21, 28)
PANEL = (30, 35, 45)
RAISED = (39, 45, 58)
HOVER = (51, 59, 76)
BORDER = (58, 66, 82)
SHADE = (8, 10, 14, 190)

TEXT = (236, 234, 228)
MUTED = (160, 168, 182)
DISABLED = (112, 120, 134)

GOLD = (240, 200, 96)
GOLD_FILL = (56, 51, 40)
BLUE = (84, 152, 240)
BLUE_FILL = (37, 63, 102)
BLUE_HOVER = (47, 80, 128)
RED = (238, 104, 98)
GREEN = (122, 204, 140)

SMALL = 13
BODY = 15
HEADING = 19
TITLE = 28

RADIUS = 9
