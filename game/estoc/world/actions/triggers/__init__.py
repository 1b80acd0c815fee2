"""A map's triggers at work: when they may fire, what their commands do, and what teams know of them."""
