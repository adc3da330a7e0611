"""Wood, card, bells and strings, made from sums. Each returns samples at `RATE`, with a peak of about 1."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Wave: TypeAlias = NDArray[np.float64]
RATE = 24_000
_LUCK = np.random.default_rng(1)


def hertz(note: float) -> float:
    """69 is the A above middle C."""
    return float(440 * 2 ** ((note - 69) / 12))


def noise(seconds: float, low: float, high: float) -> Wave:
    """Between those frequencies, with soft edges."""
    spectrum = np.fft.rfft(_LUCK.normal(size=round(seconds * RATE)))
    at = np.fft.rfftfreq(round(seconds * RATE), 1 / RATE) + 1
    wave = np.fft.irfft(spectrum / (1 + (low / at) ** 4) / (1 + (at / high) ** 4), round(seconds * RATE))
    return peaking(wave, 1)


def peaking(wave: Wave, peak: float) -> Wave:
    return wave * peak / float(np.abs(wave).max())


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _struck(pitch: float, modes: list[tuple[float, float, float]], seconds: float, knock: float) -> Wave:
    """Each mode is a multiple of the pitch, its strength, and the seconds in which it dies down."""
    t = _times(seconds)
    wave = knock * noise(seconds, pitch, min(9000, 6 * pitch)) * np.exp(-t / 0.004)
    for multiple, strength, lasts in modes:
        if pitch * multiple < 0.45 * RATE:
            wave += strength * np.sin(2 * np.pi * pitch * multiple * t) * np.exp(-t / lasts)
    return peaking(wave * np.minimum(1, t / 0.0008) * np.minimum(1, (seconds - t) / (0.2 * seconds)), 1)


def wood(pitch: float) -> Wave:
    return _struck(pitch, [(1, 1, 0.016), (1.61, 0.7, 0.011), (2.57, 0.5, 0.008), (4.1, 0.3, 0.005)], 0.14, 1.1)


def marimba(note: float) -> Wave:
    return _struck(hertz(note), [(1, 1, 0.28), (3.99, 0.3, 0.06), (9.2, 0.1, 0.02)], 1.1, 0.25)


def bell(note: float, seconds: float = 1.8) -> Wave:
    modes = [
        (1, 1, 0.3),
        (1.004, 0.6, 0.34),
        (2.01, 0.4, 0.2),
        (2.76, 0.35, 0.13),
        (4.07, 0.18, 0.08),
        (5.4, 0.14, 0.05),
    ]
    return _struck(hertz(note), [(at, strength, lasts * seconds) for at, strength, lasts in modes], seconds, 0.2)


def gong(note: float) -> Wave:
    modes = [(1, 1, 0.9), (1.02, 0.7, 1), (1.52, 0.6, 0.6), (2.09, 0.6, 0.5), (2.92, 0.4, 0.4), (4.3, 0.3, 0.25)]
    return _struck(hertz(note), modes, 2.8, 0.3)


def pluck(note: float, brightness: float = 1, seconds: float = 1.6) -> Wave:
    """A slightly stiff string, plucked a fifth of the way along. Its higher partials die sooner."""
    modes = [
        (n * (1 + 1e-4 * n * n), float(np.sin(0.19 * np.pi * n)) / n ** (2 - 0.7 * brightness), 0.36 * seconds / n**0.8)
        for n in range(1, 17)
    ]
    return _struck(hertz(note), modes, seconds, 0.12)


def drum(pitch: float = 95) -> Wave:
    t = _times(0.5)
    skin = np.sin(2 * np.pi * pitch * (t + 0.02 * (1 - np.exp(-t / 0.03)))) * np.exp(-t / 0.09)
    return peaking(skin + 0.5 * _struck(2.3 * pitch, [(1, 1, 0.04), (1.6, 0.6, 0.03)], 0.5, 1.5), 1)


def card(seconds: float = 0.13) -> Wave:
    """It slides, and lands."""
    t = _times(seconds + 0.06)
    slide = noise(seconds + 0.06, 1800, 7000) * np.clip(np.sin(np.pi * np.minimum(1, (t + 0.02) / seconds)), 0, 1)
    landing = noise(seconds + 0.06, 250, 2200) * np.exp(-np.abs(t - 0.55 * seconds) / 0.008)
    return peaking(0.45 * slide + landing, 1)


def growl(seconds: float, pitch: float) -> Wave:
    t = _times(seconds)
    throat = noise(seconds, pitch, 9 * pitch) * (1 + 0.7 * np.sin(2 * np.pi * (31 - 6 * t) * t))
    return peaking(throat * np.minimum(1, t / 0.05) * (1 - t / seconds) ** 1.3, 1)


def mix(notes: list[tuple[float, Wave, float]], loop: float = 0) -> Wave:
    """Each has its time and its loudness. In a `loop` of that many seconds, what rings past the end comes round."""
    ends = max(round(at * RATE) + len(wave) for at, wave, _ in notes)
    whole = np.zeros(ends + RATE // 4)
    for at, wave, loudness in notes:
        whole[round(at * RATE) :][: len(wave)] += loudness * wave
    room = noise(0.25, 200, 4000) * np.exp(-_times(0.25) / 0.05) * 0.035
    room[0] = 1
    whole = np.fft.irfft(np.fft.rfft(whole) * np.fft.rfft(room, len(whole)), len(whole))
    if not loop:
        return whole[: np.flatnonzero(np.abs(whole) > 0.002 * np.abs(whole).max())[-1]]
    length = round(loop * RATE)
    rounds: Wave = np.pad(whole, (0, -len(whole) % length)).reshape(-1, length).sum(axis=0)
    return rounds
