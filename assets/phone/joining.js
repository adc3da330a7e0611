// Before a phone has a hand: typing the code, and picking a seat.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { framed, picture } from "./pictures.js";

export function pill({ line, parts: { words } }, more) {
  return !line.isUp && h("p.pill", { role: "status" }, h("b", null, words.reconnecting), " ", more);
}

export function doorPage(app) {
  const {
    line,
    parts: { words, note },
  } = app;
  const submit = (event) => {
    event.preventDefault();
    line.send({ do: "code", code: event.target.elements.code.value });
  };
  return h(
    "main.door",
    null,
    h("h1", null, "Festival Desktop"),
    h(
      "form.paper",
      { onsubmit: submit },
      h("label", { for: "code" }, words.typeCode),
      h("p", null, words.findCode),
      h("input", {
        id: "code",
        name: "code",
        inputmode: "numeric",
        autocomplete: "off",
        maxlength: 12,
        required: true,
      }),
      h("button.gold", null, words.join),
    ),
    h("p.note", { role: "status" }, note),
    pill(app),
  );
}

export function seatsPage(app) {
  const { words, lobby, note } = app.parts;
  const isSeated = lobby.seats.some((seat) => seat.kind === "mine");
  const picked = lobby.seats[app.seat]?.kind === "mine" ? null : lobby.seats[app.seat];
  const sit = () => {
    app.line.send({ do: "sit", seat: app.seat });
    app.update({ seat: null });
  };
  return h(
    "div.joining",
    null,
    h(
      "main",
      null,
      h("div.scenery", null, h("span.frame", null, picture(lobby.scenery)), h("h1", null, "Festival Desktop")),
      h(
        "section.game.paper",
        null,
        framed(lobby.cover, 1),
        h("div", null, h("p.kicker", null, words.joining), h("h2", null, lobby.title), h("p", null, lobby.company)),
      ),
      lobby.people.length > 0 && h("h2", null, words.whoAreYou),
      lobby.people.map((person) => personRow(app, person)),
      h("h2", null, words.pickSeat),
      lobby.seats.map((seat, number) => seatRow(app, seat, number, Boolean(picked))),
    ),
    h(
      "footer",
      null,
      pill(app),
      picked && h("button.gold", { "data-action": "confirm", onclick: sit }, icon("tick"), picked.sit),
      h("p", { role: "status", class: note && "note" }, note || (isSeated ? words.waitForStart : words.private)),
    ),
  );
}

function personRow({ line }, { id, name, picture: avatar }) {
  return h(
    "button.row.seat",
    { "data-key": id, "data-person": id, onclick: () => line.send({ do: "claim", person: id }) },
    framed(avatar, 0.9),
    h("span.words", null, h("b", null, name)),
    h("span.mark", null, icon("arrow")),
  );
}

function seatRow(app, { kind, status }, number, isPicking) {
  const { name, token } = app.parts.seats[number];
  const isChosen = isPicking ? app.seat === number : kind === "mine";
  const isFree = kind === "free" || (kind === "laptop" && app.parts.lobby.hasBegun);
  const mark = isChosen ? "tick" : isFree || kind === "mine" ? "arrow" : kind;
  return h(
    "button.row.seat",
    {
      "data-key": number,
      "data-seat": isFree ? number : null,
      class: [isChosen && "selected", !isFree && !isChosen && "dim"],
      disabled: kind === "bot",
      "aria-pressed": String(isChosen),
      onclick: () => app.update({ seat: number }),
    },
    framed(token, 0.9),
    h("span.words", null, h("b", null, name), h("small", null, isChosen ? app.parts.words.thisIsMe : status)),
    h("span", { class: mark === kind ? "sign" : "mark" }, icon(mark)),
  );
}
