"""The whole game as plain lines of text, for SSH and screen readers."""
