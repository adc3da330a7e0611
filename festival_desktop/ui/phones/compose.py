"""Makes the parts of a phone's page. It runs in the studio's process."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.messages import Words, spell
from festival_desktop.engine.presenter import Topic
from festival_desktop.phones.screens import Composed, Hand, Parts, Seats, Venue
from festival_desktop.ui.looks.tokens import Avatar
from festival_desktop.ui.paint.theme import seat_style, seat_styles
from festival_desktop.ui.phones.hand import HandPage
from festival_desktop.ui.phones.pictures import Cover, Dusk, Sketchbook, prepare
from festival_desktop.ui.scene.game_table import Table, table_type


def compose(subject: Seats | Hand, photos: Path) -> Composed:
    prepare(subject.venue.language, photos)
    table, sketch = _table(subject.venue), Sketchbook()
    seats = [{"name": seat.name, "colour": seat.colour, "token": sketch(Avatar(48, 48, seat))} for seat in table.seats]
    if isinstance(subject, Seats):
        return Composed({"seats": seats, "lobby": _lobby(subject, sketch)}, sketch.sketches)
    parts = HandPage(subject.unpacked(), table, sketch).parts()
    rules = _rules(subject.venue) if subject.wants_rules else Composed()
    decision = subject.unpacked().moment.view.decision
    parts |= {"seats": seats, "asked": decision.tag if decision else ""}
    return Composed(parts | rules.parts, sketch.sketches | dict(rules.sketches))


@lru_cache(maxsize=1)
def _table(venue: Venue) -> Table[Any]:
    return table_type(venue.setup.game)(venue.setup, seat_styles(venue.party))


def _lobby(seats: Seats, sketch: Sketchbook) -> Parts:
    game, party = seats.venue.setup.game, seats.venue.party
    people, bots = len(party.people), len(party.players) - len(party.people)
    company = tr_count("{n} person", "{n} people", people), *[tr_count("{n} bot", "{n} bots", bots)] * bool(bots)
    statuses = {
        "free": tr("Free"),
        "mine": tr("This is me"),
        "taken": tr("Taken, on another phone"),
        "laptop": tr("Plays on the laptop"),
        "bot": tr("Plays by itself"),
    }
    return {
        "title": game.title,
        "hasBegun": seats.has_begun,
        "company": spell(company),
        "cover": sketch(Cover(72, 72, game.id)),
        "scenery": sketch(Dusk(560, 320)),
        "people": [
            {
                "id": each.person,
                "name": each.name,
                "picture": sketch(Avatar(52, 52, seat_style("", each.colour, each.avatar))),
            }
            for each in seats.people
        ],
        "seats": [
            {"kind": kind, "status": statuses[kind], "sit": tr("Sit as {name}", name=name)}
            for kind, name in zip(seats.occupancy, party.names, strict=True)
        ],
    }


@lru_cache(maxsize=1)
def _rules(venue: Venue) -> Composed:
    table, sketch = _table(venue), Sketchbook()
    guide, figures = table.presenter.guide(table.setup), table.figures(table.setup.pack.box, table.seats)

    def topic(each: Topic) -> Parts:
        pictures = list(map(sketch, figures.get(each.figure, ())))
        return {
            "title": str(each.title),
            "points": list(map(str, each.points)),
            "pictures": pictures,
            "asked": each.asked,
        }

    def section(title: Words, topics: Iterable[Topic]) -> Parts:
        return {"title": str(title), "topics": list(map(topic, topics))}

    ours = (
        Topic("", tr("Rulings, where the rulebook is silent"), guide.rulings),
        Topic("", tr("House components"), guide.house_parts),
    )
    sections = [
        section(tr("How to play"), guide.topics),
        section(tr("Rules"), guide.articles),
        *(section(title, cards) for title, cards in guide.gallery),
        section(tr("Rulings and house parts"), ours),
    ]
    return Composed({"rules": {"goal": str(guide.goal), "sections": sections}}, sketch.sketches)
