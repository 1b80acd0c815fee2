"""Measures loading, refusing and painting maps at their limits: `python tools/bench_maps.py`. Needs Linux or macOS."""

import base64
import json
import resource
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from estoc.content.maps.loading import inspect_map, load_map
from estoc.content.rules.loading import load_rules
from estoc.errors import FileError
from estoc.files import MEGABYTE, shipped

SIDE = 256
FLOORS = ("1", "2", "3", "4", "5", "6")


def tmx(inside: str, side: int = SIDE, attributes: str = "") -> str:
    tileset = f'<tileset firstgid="1" source="{shipped("maps") / "tilesets" / "field.tsx"}"/>'
    return f'<map width="{side}" height="{side}" tilewidth="96" tileheight="96" {attributes}>{tileset}{inside}</map>'


def layers(count: int, side: int = SIDE) -> str:
    cells = ",".join(Random(1).choices(FLOORS, k=side * side))
    return f'<layer><data encoding="csv">{cells}</data></layer>' * count


def units(count: int) -> str:
    unit = (
        '<object id="{0}" type="Unit" x="{1}" y="{1}"><properties><property name="unit" value="archer"/>'
        '<property name="team" value="team {2}"/></properties></object>'
    )
    return f"<objectgroup>{''.join(unit.format(n + 1, 96 * n, n % 2) for n in range(count))}</objectgroup>"


def maps() -> Iterator[tuple[str, str]]:
    yield "256×256, 200 units, 4 layers", tmx(layers(4) + units(200))
    yield "256×256, 200 units, 32 layers", tmx(layers(32) + units(200))
    yield "33 layers", tmx(layers(33) + units(200))
    yield "201 units, 32 layers", tmx(layers(32) + units(201))
    yield "2000×2000 cells", tmx(layers(1, 2000), 2000)
    packer = zlib.compressobj(1)
    swelling = b"".join(packer.compress(bytes(MEGABYTE)) for _ in range(1000)) + packer.flush()
    data = f'<data encoding="base64" compression="zlib">{base64.b64encode(swelling).decode()}</data>'
    yield "a layer that unpacks to 1 GB", tmx(f"<layer>{data}</layer>")
    yield "17 MB file", tmx(" " * 17 * MEGABYTE)
    yield "500,000 objects", tmx("<objectgroup>" + '<object x="1" y="1"/>' * 500_000 + "</objectgroup>")
    yield "20,000 objects", tmx(f"<objectgroup>{'<object/>' * 20_000}</objectgroup>")
    yield "100,000 nested groups", tmx("<group>" * 100_000 + "</group>" * 100_000)
    cells = {"type": "tilelayer", "data": [300] * SIDE * SIDE}
    header = {"width": SIDE, "height": SIDE, "tilewidth": 16, "tileheight": 16}
    yield "33 layers of JSON", json.dumps({**header, "layers": [cells] * 33})


def measure(path: Path) -> None:
    """Runs in a process of its own, so that the peak of memory is this map's."""
    rules, start, outcome = load_rules(), time.perf_counter(), "loads"
    try:
        load_map(path, rules)
    except FileError:
        outcome = "refused"
    seconds = time.perf_counter() - start
    print(f"{outcome:8}{seconds:5.2f} s{peak_megabytes():5} MB")


def peak_megabytes() -> int:
    # Linux's getrusage starts from the parent's peak.
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) // 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // MEGABYTE


def paint(path: Path) -> None:
    import pygame

    from estoc.ui.maps.scenery import SceneryPainter

    painter = SceneryPainter(inspect_map(path, load_rules()).scenery)
    screen = pygame.Surface((1920, 1080))
    for cell in (8, 64):
        times = []
        for frame in range(200):
            start = time.perf_counter()
            painter.paint(screen, (-frame * cell // 16, -frame * cell // 16), cell, 16 * frame)
            times.append(1000 * (time.perf_counter() - start))
        print(f"1920×1080, scrolling, {cell} px cells: first frame {times[0]:.0f} ms, median {median(times):.1f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "map.tmx")
        for name, text in maps():
            path.write_text(text, encoding="utf-8")
            print(f"{name:32}", end="", flush=True)
            subprocess.run([sys.executable, __file__, path], check=True)
        path.write_text(next(maps())[1], encoding="utf-8")
        paint(path)


if __name__ == "__main__":
    measure(Path(sys.argv[1])) if sys.argv[1:] else main()
