"""Estoc: grid-based tactical combat under five tabletop rulesets."""
