"""Finding a ruleset's code by the name of its folder."""

from collections.abc import Callable, Mapping
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from estoc.resolver import rulesets
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.ruleset import AnyRuleset

RulesetClass = Callable[[Mapping[str, Any], BoardRules], AnyRuleset]
_registered: dict[str, RulesetClass] = {}


def register(name: str, ruleset: RulesetClass) -> None:
    """Add a ruleset whose code lives outside this package. Its data comes from a rules folder like any other's."""
    _registered[name] = ruleset


def ruleset_names() -> list[str]:
    """Every ruleset that has code: each package here, and those registered."""
    packages = [module.name for module in iter_modules(rulesets.__path__) if module.ispkg]
    return [*packages, *_registered]


def ruleset_class(name: str) -> RulesetClass:
    """The class behind one of `ruleset_names()`. A package offers it as `RULESET`."""
    return _registered.get(name) or import_module(f"{rulesets.__name__}.{name}").RULESET
