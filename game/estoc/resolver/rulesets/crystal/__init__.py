"""Crystal: melee is a contest for the right to strike, stances set the order of play, and rings bend time."""

from estoc.resolver.rulesets.crystal.ruleset import Crystal

RULESET = Crystal
