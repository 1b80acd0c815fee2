"""A battle as a PettingZoo environment."""
