"""Wits: blows that grow with how well they are rolled, and foes who can be talked down as well as cut down."""

from estoc.resolver.rulesets.wits.ruleset import Wits

RULESET = Wits
