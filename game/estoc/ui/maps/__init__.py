"""Drawing a map from its file: its scenery, a picture of all of it, and a preview for the menus."""
