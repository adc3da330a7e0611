// A phone as one seat's hand. The page knows no game: the laptop sends the words, the pieces and their pictures.

import { Board } from "./board.js";
import { h, morph } from "./dom.js";
import { doorPage, seatsPage } from "./joining.js";
import { Line } from "./line.js";
import { beginPage, fetchPictures, forgetRequests, takePicture } from "./pictures.js";
import { playingPage } from "./playing.js";

const DOUBLE_TAP_MS = 400;
const HOLD_MS = 550;
const WIDE = matchMedia("(min-width: 700px) and (min-height: 520px)");

class App {
  parts = {};
  tab = "hand";
  /** The seat that is picked on the page for joining. */
  seat = null;
  /** The piece whose move waits for the gold button, and the piece that the sheet is about. */
  selected = null;
  pointed = null;
  region = null;
  query = "";
  turned = [];
  closeUp = new Board("close-up", 0.3, this);
  wholeBoard = new Board("whole-board", 0.55, this);
  /** Where a move was last made, while another tap there would be the rest of a double tap. */
  lastTap = null;

  constructor() {
    this.line = new Line({
      opened: () => this.catchUp(),
      parts: (parts) => this.take(parts),
      changed: () => this.draw(),
      picture: (name, image) => {
        takePicture(name, image);
        fetchPictures(this.line);
        this.redraw ??= setTimeout(() => this.draw(), 40);
      },
    });
    WIDE.addEventListener("change", () => this.draw());
    for (const name of ["pointerup", "pointercancel"]) window.addEventListener(name, () => clearTimeout(this.holding));
    window.addEventListener("pointerdown", () => (this.wasHeld = false), true);
    window.addEventListener("contextmenu", (event) => event.target.closest("button") && event.preventDefault());
    window.addEventListener("keydown", (event) => event.key === "Escape" && this.point(null));
  }

  get isWide() {
    return WIDE.matches;
  }

  isSelected(piece) {
    return piece.retract ? !piece.instead : Boolean(piece.move) && piece.move === this.selected?.move;
  }

  update(changes) {
    Object.assign(this, changes);
    this.draw();
  }

  open(tab) {
    if (tab === "rules") this.line.send({ do: "rules" });
    this.tab = tab;
    this.point(tab === "hand" || tab === "board" ? this.selected : null);
  }

  /** A tap previews, and the gold button commits. What can be taken back is played at once. */
  tap(piece, event) {
    if (this.wasHeld || (this.line.pending && (piece.move || piece.retract))) return;
    if (piece.retract) this.act({ do: "play", retract: piece.retract, move: piece.instead }, event);
    else if (piece.atOnce) this.act({ do: "play", move: piece.move }, event);
    else if (!this.isRepeat(event)) {
      this.note(piece.text ? event : null); // The gold button may come up where a plain one was.
      this.point(piece);
    }
  }

  /** A finger that rests on a piece is reading it. */
  hold(piece) {
    this.holding = setTimeout(() => {
      this.wasHeld = true;
      this.point({ key: piece.key, tries: piece.move });
    }, HOLD_MS);
  }

  point(piece) {
    this.update({ pointed: piece, selected: piece?.move ? piece : null });
    this.sendPointed();
    if (piece) this.closeUp.reveal(piece.key);
  }

  sendPointed() {
    this.line.send({ do: "point", move: this.pointed?.move ?? this.pointed?.tries, piece: this.pointed?.key });
  }

  act(request, event) {
    if (this.line.pending || this.isRepeat(event)) return;
    this.note(event);
    this.line.insist({ ...request, question: this.parts.question });
    this.update({ selected: null, pointed: null });
  }

  note(event) {
    const tap = (this.lastTap = event?.detail ? [event.clientX, event.clientY] : null);
    if (tap) setTimeout(() => this.lastTap === tap && this.update({ lastTap: null }), DOUBLE_TAP_MS);
  }

  isRepeat(event) {
    return (
      Boolean(event?.detail && this.lastTap) &&
      Math.hypot(event.clientX - this.lastTap[0], event.clientY - this.lastTap[1]) < 24
    );
  }

  catchUp() {
    forgetRequests();
    if (this.pointed) this.sendPointed();
    if (this.tab === "rules") this.line.send({ do: "rules" });
  }

  take(parts) {
    const before = this.parts;
    const isCalled = parts.prompt?.turn && !before.prompt?.turn;
    const isNew =
      isCalled || parts.state !== before.state || (parts.prompt?.turn && parts.prompt.text !== before.prompt.text);
    this.parts = parts;
    if (parts.question !== before.question || isNew || (this.selected && !parts.prompt?.turn)) {
      this.selected = this.pointed = null;
    }
    if (isNew) Object.assign(this, { tab: "hand", region: null });
    if (isCalled && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([70, 60, 70]);
    this.speak(before);
    this.draw();
    if (isNew) document.querySelector("main")?.scrollTo(0, 0);
    if (isNew || parts.question !== before.question || parts.sheet?.title !== before.sheet?.title) keepChoiceInSight();
  }

  /** Tell a screen reader what has happened, and what is asked. */
  speak(before) {
    const { advice, journal, prompt, results } = this.parts;
    const lines = before.journal && journal ? journal.slice(before.journal.length).map((line) => line.text) : [];
    if (prompt?.text !== before.prompt?.text && !lines.includes(prompt?.text)) lines.push(prompt?.text);
    if (advice?.text !== before.advice?.text) lines.push(advice?.text);
    if (!before.results) lines.push(results?.headline);
    const spoken = lines.filter(Boolean).slice(-8);
    if (spoken.length) document.getElementById("voice").replaceChildren(...spoken.map((line) => h("p", null, line)));
  }

  draw() {
    const { prompt, state, words } = this.parts;
    clearTimeout(this.redraw);
    this.redraw = null;
    if (!state) return;
    beginPage();
    const page = { door: doorPage, seats: seatsPage }[state] ?? playingPage;

    morph(document.getElementById("app"), h("div", { id: "app" }, page(this)));
    document.body.dataset.state = state;
    document.documentElement.lang = words.language;
    document.title = prompt?.turn ? `${words.yourTurn} · Festival Desktop` : "Festival Desktop";
    if (this.lastTap)
      document
        .elementFromPoint(...this.lastTap)
        ?.closest("button")
        ?.setAttribute("aria-disabled", "true");
    this.closeUp.settle();
    this.wholeBoard.settle();
    fetchPictures(this.line);
  }
}

function keepChoiceInSight() {
  const main = document.querySelector("main");
  const room = main.getBoundingClientRect();
  const selected = [...main.querySelectorAll(".selected[data-move]")];
  const choices = selected.length ? selected : [...main.querySelectorAll("[data-move]")];
  const isInSight = (choice) => {
    const { top, bottom } = choice.getBoundingClientRect();
    return top >= room.top && bottom <= room.bottom;
  };
  if (!choices.some(isInSight)) choices[0]?.scrollIntoView({ block: "nearest" });
}

new App();
