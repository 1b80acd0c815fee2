"""Synthesise the game's sounds into assets/sounds. The same code always gives the same files.

Run `python tools/build_sounds.py` after changing a recipe.
"""

import math
import random
import struct
import wave
from collections.abc import Callable, Sequence
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"

Samples = list[float]

METAL = (1, 1.51, 2.76, 4.07, 5.4)
"""The overtones of a struck bar are not whole multiples, which is what makes it clang."""
BELL = (1, 2, 3.01)
HORN = (1, 2, 3, 4, 5, 6)


def envelope(seconds: float, attack: float, decay: float) -> Samples:
    """Rises for `attack` seconds, dies away by e to the `decay`, and ends at exactly zero so as not to click."""
    length = round(seconds * RATE)
    return [
        min(1, index / (attack * RATE)) * math.exp(-decay * index / length) * min(1, (length - 1 - index) / 200)
        for index in range(length)
    ]


def tone(
    pitch: float,
    seconds: float,
    to: float = 0,
    overtones: Sequence[float] = (1,),
    attack: float = 0.002,
    decay: float = 5,
) -> Samples:
    """A note, which glides if it has a pitch to go `to`."""
    shape, phase, samples = envelope(seconds, attack, decay), 0.0, []
    for index, level in enumerate(shape):
        phase += math.tau * pitch * ((to or pitch) / pitch) ** (index / len(shape)) / RATE
        samples.append(level * sum(math.sin(phase * ratio) / rank for rank, ratio in enumerate(overtones, 1)))
    return samples


def rush(pitch: float, seconds: float, to: float = 0, attack: float = 0.002, decay: float = 5) -> Samples:
    """Noise through a band-pass filter: air, gravel or a crunch."""
    shape, noise = envelope(seconds, attack, decay), random.Random(round(pitch))
    low = band = 0.0
    samples = []
    for index, level in enumerate(shape):
        rate = 2 * math.sin(math.pi * pitch * ((to or pitch) / pitch) ** (index / len(shape)) / RATE)
        low += rate * band
        band += rate * (noise.random() * 2 - 1 - low - 0.7 * band)
        samples.append(level * band)
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Sounds together, each with its start in seconds and its peak."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, peak, samples in parts:
        gain = peak / max(map(abs, samples))
        for index, sample in enumerate(samples, round(start * RATE)):
            mixed[index] += gain * sample
    return mixed


def run(pitches: Sequence[float], apart: float, peak: float, note: Callable[[float], Samples]) -> Samples:
    """Notes one after another."""
    return mix(*((index * apart, peak, note(pitch)) for index, pitch in enumerate(pitches)))


def _chime(pitch: float) -> Samples:
    return tone(pitch, 0.45, overtones=BELL, attack=0.006)


def _horn(pitch: float, seconds: float = 0.2) -> Samples:
    return tone(pitch, seconds, overtones=HORN, attack=0.03, decay=1.8)


RECIPES: dict[str, Callable[[], Samples]] = {
    "click": lambda: mix((0, 0.16, tone(880, 0.04, 620)), (0, 0.06, rush(2400, 0.02))),
    "step": lambda: mix((0, 0.14, rush(520, 0.08, 260)), (0, 0.12, tone(105, 0.07, 70))),
    "blow": lambda: mix((0, 0.4, rush(420, 0.2, 2300, attack=0.11, decay=2))),
    "hit": lambda: mix((0, 0.6, tone(165, 0.2, 52)), (0, 0.4, rush(1300, 0.1, 400))),
    "miss": lambda: mix((0, 0.24, rush(2000, 0.26, 420, attack=0.05, decay=3))),
    "parry": lambda: mix((0, 0.42, tone(1130, 0.5, overtones=METAL, decay=7)), (0, 0.3, rush(3200, 0.04))),
    "dodge": lambda: mix((0, 0.24, rush(700, 0.14, 1700, attack=0.06)), (0.12, 0.16, rush(480, 0.08))),
    "shot": lambda: mix((0, 0.36, tone(230, 0.16, 170, HORN)), (0.03, 0.2, rush(3000, 0.26, 1300, attack=0.04))),
    "spell": lambda: mix(
        (0, 0.24, tone(330, 0.55, 1320, BELL, attack=0.15, decay=3)),
        (0, 0.18, tone(337, 0.55, 1990, attack=0.15, decay=3)),
        (0.1, 0.1, rush(1500, 0.45, 3300, attack=0.15)),
    ),
    "word": lambda: run((196, 247, 175), 0.1, 0.26, lambda pitch: tone(pitch, 0.12, pitch * 0.88, HORN, 0.02, 2)),
    "heal": lambda: run((523, 659, 784, 1047), 0.08, 0.18, _chime),
    "fall": lambda: mix((0, 0.18, tone(620, 0.3, 170, attack=0.04, decay=1)), (0.28, 0.6, tone(110, 0.25, 42))),
    "blast": lambda: mix((0, 0.6, rush(620, 0.9, 55, decay=4)), (0, 0.45, tone(85, 0.6, 30))),
    "down": lambda: mix(
        (0, 0.5, tone(120, 0.35, 40)),
        (0.1, 0.14, tone(640, 0.25, overtones=METAL)),
        (0.2, 0.1, tone(810, 0.25, overtones=METAL)),
    ),
    "spotted": lambda: run((622, 880), 0.09, 0.28, _horn),
    "door": lambda: mix((0, 0.14, tone(92, 0.28, 150, range(1, 15), 0.06, 1)), (0.26, 0.4, tone(130, 0.14, 70))),
    "dice": lambda: mix(
        *(
            (start, 0.26 - start * 0.7, rush(pitch, 0.035))
            for start, pitch in ((0, 2100), (0.07, 2700), (0.125, 1900), (0.17, 2500), (0.2, 2250))
        )
    ),
    "turn": lambda: run((392, 587), 0.09, 0.16, _chime),
    "victory": lambda: mix(
        (0, 0.3, run((262, 330, 392), 0.16, 1, _horn)),
        *((0.48, 0.17, _horn(pitch, 1.1)) for pitch in (330, 392, 523)),
    ),
}


def build(folder: Path = FOLDER) -> None:
    """Write every sound as 16-bit mono."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, recipe in RECIPES.items():
        samples = [round(math.tanh(sample) * 32767) for sample in recipe()]
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


if __name__ == "__main__":
    build()
