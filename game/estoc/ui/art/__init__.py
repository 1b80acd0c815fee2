"""Pictures drawn at any size from the SVG files in assets/art. They are cached and shared: copy one to change it."""
