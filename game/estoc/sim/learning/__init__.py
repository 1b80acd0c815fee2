"""A battle as a PettingZoo or Gymnasium environment."""
