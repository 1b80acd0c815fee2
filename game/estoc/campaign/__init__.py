"""Companies that last from one battle to the next, in a campaign or a feud."""
