"""The tutorial and the lessons, which are played on the battle screen."""
