"""Riposte: open-ended d100, tables of criticals, and a dozen ways to meet a blow and answer it."""

from estoc.resolver.rulesets.riposte.ruleset import Riposte

RULESET = Riposte
