"""The rules of combat: dice, exact odds, and one package for each ruleset."""
