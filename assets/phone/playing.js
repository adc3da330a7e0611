// The frame round a game: the seat and the prompt at the top, the buttons and the tabs at the bottom.

import { h } from "./dom.js";
import { group, handTab, SCALE, tappable } from "./hand.js";
import { icon } from "./icons.js";
import { pill } from "./joining.js";
import { framed } from "./pictures.js";
import { boardAsText, journalTab, resultsTab, rulesTab } from "./reading.js";

export function playingPage(app) {
  const { board, head, prompt, results, seats } = app.parts;
  const { name, colour, token } = seats[head.seat];
  const tab = app.isWide && app.tab === "board" ? "hand" : app.tab;
  const whole = () => {
    const [left, top, width, height] = board.area;
    app.wholeBoard.follow(app.isWide ? board.area : [left + 0.6 * width, top, 1, height]);
    return h("div.whole", null, app.wholeBoard.render(), boardAsText(app));
  };
  const middle = {
    hand: () => (results ? resultsTab(app) : handTab(app)),
    board: whole,
    journal: () => journalTab(app),
    rules: () => rulesTab(app),
  }[tab]();
  return h(
    "div.playing",
    { class: prompt.turn && "turn", style: `--seat:${colour}` },
    h(
      "header",
      null,
      framed(token, 0.85),
      h("div.words", null, h("h1", null, name), h("p", null, head.progress)),
      h("p.score", null, h("b", null, head.score), " ", h("small", null, head.unit)),
    ),
    !results && h("div.prompt", null, h("b", null, prompt.text), prompt.hint && h("small", null, prompt.hint)),
    app.isWide && whole(),
    h("main", { "data-key": tab, class: `${tab}-tab` }, middle),
    h(
      "footer",
      null,
      pill(app, app.parts.words.seatKept),
      sheet(app),
      (tab === "hand" || tab === "board") && !results && buttons(app),
    ),
    tabs(app, tab),
  );
}

function sheet(app) {
  const { sheet: about, words } = app.parts;
  if (!about || !(about.refusal || app.pointed)) return null;
  const { groups, lines, refusal, title, warning, zoom } = about;
  if (!(refusal || title || lines.length || zoom || groups.length)) return null;
  return h(
    "section.sheet",
    { class: [warning && "warning", groups.length && !app.selected && "large"], role: "status" },
    h("button.shut", { "aria-label": words.close, onclick: () => app.point(null) }, icon("close")),
    h(
      "div.inside",
      null,
      h(
        "div.said",
        null,
        refusal && h("p.refusal", null, refusal),
        title && h("h2", null, title),
        lines.map((line) => h("p", null, line)),
      ),
      zoom && framed(zoom.picture, SCALE, zoom.name),
      groups.map((each) => group(app, each)),
    ),
  );
}

function buttons(app) {
  const { buttons: offered, tools, words } = app.parts;
  const main = offered.findLast((each) => each.main);
  const busy = app.line.pending ? "true" : null;
  const button = (piece) => {
    const own = {
      "data-action": piece.action,
      "aria-disabled": busy,
      onclick: (event) => app.act({ do: piece.action }, event),
    };
    const attributes = piece.action ? own : tappable(app, piece);
    const text = offered.length < 4 && /^\d+$/.test(piece.text) ? piece.label : piece.text;
    const isGold = piece === main && !app.selected && (piece.move || piece.action);
    return h(isGold ? "button.gold" : "button.plain", { ...attributes, "aria-label": piece.label }, text);
  };
  const tool = (name) =>
    tools[name] &&
    h(
      "button.tool",
      { "data-key": name, "data-action": name, onclick: (event) => app.act({ do: name }, event) },
      icon(name),
      words[name],
    );
  const confirm =
    app.selected &&
    h(
      "button.gold",
      {
        "data-key": "confirm",
        "data-action": "confirm",
        "aria-disabled": busy,
        onclick: (event) => app.act({ do: "play", move: app.selected.move }, event),
      },
      app.selected.label,
    );
  const others = offered.filter((each) => (app.selected ? each.move !== app.selected.move : each !== main));
  const last = confirm || (main && button(main));
  return [
    last && others.length > 0 && h("div.others", null, others.map(button)),
    h("div.actions", null, tool("undo"), tool("hint"), last || h("div.others", null, others.map(button))),
  ];
}

function tabs(app, current) {
  const { prompt, words } = app.parts;
  const names = ["hand", !app.isWide && "board", "journal", "rules"].filter(Boolean);
  const tab = (name) =>
    h(
      "button",
      {
        "data-key": name,
        "data-tab": name,
        "aria-current": name === current ? "page" : null,
        onclick: () => app.open(name),
      },
      icon(name),
      words[name],
      name === "hand" && prompt.turn && h("span.dot", { role: "img", "aria-label": words.yourTurn }),
    );
  return h("nav", null, names.map(tab));
}
