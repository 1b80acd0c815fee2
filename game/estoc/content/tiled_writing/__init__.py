"""Writing Tiled's XML, for the kit and for generated fields."""
