"""A small widget layer.

A scene draws all its widgets afresh in each frame, and gives each the function that it calls when used. Events go to
the widgets of the last frame, so nothing changes while it is being drawn.

Lengths are in points. The window is never smaller than 1280×720 points, whatever its size in pixels.
"""
