// The Hand tab: the seat's own pieces, and its choices on the board.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { framed, picture } from "./pictures.js";
import { latestNews } from "./reading.js";

/** Pixels to a unit. The smallest words on a piece are then 15 px. */
export const SCALE = 0.89;

/** The attributes of a button for a piece. Only a legal move has `data-move`. */
export function tappable(app, piece) {
  const move = piece.move ?? piece.instead;
  const isSelected = app.isSelected(piece);
  return {
    "data-key": piece.key,
    "data-move": piece.move,
    "data-retract": piece.retract,
    "aria-pressed": move || piece.retract ? String(isSelected) : null,
    "aria-disabled": (move || piece.retract) && app.line.pending ? "true" : null,
    class: [piece.move && "legal", isSelected && "selected", piece.ringed && "ringed"],
    onclick: (event) => app.tap(piece, event),
    onpointerdown: () => app.hold(piece),
  };
}

function mark(app, piece) {
  const isSelected = app.isSelected(piece);
  return (piece.move || isSelected) && h("span.mark", null, icon(isSelected ? "tick" : "arrow"));
}

export function handTab(app) {
  const { advice, groups, prompt, targets, ticks } = app.parts;
  const split = targets?.afterCards ? groups.findLastIndex((each) => each.items.some((item) => item.move)) + 1 : 0;
  const shelf = (key, some) =>
    some.length > 0 &&
    h(
      "div.own",
      { "data-key": key },
      some.map((each) => group(app, each)),
    );
  return [
    advice &&
      h(
        "section.advice",
        null,
        h("h2", null, icon("hint"), advice.title),
        h("p", null, advice.text),
        h("button", { "data-action": "heed", onclick: () => app.act({ do: "heed" }) }, advice.done),
      ),
    !prompt.turn && latestNews(app),
    shelf("choices", groups.slice(0, split)),
    targets && onTheBoard(app),
    shelf("own", groups.slice(split)),
    ticks.map((tick) =>
      h(
        "button.tick",
        {
          "data-key": tick.action,
          role: "checkbox",
          "aria-checked": String(tick.on),
          onclick: () => app.act({ do: tick.action }),
        },
        h("span.box", null, tick.on && icon("tick")),
        tick.text,
      ),
    ),
  ];
}

export function group(app, { key, kind, title, note, items }) {
  return h(
    "section.group",
    { "data-key": key, class: kind },
    title && h("h3", null, title),
    note && h("p.aside", null, note),
    items.length > 0 &&
      h(
        "div.items",
        null,
        items.map((item) => (item.words ? text(item) : card(app, item))),
      ),
  );
}

function text({ key, kind, warning, words: [first, ...rest] }) {
  const lines = rest.map((line) => h("p", null, line));
  const tag = { heading: "h3", note: "h4", label: "p" }[kind];
  return h(
    "div.text",
    { "data-key": key, class: [kind === "note" && "paper", warning && "warning"] },
    h(tag, null, first),
    lines,
  );
}

function card(app, piece) {
  const { width, height } = piece.picture;
  const riders = piece.riders.map((rider) => {
    const [left, top] = [rider.x - rider.picture.width / 2, rider.y - rider.picture.height / 2];
    const place = `left:${50 + (100 * left) / width}%;top:${50 + (100 * top) / height}%`;
    const size = `width:${(100 * rider.picture.width) / width}%;height:${(100 * rider.picture.height) / height}%`;
    return h("span.rider", { style: `${place};${size}` }, picture(rider.picture));
  });
  const attributes = tappable(app, piece);
  attributes.class.push(piece.riders.some((rider) => rider.below) && "captioned");
  const face = framed(piece.picture, SCALE * piece.scale);
  face.append(...[...riders, mark(app, piece)].filter(Boolean));
  const captions = piece.riders.filter((rider) => rider.below).map((rider) => rider.picture.width * SCALE);
  const style = captions.length ? `min-width:${Math.min(140, Math.max(44, ...captions))}px` : "";
  return h("button.card", { ...attributes, style, "aria-label": piece.name }, face);
}

function onTheBoard(app) {
  const { targets, words } = app.parts;
  const { regions } = targets;
  const isCalled = (region) => region.rows.some((row) => (row.move && app.isSelected(row)) || row.ringed);
  const shown = regions.find((region) => region.name === app.region) ?? regions.find(isCalled) ?? regions[0];
  const board = app.isWide ? app.wholeBoard : app.closeUp;
  if (!app.isWide) board.follow(shown.area);
  const chip = (region) =>
    h(
      "button",
      {
        "data-key": region.name,
        "data-region": region.name,
        class: isCalled(region) && region !== shown && "ringed",
        "aria-pressed": String(region === shown),
        "aria-label": `${region.name}: ${region.rows.length}`,
        onclick: () => app.update({ region: region.name }),
      },
      region.picture && framed(region.picture, 1),
      (region === shown || !region.picture) && h("span", null, region.name),
      region !== shown && h("b", null, region.rows.length),
    );
  return h(
    "section.targets",
    { "aria-label": words.choices },
    regions.length > 1 && h("div.regions", null, regions.map(chip)),
    !app.isWide && board.render(),
    h(
      "div.rows",
      null,
      shown.rows.map((piece) => row(app, piece)),
    ),
  );
}

function row(app, piece) {
  const small = piece.picture && 44 / Math.max(piece.picture.width, piece.picture.height);
  return h(
    "button.row",
    tappable(app, piece),
    piece.picture && h("span.thumb", null, framed(piece.picture, small)),
    h("span.words", null, h("b", null, piece.label), piece.detail && h("small", null, piece.detail)),
    mark(app, piece),
  );
}
