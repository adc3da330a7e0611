"""Reads mutated packs: each must raise PackError, or give a game that plays to its end."""

import argparse
import faulthandler
import json
import sys
import traceback
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from pydantic import ValidationError
from soak_games import HANG_SECONDS, MOST_MOVES, Broken, every_setup, play_at_random

from festival_desktop import GAMES, Match, PackError, make_bot
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import LEVELS, Game, Setup
from festival_desktop.storage.packs.changes import changes, doubts
from festival_desktop.storage.packs.files import built_in_pack, built_in_path, read_pack
from festival_desktop.storage.packs.schema import Node, form_for, forms, inside, keys, outline, words
from festival_desktop.storage.packs.text import as_toml
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting

BOTS_EVERY = 40
EFFECTS = {
    *("effects", "rest_for_two", "members", "also", "more", "more_bonuses", "trait", "draw_when_lost", "bolstered"),
    *("effect", "reward", "bonus", "kill", "invasion", "kept", "push", "paired", "spots"),
}
"""The fields that hold cards' effects."""
_ODD_VALUES: tuple[Any, ...] = (
    -1,
    0,
    10**9,
    2.5,
    True,
    "",
    " ",
    "3",
    "Wild",
    "x" * 99,
    [],
    [[]],
    {},
    {"do": []},
    [1, "a"],
)
_NAMES = (
    "<b>Bold</b>",
    "{0} {who}",
    "%s",
    "../up",
    "Γιορτή",
    "مهرجان",
    "🎉",
    "deck",
    "a, b",
    "7",
    "A Long Name of Thirty Letters.",
)
_SCRAPS = (
    b"[",
    b"]]",
    b"{",
    b'"',
    b"'''",
    b"=",
    b",",
    b".",
    b"\\",
    b"\n",
    b"\r",
    b"\0",
    b"\xff",
    b"#",
    b"9" * 30,
    b"1979-05-27",
)


def _places(node: Node, holder: Any) -> Iterator[tuple[Node, Any, Any]]:
    """Every place that has or could have a value: what it expects, its table or list, and its key there."""
    form = form_for(node, holder)
    for key in dict.fromkeys([*holder, *keys(form)]) if isinstance(holder, dict) else range(len(holder)):
        yield inside(form, key), holder, key
        value = holder.get(key) if isinstance(holder, dict) else holder[key]
        if isinstance(value, dict | list):
            yield from _places(inside(form, key), value)


def _allowed(node: Node, old: Any, random: Random) -> Any:
    """Another value that the field allows, often at the edge of its range. The pack as a whole may not allow it."""
    form = random.choice(forms(node))
    if offered := words(form) or (random.random() < 0.9 and form.get("choices")):
        return random.choice(offered)
    match form.get("type"):
        case "integer":
            least, most = form["minimum"], form.get("maximum", form.get("exclusiveMaximum", 0) - 1)
            return random.choice(
                (least, most, random.randint(least, most), random.randint(least, min(most, least + 5)))
            )
        case "boolean":
            return random.random() < 0.5
        case "string":
            return random.choice(form.get("examples", _NAMES))
        case "array":
            items = old if isinstance(old, list) else []
            least, most = form.get("minItems", 0), form.get("maxItems", len(items) + 2)
            size = random.choice((least, most, random.randint(least, most)))
            items = random.sample(items, min(size, len(items)))
            return items + [_allowed(inside(form, at), None, random) for at in range(len(items), size)]
    given = [key for key in keys(form) if key in form.get("required", keys(form)) or random.random() < 0.25]
    table = {key: _allowed(inside(form, key), None, random) for key in given}
    for key in ("name", "id"):
        if key in table:
            table[key] = f"{table[key][:24].strip()}{random.randrange(9999)}"
    return table


def _change_a_value(game: Game, data: dict[str, Any], random: Random, allowed: bool, only: Container[str] = ()) -> None:
    """Each field is as likely as any other, however many entries have it. An allowed value may go to all of them."""
    part = random.choice([key for key in data if key not in ("game", "format", "judge")] if allowed else list(data))
    holder, fields = {part: json.loads(json.dumps(data[part]))}, defaultdict(list)
    for node, table, key in _places(
        {"type": "object", "properties": {part: inside(outline(game.schema), part)}}, holder
    ):
        if node and key != "source" and (not only or key in only):
            fields[id(node)].append((node, table, key))
    if not fields:
        return
    places = random.choice(list(fields.values()))
    node, table, key = random.choice(places)
    if allowed:
        value = _allowed(node, table.get(key) if isinstance(table, dict) else table[key], random)
        for _, each, at in places if random.random() < 0.3 else [(node, table, key)]:
            each[at] = deepcopy(value)
    elif isinstance(table, dict) and key in table and table is not holder and random.random() < 0.4:
        table[random.choice((key[1:], key.upper(), key + "s", "[key]"))] = table.pop(key)
    else:
        table[key] = deepcopy(random.choice(_ODD_VALUES))
    data.update(holder)


def far_from_built_in(game: Game, random: Random, tries: int, only: Container[str] = ()) -> dict[str, Any]:
    """Keeps each change that leaves the pack valid."""
    data = dict(built_in_pack(game.id).data)
    for _ in range(tries):
        changed = dict(data)
        _change_a_value(game, changed, random, allowed=True, only=only)
        if changed == data:
            continue
        with suppress(ValidationError):
            data = data if list(game.schema.model_validate(changed).obstacles()) else changed
    return data


def written(data: dict[str, Any]) -> bytes:
    return "\n".join(f"{key} = {as_toml(value)}" for key, value in data.items()).encode()


def mutant(game: Game, seed: int) -> bytes:
    """In turn: damaged bytes, moved lines, values of the wrong kind, allowed values, and many allowed values."""
    random, content = Random(seed), built_in_path(game.id).read_bytes()
    data, kind = dict(built_in_pack(game.id).data), seed // len(GAMES) % 5
    if kind == 4:
        return written(far_from_built_in(game, random, random.choice((10, 30, 90))))
    for _ in range(random.randint(1, 3)):
        if kind == 0:
            at = random.randrange(len(content))
            scrap = random.choice((*_SCRAPS, random.randbytes(1), b""))
            content = content[: at + 1] + scrap + content[at + random.choice((1, 2, 9, 99_999)) :]
        elif kind == 1:
            lines = content.split(b"\n")
            at = random.randrange(len(lines))
            lines[at : at + random.choice((0, 1, 1, 6))] = random.choices(lines, k=random.choice((0, 0, 1)))
            content = b"\n".join(lines)
        else:
            _change_a_value(game, data, random, allowed=kind == 3)
            content = written(data)
    return content


def with_effects(game: Game, seed: int) -> bytes:
    """Many effects that leave the pack valid, and then a few that may not."""
    random, usual = Random(seed), built_in_pack(game.id).data
    while (data := far_from_built_in(game, random, 30, EFFECTS)) == usual:
        pass
    for _ in range(random.randrange(4)):
        _change_a_value(game, data, random, allowed=True, only=EFFECTS)
    return written(data)


def play_with_bots(setup: Setup, seed: int) -> Driver:
    """Every level takes its turn at choosing, except that `expert`, which is slow, takes one turn in ten."""
    driver = Driver.start(setup, seed)
    *plain, expert = (make_bot(level, seed, iterations=2) for level in LEVELS)
    for move in range(MOST_MOVES):
        if driver.is_over:
            return driver
        bot, seat = plain[move % len(plain)] if move % 10 else expert, driver.to_act[0]
        driver.play(seat, bot.choose(driver.view(seat)).notation)
    raise Broken("the game does not end")


def play_casually(setup: Setup, seed: int) -> Driver:
    """`random` bots, with every eighth choice left to `casual`. Invariants are checked at the end."""
    driver, bots = Driver.start(setup, seed), [make_bot(level, seed) for level in LEVELS[:2]]
    for move in range(MOST_MOVES):
        if driver.is_over:
            if faults := setup.rules.faults(driver.state):
                raise Broken(faults[0])
            return driver
        driver.play(seat := driver.to_act[0], bots[move % 8 == 7].choose(driver.view(seat)).notation)
    raise Broken("the game does not end")


def try_mutant(seed: int, folder: Path, bots_every: int = BOTS_EVERY, has_effects: bool = False) -> str:
    """Returns what became of it. Anything that it raises is a fault."""
    game, path = list(GAMES.values())[seed % len(GAMES)], folder / "mutant.toml"
    path.write_bytes((with_effects if has_effects else mutant)(game, seed))
    try:
        pack = read_pack(game, path)
    except PackError as error:
        if "\n" in str(error) or not all(error.mistakes):
            raise Broken(f"a poor message: {error.mistakes}") from error
        return "refused"
    if bool(changes(game, pack) or doubts(game, pack)) != (pack is not built_in_pack(game.id)):
        raise Broken("its differences are not all listed")
    random = Random(seed)
    setup = random.choice(every_setup(game, pack))
    with_bots = random.randrange(bots_every) == 0
    driver = (play_with_bots if with_bots else play_casually if has_effects else play_at_random)(setup, seed)
    Match(Sitting(driver, Party.unnamed(setup.players))).save(folder / "mutant.festival")
    if Match.load(folder / "mutant.festival").view(None).setup.pack.digest != pack.digest:
        raise Broken("its save has another pack")
    return "played by bots" if with_bots else "played by quick bots" if has_effects else "played at random"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--packs", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--effects", action="store_true", help="change only cards' effects, and let bots play them all")
    options = parser.parse_args()
    outcomes, slowest = Counter[str](), (0.0, 0)
    with TemporaryDirectory() as folder:
        for seed in range(options.first, options.first + options.packs):
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            started = process_time()
            try:
                outcomes[try_mutant(seed, Path(folder), has_effects=options.effects)] += 1
            except Exception:
                outcomes["failed"] += 1
                print(f"seed {seed}:\n{traceback.format_exc()}", flush=True)
            slowest = max(slowest, (process_time() - started, seed))
    faulthandler.cancel_dump_traceback_later()
    print(", ".join(f"{count:,} {outcome}" for outcome, count in outcomes.most_common()))
    print(f"{outcomes['failed']} failed; {process_time():.0f} s in all, and {slowest[0]:.1f} s for seed {slowest[1]}")
    return int(outcomes["failed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
