"""Makes every sound in assets/sounds/. They come out the same each time."""

import wave
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, TypeAlias

from instruments import RATE, Wave, bell, card, drum, gong, growl, marimba, mix, noise, peaking, pluck, wood

from festival_desktop.resources import ASSETS

Notes: TypeAlias = list[tuple[float, Wave, float]]
EFFECT_PEAK, MUSIC_PEAK = 0.36, 0.24
"""Two effects and the music together stay under 1, so they never clip."""
_CHORDS = 0, 0, 3, 4, 0, 2, 3, 0


def run(
    voice: Callable[[float], Wave], notes: Sequence[float], step: float, start: float = 0, level: float = 1
) -> Notes:
    return [(start + step * at, voice(note), level) for at, note in enumerate(notes)]


def effects() -> Iterator[tuple[str, Notes, float]]:
    """Each with its loudness."""
    luck = Random(1)
    yield "card", [(0, card(), 1)], 0.7
    yield "deal", [(0.07 * at, card(0.08), 0.7 + 0.3 * luck.random()) for at in range(4)], 0.7
    bounces = (0, 0.035, 0.09, 0.13, 0.19, 0.23, 0.29, 0.32, 0.37, 0.4, 0.42)
    yield "dice", [(at, wood(luck.uniform(1100, 2300)), 1 - 1.7 * at) for at in bounces], 0.8
    yield "piece", [(0, wood(520), 1), (0.045, wood(700), 0.25)], 0.75
    yield "points", run(partial(bell, seconds=0.8), (88, 93), 0.07), 0.5
    yield "turn", run(pluck, (67, 74), 0.11) + run(bell, (86,), 0, 0.11, 0.3), 0.6
    yield "refusal", [(0, wood(250), 1), (0.11, wood(205), 0.8)], 0.6
    yield "call", run(bell, (81, 81, 88), 0.17), 0.85
    yield "reveal", [(0.04 * at, card(0.07), 0.8) for at in range(3)] + run(pluck, (62, 69, 74, 78), 0.025, 0.14), 0.9
    yield "lap", run(pluck, (62, 64, 67, 69, 74, 76, 79), 0.045) + run(bell, (86,), 0, 0.33), 0.9
    yield "feast", [(0, gong(50), 1.2), *run(pluck, (62, 67, 69, 74, 69, 74, 79, 81), 0.12, 0.2, 0.8)], 1
    yield "scores", run(marimba, (60, 64, 67, 72, 76), 0.09) + run(bell, (84,), 0, 0.45, 0.7), 0.85
    yield "dragon", [(0, drum(70), 1), (0, growl(1.1, 120), 1.2), (0.25, growl(0.9, 600), 0.6)], 1
    jig = run(pluck, (67, 71, 74, 79, 74, 79, 83), 0.13) + [(0.39 * at, drum(130), 0.7) for at in range(3)]
    yield "festival", jig + run(bell, (91, 86, 91), 0.2, 0.8, 0.6), 1
    clashes = [(at, bell(note, 0.7), 1) for at, note in ((0, 95), (0.01, 99.5), (0.24, 97), (0.25, 102.3))]
    yield "duel", [*clashes, (0, noise(0.02, 3000, 9000), 0.6), (0.5, drum(75), 1.6)], 1
    yield "bluff", [(0, card(), 1), *run(partial(pluck, seconds=0.9), (62, 61, 60, 56), 0.16, 0.08)], 0.9
    roll = [(at, drum(85), level) for at, level in ((0, 0.8), (0.16, 0.6), (0.26, 0.7), (0.42, 1.2))]
    yield "showdown", roll + run(pluck, (50, 57, 62, 66, 69), 0.02, 0.42, 0.7), 1
    yield "cheer", run(marimba, (72, 76, 79), 0.07) + run(partial(bell, seconds=1.1), (84, 88), 0.02, 0.21, 0.7), 0.85
    yield "roar", [(0, gong(38), 1), (0, drum(55), 1), (0.1, growl(1.7, 70), 1.5)], 1
    tune = run(pluck, (60, 64, 67, 72, 67, 72, 76), 0.13) + run(pluck, (48, 60, 67, 72, 76, 79), 0.025, 1.04)
    yield "winner", tune + run(bell, (96, 91, 88, 84, 91, 96), 0.16, 1.04, 0.6) + [(1.04, drum(), 1)], 1


class Style(NamedTuple):
    scale: tuple[float, ...]
    """One octave, from its keynote."""
    beat: float
    beats: int
    lead: Callable[[float], Wave]
    harmony: Callable[[float], Wave]
    pulse: Wave


def music(style: Style, seed: int) -> Wave:
    """Eight bars over broken chords: a phrase, its answer, the phrase again, and a close on the keynote."""
    luck, scale, notes = Random(seed), style.scale, Notes()

    def pitch(degree: int) -> float:
        return scale[degree % len(scale)] + 12 * (degree // len(scale))

    def phrase() -> list[int | None]:
        steps = [luck.choice((-1, -1, 1, 1, 2)) for _ in range(2 * style.beats)]
        return [
            sum(steps[:at]) % 5 if at % style.beats == 0 or luck.random() < 0.6 else None for at in range(len(steps))
        ]

    first = phrase()
    tune = [*first, *phrase(), *first, *phrase()[: style.beats], 0, *[None] * (style.beats - 1)]
    for at, degree in enumerate(tune):
        bar, beat = divmod(at, style.beats)
        when, root = at * style.beat + 0.012 * luck.random(), _CHORDS[bar]
        if degree is not None:
            notes.append((when, style.lead(pitch(root + (0 if beat == 0 else degree))), 0.6 + 0.25 * luck.random()))
        if beat % 2 == 0:
            notes.append((when, style.harmony(pitch(root + beat) - 12), 0.55 if beat else 0.8))
        if beat in (0, style.beats // 2):
            notes.append((when, style.pulse, 0.12 if beat else 0.22))
    return mix(notes, len(tune) * style.beat)


def styles() -> dict[str, Style]:
    harp, chime = partial(pluck, brightness=0.2, seconds=3), partial(bell, seconds=2.4)
    return {
        "banner-festival": Style((62, 64, 66, 69, 71), 0.46, 8, partial(pluck, seconds=2.2), harp, wood(620)),
        "the-festivals": Style((64, 65.2, 67, 71, 72), 0.44, 8, chime, marimba, gong(40)),
        "festival": Style((62, 64, 65, 67, 69, 71, 72), 0.42, 6, partial(pluck, brightness=0.7), harp, drum(140)),
        "bones-and-banners": Style((57, 59, 60, 62, 64, 65, 67), 0.5, 8, harp, harp, drum(70)),
        "heroes-of-the-reef": Style((65, 67, 69, 70, 72, 74, 76), 0.38, 8, marimba, pluck, wood(900)),
    }


def write(name: str, samples: Wave, peak: float) -> None:
    (ASSETS / "sounds").mkdir(exist_ok=True)
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((peaking(samples, peak) * 32767).round().astype("<i2").tobytes())


if __name__ == "__main__":
    for name, notes, loudness in effects():
        write(name, mix(notes), EFFECT_PEAK * loudness)
    for seed, (game, style) in enumerate(styles().items()):
        write(f"music-{game}", music(style, seed), MUSIC_PEAK)
