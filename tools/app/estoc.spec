"""PyInstaller's recipe, run by tools/build_app.py with the icon as its argument."""

import sys
from fnmatch import fnmatch
from pathlib import Path

from app.dependencies import carried, foreign_modules

ROOT, ICON = Path(SPECPATH).parents[1], sys.argv[1]
PACKAGE = ROOT / "game" / "estoc"
UNUSED = {
    "": "_hashlib _ssl _uuid curses distutils doctest pdb pydoc pydoc_data readline sqlite3 ssl tkinter unittest xmlrpc",
    "estoc.sim.": "cluster learning",
    "fontTools.": "cffLib cu2qu feaLib misc.bezierTools otlLib qu2cu subset ttLib.tables.otTables ttLib.woff2 varLib",
    "numpy.": "f2py fft polynomial testing",
    "PIL.": "_avif _imagingcms _imagingft _imagingmath _imagingtk",
    "pydantic.": "v1",
    "pygame.": "_camera _freetype camera freetype ftfont gfxdraw midi pypm scrap sndarray surfarray",
    "rich.": "markdown syntax traceback",
    "zstandard.": "_cffi backend_cffi",
}
UNUSED_MODULES = [package + name for package, names in UNUSED.items() for name in names.split()]
UNUSED_FILES = [
    # Part of Windows since Windows 10.
    *("api-ms-win-*.dll", "ucrtbase.dll"),
    # For formats that the game does not read. On Linux and macOS, SDL does not load without them.
    *("libogg*.dll", "libopus*.dll", "libtiff*.dll", "libwavpack*.dll", "libxmp.dll"),
    # pygame's hook brings these, whatever is left out.
    *("_freetype.*", "freesansbold.ttf", "freetype.dll", "portmidi.dll"),
]
LANGUAGES = ["root", "en", "en_US", "en_US_POSIX", *(path.stem for path in ROOT.glob("assets/translations/*.po"))]
# The LGPL lets a user replace these, so they stay as source beside the program.
REPLACEABLE = ("bidi", "pygame", "pytmx")


def own_modules():
    """All of them, since commands and rulesets are imported by name."""
    names = (".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts) for path in PACKAGE.rglob("*.py"))
    return [name.removesuffix(".__init__") for name in names if not name.startswith(tuple(UNUSED_MODULES))]


def own_data():
    folders = [(ROOT / name, f"estoc/data/{name}") for name in ("assets", "maps", "rules")]
    return [*folders, (PACKAGE / "sim" / "templates", "estoc/sim/templates")]


def is_used(name):
    path = Path(name)
    if any(fnmatch(path.name, pattern) for pattern in UNUSED_FILES):
        return False
    if path.parent.suffix == ".dist-info":  # Versions are read from this file. Another names the builder's folder.
        return path.name == "METADATA"
    return path.parent.name != "locale-data" or path.stem in LANGUAGES


def program(name, console):
    return EXE(
        code,
        found.scripts,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else ICON,
        exclude_binaries=True,
        upx=False,
    )


found = Analysis(
    [Path(SPECPATH, "start.py")],
    pathex=[str(PACKAGE.parent)],
    datas=own_data(),
    hiddenimports=own_modules(),
    excludes=[*UNUSED_MODULES, *foreign_modules()],
    module_collection_mode=dict.fromkeys(REPLACEABLE, "py"),
)
if sys.platform == "linux":
    # A desktop's graphics drivers need its own libraries. These three go by other names on other distributions.
    found.exclude_system_libraries(list_of_exceptions=["libbz2*", "libffi*", "liblzma*"])
code = PYZ(found.pure)
programs = [program("estoc", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # A Windows program either always has a console or never has, and "Estoc" would be the same name as "estoc".
    programs.append(program("Play Estoc", console=False))
files = [each for each in (*found.binaries, *found.datas) if is_used(each[0])]
folder = COLLECT(*programs, files, name="estoc", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name="Estoc.app", icon=ICON, version=carried()["estoc"].version)
