"""The packages that the app carries, and their licences."""

import re
import shutil
import sys
import sysconfig
from functools import cache
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement

LEFT_OUT = {"scipy"}
_LICENCE_FILE = re.compile(r"(?i)(^|/)(licen[cs]e|copying|notice|authors|lgpl)[^/]*(?<!\.py)(?<!\.pyc)$|/licenses/")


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


def write_licences(folder, fonts):
    """A folder of licence files for each package, Python and the fonts, and an index."""
    # Each program begins with PyInstaller's loader.
    packages = [each for each in (*carried().values(), distribution("pyinstaller")) if each.name != "estoc"]
    index = [f"Python {sys.version.split()[0]}: https://www.python.org", "Noto fonts: https://notofonts.github.io"]
    _copy(_python_licence(), folder / "Python" / "LICENSE.txt")
    _copy(fonts / "OFL.txt", folder / "Noto fonts" / "OFL.txt")
    for package in sorted(packages, key=lambda each: each.name.casefold()):
        for file in licence_files(package):
            _copy(
                file.locate(), folder.joinpath(package.name, *(part for part in file.parts[1:] if part != "licenses"))
            )
        index.append(f"{package.name} {package.version}: https://pypi.org/project/{package.name}/{package.version}")
    heading = "Estoc carries these, unchanged. Each address leads to the source."
    (folder / "README.txt").write_text("\n".join([heading, "", *index, ""]), "utf-8")


def licence_files(package):
    """Raises if there is none, since the package could then not be passed on."""
    files = [file for file in package.files if _LICENCE_FILE.search(file.as_posix())]
    if not files:
        raise LookupError(f"{package.name} has no licence file.")
    return files


def _python_licence():
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return next(path for folder in folders for path in Path(folder).glob("LICENSE*.txt"))


def _copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
