"""Steel: roll-under d100, few hit points, and a defender who chooses how to meet each blow."""

from estoc.resolver.rulesets.steel.ruleset import Steel

RULESET = Steel
