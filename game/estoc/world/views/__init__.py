"""What one team knows, for the window, the terminal and the AI."""
