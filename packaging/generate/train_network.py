"""Trains the network of Festival!'s instinct, by temporal differences in games against `skilled` bots."""

import json
from collections import deque
from itertools import pairwise
from statistics import fmean

import numpy as np

from festival_desktop.engine.chance import Chance, derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.games.festival.bot.instinct import NETWORK, UNIT, Array, Network, Stop, banked, inputs, stops
from festival_desktop.games.festival.bot.knowledge import skilled
from festival_desktop.storage.packs.files import make_setup

HIDDEN_LAYERS = (64, 32)
GAMES_A_GENERATION, GENERATIONS_KEPT, STEPS, BATCH = 250, 28, 1200, 512
TRUST = 0.6
"""In a target, the weight of what happened later beside the network's own view of the next choice."""
CURIOSITY = 0.5
"""In points: how far chance sways a choice, so that near misses are tried too."""
STRAY, DECAY = 0.03, 0.02


def play(network: Network, seed: int, number: int) -> tuple[list[list[float]], list[float], float]:
    """Two seats learn. Returns their inputs and targets, and their lead over the other seats."""
    players, chance = 3 + number // 2 % 5 if number % 2 else 4, Chance(derive_seed(seed, number, 1))
    driver = Driver.start(make_setup("festival", players), derive_seed(seed, number)).playout()
    first = chance.below(players)
    taken: dict[int, list[tuple[list[float], float, float, float]]] = {first: [], (first + 2) % players: []}
    while driver.to_act:
        view = driver.view(seat := driver.to_act[0])
        if not (found := list(stops(view)) if seat in taken else []):
            driver.make(seat, skilled(view, chance))
            continue
        rows, held = [inputs(stop, seat) for stop in found], [banked(stop.state, seat) for stop in found]
        worths = (UNIT * network.activations(np.array(rows, float))[-1][:, 0] + held).tolist()
        sway = 100 if chance.fraction() < STRAY else 2 * CURIOSITY
        at = max(range(len(found)), key=lambda each: worths[each] + sway * chance.fraction())
        taken[seat].append((rows[at], held[at], worths[at], max(worths)))
        for part in found[at].parts:
            driver.make(seat, driver.move(seat, part))
    scores, seen, targets = driver.setup.rules.scores(driver.state), [], []
    for seat, steps in taken.items():
        later = float(scores[seat])
        for row, held_then, chosen, best in reversed(steps):
            seen.append(row)
            targets.append((later - held_then) / UNIT)
            later = best + TRUST * (later - chosen)
    others = [score for seat, score in enumerate(scores) if seat not in taken]
    return seen, targets, fmean(scores[seat] for seat in taken) - fmean(others)


def fit(network: Network, rows: Array, targets: Array, rate: float, luck: np.random.Generator) -> None:
    """By AdamW. The result is the mean of the later steps, which is steadier than the last."""
    layers = network.layers
    speeds, sizes, means = ([0 * layer for layer in layers] for _ in range(3))
    for step in range(1, STEPS + 1):
        batch = luck.integers(len(rows), size=BATCH)
        *below, guesses = network.activations(rows[batch])
        error = (guesses - targets[batch, None]) / BATCH
        slopes: list[Array] = []
        for at in reversed(range(len(below))):
            slopes[:0] = below[at].T @ error, error.sum(axis=0)
            error = error @ layers[2 * at].T * (below[at] > 0)
        for layer, slope, speed, size, mean in zip(layers, slopes, speeds, sizes, means, strict=True):
            speed += 0.1 * (slope - speed)
            size += 0.01 * (slope**2 - size)
            layer -= rate * (speed / (np.sqrt(size / (1 - 0.99**step)) + 1e-8) + DECAY * layer)
            mean += layer * (2 * step > STEPS) / (STEPS // 2)
    network.layers = means


def train_network(games: int, seed: int) -> None:
    """It starts afresh, and writes the network after each generation."""
    luck, start = np.random.default_rng(seed), Driver.start(make_setup("festival", 4), seed)
    widths = pairwise((len(inputs(Stop((), start.state), 0)), *HIDDEN_LAYERS, 1))  # type: ignore[arg-type]
    network = Network([part for a, b in widths for part in (luck.normal(0, a**-0.5, (a, b)), np.zeros(b))])
    kept: deque[tuple[Array, Array]] = deque()
    for generation, first in enumerate(range(0, games, GAMES_A_GENERATION)):
        rows, targets, leads = zip(*(play(network, seed, first + n) for n in range(GAMES_A_GENERATION)), strict=True)
        kept.append((np.vstack(rows).astype(float), np.concatenate(targets)))
        while len(kept) > min(GENERATIONS_KEPT, 1 + generation // 2):
            kept.popleft()
        rate = 0.002 * (1 - 0.85 * first / games)
        fit(network, np.vstack([rows for rows, _ in kept]), np.concatenate([each for _, each in kept]), rate, luck)
        print(f"{first + GAMES_A_GENERATION} games: {fmean(leads):+.1f} points against skilled", flush=True)
        NETWORK.write_text(json.dumps([layer.round(3).tolist() for layer in network.layers]) + "\n", "utf-8")
