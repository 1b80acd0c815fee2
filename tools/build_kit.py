"""Writes maps/estoc.tiled-project and maps/templates from the rules: `python tools/build_kit.py`."""

from estoc.content.kit.folder import editor_files
from estoc.content.rules.loading import load_rules
from estoc.files import shipped, write_whole


def main() -> None:
    maps = shipped("maps")
    files = {maps / name: content for name, content in editor_files(load_rules()).items()}
    for stale in set((maps / "templates").rglob("*.tx")) - files.keys():
        stale.unlink()
    for path, content in files.items():
        write_whole(path, content)


if __name__ == "__main__":
    main()
