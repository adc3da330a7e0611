// The parts that are only read: the journal, the rules, the board as text and the results.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { framed } from "./pictures.js";

function entry({ parts: { seats } }, { text, seat }) {
  return h("li", null, seat === null ? h("span.star") : framed(seats[seat].token, 0.4), h("span", null, text));
}

export function latestNews(app) {
  const { journal, words } = app.parts;
  const lines = journal.filter((line) => !line.heading).slice(-3);
  return h(
    "section.news.panel",
    null,
    h("h2", null, icon("journal"), words.journal),
    h("ul", null, lines.length ? lines.map((line) => entry(app, line)) : h("li", null, words.nothingYet)),
  );
}

/** The newest first, each under the heading of its part of the game. */
export function journalTab(app) {
  const chapters = [{ lines: [] }];
  for (const line of app.parts.journal) {
    if (line.heading) chapters.unshift({ title: line.text, lines: [] });
    else chapters[0].lines.unshift(line);
  }
  return h(
    "section.journal.panel",
    null,
    h("h2", null, app.parts.words.journal),
    chapters.map(({ title, lines }) => [
      title && h("h3", null, title),
      lines.length > 0 &&
        h(
          "ul",
          null,
          lines.map((line) => entry(app, line)),
        ),
    ]),
  );
}

function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
}

export function rulesTab(app) {
  const { asked, rules, words } = app.parts;
  const sought = plain(app.query).split(/\s+/).filter(Boolean);
  const fits = (topic) => sought.every((word) => plain([topic.title, ...topic.points].join(" ")).includes(word));
  const sections = (rules?.sections ?? []).map((each) => ({ ...each, topics: each.topics.filter(fits) }));
  const now = sections.flatMap((section) => section.topics).find((topic) => topic.asked.includes(asked));
  const found = sections.filter((section) => section.topics.length);
  const oninput = (event) => app.update({ query: event.target.value });
  return [
    h("input.search", {
      type: "search",
      value: app.query,
      placeholder: words.search,
      "aria-label": words.search,
      oninput,
    }),
    !sought.length && rules && [h("p.goal", null, rules.goal), now && article(app, now, "now", true)],
    rules && !found.length && h("p.goal", null, words.notFound),
    found.map(({ title, topics }) =>
      h(
        "section.topics",
        { "data-key": title },
        h("h2", null, title),
        topics.map((topic) => article(app, topic, title)),
      ),
    ),
  ];
}

function article(app, { title, points, pictures }, section, startsOpen = false) {
  const key = `${section}: ${title}`;
  const isOpen = app.turned.includes(key) !== startsOpen;
  const turn = () =>
    app.update({ turned: app.turned.includes(key) ? app.turned.filter((each) => each !== key) : [...app.turned, key] });
  return h(
    "article.topic",
    { "data-key": key },
    h("h3", null, h("button", { "aria-expanded": String(isOpen), onclick: turn }, title, icon("next"))),
    isOpen &&
      pictures.length > 0 &&
      h(
        "div.figures",
        null,
        pictures.map((each) => framed(each, 0.89)),
      ),
    isOpen &&
      h(
        "ul.paper",
        null,
        points.map((point) => h("li", null, point)),
      ),
  );
}

/** For screen readers: a button for each piece that has words. */
export function boardAsText(app) {
  const pieces = app.parts.board.pieces.filter((piece) => piece.isRead && piece.name);
  const item = (piece) =>
    h(
      "li",
      { "data-key": piece.key },
      h("button", { tabindex: -1, onclick: (event) => app.tap(piece, event) }, piece.name),
    );
  return h("ul.unseen", { "aria-label": app.parts.words.asText }, pieces.map(item));
}

export function resultsTab({ parts: { head, results, seats, words } }) {
  const row = ({ seat, place, won, score, parts }) =>
    h(
      "li.row",
      { class: [won && "won", seat === head.seat && "own-seat"] },
      h("span.place", null, place),
      framed(seats[seat].token, 0.85),
      h("span.words", null, h("b", null, seats[seat].name), h("small", null, parts)),
      h("span.score", null, score),
    );
  return h(
    "section.results",
    null,
    h(
      "div.rosette",
      null,
      results.rows.filter((each) => each.won).map((each) => framed(seats[each.seat].token, 1.7)),
    ),
    h("h2", null, results.headline),
    h("p", null, results.detail),
    h("ol", null, results.rows.map(row)),
    h("p.aside", null, words.playAgain),
  );
}
