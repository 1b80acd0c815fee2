"""The licences of all that the app carries: Python, the fonts, the packages and the native libraries."""

import re
import shutil
import sys
import sysconfig
import tomllib
from fnmatch import fnmatchcase
from importlib.metadata import distribution
from pathlib import Path

from .dependencies import carried

TEXTS = Path(__file__).with_name("licence_texts")
LIBRARIES = tomllib.loads(Path(__file__).with_name("libraries.toml").read_text("utf-8"))
_LICENCE_FILE = re.compile(r"(?i)(^|/)(licen[cs]e|copying|notice|authors|lgpl)[^/]*(?<!\.py)(?<!\.pyc)$|/licenses/")
_NATIVE_FILE = re.compile(r"(?i)\.(dll|dylib|pyd|so(\.\d+)*)$")
_EXTENSION_MODULE = re.compile(r"(?i)\.(pyd|(abi3|cpython-[^.]+)\.so)$")
_HEADING = """Estoc carries these, unchanged. Each address leads to the source.
Their licences are in the folders beside this file.

This software is based in part on the work of the FreeType Team, and of the Independent JPEG Group.
"""


class NoLicence(Exception):
    """Something in the app has no licence text, so the app may not be passed on."""


def write_licences(app, fonts):
    """Add `licences` to the app's folder: a folder of texts for each thing that it carries, and an index."""
    folder, libraries = app / "licences", libraries_in(path.name for path in app.rglob("*"))
    _copy(_python_licence(), folder / "Python" / "LICENSE.txt")
    _copy(fonts / "OFL.txt", folder / "Noto fonts" / "OFL.txt")
    index = [f"Python {sys.version.split()[0]}: https://www.python.org", "Noto fonts: https://notofonts.github.io"]
    # Each program begins with PyInstaller's loader.
    packages = [each for each in (*carried().values(), distribution("pyinstaller")) if each.name != "estoc"]
    index += [_add_package(each, folder) for each in sorted(packages, key=lambda each: each.name.casefold())]
    index += ["", "Native libraries", "", *(_add_library(name, folder) for name in libraries)]
    (folder / "README.txt").write_text("\n".join([_HEADING, *index, ""]), "utf-8")


def libraries_in(file_names):
    """The names of the libraries that these files hold. Raises `NoLicence` for a library that is not listed."""
    found, unknown = set(), set()
    for file in filter(_NATIVE_FILE.search, file_names):
        plain = file.lower().removeprefix("lib")
        names = {name for name, each in LIBRARIES.items() if any(fnmatchcase(plain, it) for it in each["files"])}
        found |= names
        # A module is under the licence of its package, or of Python.
        if not names and not _EXTENSION_MODULE.search(file):
            unknown.add(file)
    if unknown:
        advice = "Add each to tools/app/libraries.toml, or leave it out in tools/app/estoc.spec."
        raise NoLicence(f"These libraries have no licence: {', '.join(sorted(unknown))}. {advice}")
    return sorted(found, key=str.casefold)


def licence_files(package):
    """A package's own licence files. Raises `NoLicence` if it has none."""
    files = [file for file in package.files if _LICENCE_FILE.search(file.as_posix())]
    if not files:
        raise NoLicence(f"{package.name} has no licence file.")
    return files


def _add_package(package, folder):
    """Copy a package's licences, and return its line of the index."""
    for file in licence_files(package):
        _copy(file.locate(), folder.joinpath(package.name, *(part for part in file.parts[1:] if part != "licenses")))
    return f"{package.name} {package.version}: https://pypi.org/project/{package.name}/{package.version}"


def _add_library(name, folder):
    """Copy a library's licence, unless a package's files hold it, and return its line of the index."""
    library = LIBRARIES[name]
    if package := library.get("package"):
        texts = (file.locate().read_bytes().lower() for file in licence_files(distribution(package)))
        if not any(name.lower().encode() in text for text in texts):
            raise NoLicence(f"The licence files of {package} do not name {name}, as tools/app/libraries.toml says.")
        return f"{name}, whose licence is with that of {package}: {library['source']}"
    for text in library["texts"]:
        _copy(TEXTS / text, folder / "Native libraries" / name / text)
    return f"{name}: {library['source']}"


def _python_licence():
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return next(path for folder in folders for path in Path(folder).glob("LICENSE*.txt"))


def _copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
