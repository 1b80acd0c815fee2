"""Many battles without a display: statistics, reports and the learning environment."""
