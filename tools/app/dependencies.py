"""The packages that the app carries."""

from functools import cache
from importlib.metadata import distribution, packages_distributions

from packaging.requirements import Requirement

LEFT_OUT = {"scipy"}


@cache
def carried():
    """By name, the installed packages that the game and its reports need, at any depth."""
    found, waiting = {}, [Requirement("estoc[report]")]
    while waiting:
        wanted = waiting.pop()
        package = distribution(wanted.name)
        if package.name not in found and package.name not in LEFT_OUT:
            found[package.name] = package
            needs = map(Requirement, package.requires or ())
            waiting += [each for each in needs if _applies(each, wanted.extras)]
    return found


def _applies(requirement, extras):
    return not requirement.marker or any(requirement.marker.evaluate({"extra": extra}) for extra in ("", *extras))


def foreign_modules():
    """The installed modules of every other package, which an optional import would otherwise drag in."""
    return [module for module, owners in packages_distributions().items() if not carried().keys() & set(owners)]
