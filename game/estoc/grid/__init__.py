"""Cells, facings, terrain, sight, paths, zones and cones. Geometry only."""
