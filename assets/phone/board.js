// The board, in a window that can be dragged and zoomed. A tap goes to the nearest target, as a finger is wide.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { picture } from "./pictures.js";

const NEAR_PX = 22;
const CLOSEST = 1.6;

export class Board {
  /** It follows an area no further out than `least` pixels to a unit. */
  constructor(name, least, app) {
    Object.assign(this, { name, least, app, zoom: least, followed: "", wish: null });
  }

  get scroller() {
    return document.querySelector(`[data-key="${this.name}"] .scroller`);
  }

  /** Show that area, unless it is the one that was last followed: the person may have moved on from there. */
  follow(area) {
    if (String(area) !== this.followed) [this.followed, this.wish] = [String(area), area];
  }

  render() {
    const { board, words } = this.app.parts;
    const [left, top, width, height] = board.area;
    const [x, y, across, down] = this.followed.split(",").map(Number);
    const distance = (piece) => Math.hypot(piece.at[0] - x - across / 2, piece.at[1] - y - down / 2);
    const zoomer = (name, label, factor) =>
      h("button", { "aria-label": label, onclick: () => this.zoomBy(factor) }, icon(name));
    const stage = h(
      "div.stage",
      {
        style: `width:${width}px;height:${height}px;--zoom:${this.zoom}`,
        onclick: (event) => this.tap(event),
      },
      picture(board.backdrop, 1),
      board.pieces.map((piece) => this.piece(piece, left, top, 2 + distance(piece))),
    );
    const size = `width:${width * this.zoom}px;height:${height * this.zoom}px`;
    return h(
      "div.board",
      { "data-key": this.name },
      h(
        "div.scroller",
        { tabindex: 0, role: "img", "aria-label": words.board },
        h("div.extent", { style: size }, stage),
      ),
      this === this.app.wholeBoard &&
        h("div.zoom", null, zoomer("less", words.zoomOut, 1 / 1.4), zoomer("more", words.zoomIn, 1.4)),
    );
  }

  piece(piece, left, top, rank) {
    const [width, height] = piece.size;
    const place = `translate(${piece.at[0] - left - width / 2}px,${piece.at[1] - top - height / 2}px)`;
    const transform = `${place} rotate(${piece.angle}deg) scale(${piece.scale})`;
    const isSelected = this.app.isSelected(piece);
    const isTarget = piece.move || (piece.retract && !piece.instead);
    return h(
      "div.piece",
      {
        "data-key": piece.key,
        class: [isTarget && "legal", isSelected && "selected", piece.ringed && "ringed"],
        style: `width:${width}px;height:${height}px;border-radius:${piece.radius}px;transform:${transform}`,
      },
      piece.picture && picture(piece.picture, rank),
      isTarget && h("span.mark", null, icon(isSelected ? "tick" : "arrow")),
    );
  }

  /** After the page has been drawn. */
  settle() {
    const { scroller } = this;
    if (!scroller) this.followed = "";
    if (!scroller?.clientWidth) return;
    scroller.ontouchmove = (event) => this.pinch(event);
    scroller.ontouchend = () => (this.span = 0);
    if (this.wish) {
      const [x, y, width, height] = this.wish;
      const fit = Math.min(scroller.clientWidth / width, scroller.clientHeight / height);
      this.wish = null;
      this.look([x + width / 2, y + height / 2], Math.min(1, Math.max(this.least, fit)));
    }
  }

  look([x, y], zoom) {
    const { scroller } = this;
    const [left, top, width, height] = this.app.parts.board.area;
    const whole = Math.min(scroller.clientWidth / width, scroller.clientHeight / height);
    this.zoom = Math.min(CLOSEST, Math.max(whole, zoom));
    this.app.draw();
    scroller.scrollTo(
      (x - left) * this.zoom - scroller.clientWidth / 2,
      (y - top) * this.zoom - scroller.clientHeight / 2,
    );
  }

  /** Bring a piece into the window, if it is not there. */
  reveal(key) {
    const piece = this.app.parts.board.pieces.find((each) => each.key === key);
    const box = this.scroller?.getBoundingClientRect();
    if (!piece || !box) return;
    const [low, high] = [this.pointAt(box.left + 30, box.top + 30), this.pointAt(box.right - 30, box.bottom - 30)];
    if (piece.at.some((at, axis) => at < low[axis] || at > high[axis])) this.look(piece.at, this.zoom);
  }

  zoomBy(factor) {
    const box = this.scroller.getBoundingClientRect();
    this.look(this.pointAt(box.left + box.width / 2, box.top + box.height / 2), this.zoom * factor);
  }

  pinch(event) {
    if (event.touches.length !== 2) return;
    const [one, other] = event.touches;
    const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    event.preventDefault();
    if (this.span) this.zoomBy(span / this.span);
    this.span = span;
  }

  pointAt(x, y) {
    const stage = this.scroller.querySelector(".stage").getBoundingClientRect();
    const [left, top] = this.app.parts.board.area;
    return [left + (x - stage.left) / this.zoom, top + (y - stage.top) / this.zoom];
  }

  tap(event) {
    const point = this.pointAt(event.clientX, event.clientY);
    const gap = (piece) =>
      Math.hypot(
        ...[0, 1].map((axis) =>
          Math.max(0, Math.abs(point[axis] - piece.at[axis]) - (piece.size[axis] * piece.scale) / 2),
        ),
      );
    const solid = this.app.parts.board.pieces.filter((piece) => piece.solid).reverse();
    const [nearest] = solid
      .filter((piece) => (piece.move || piece.retract) && gap(piece) * this.zoom < NEAR_PX)
      .sort((one, other) => gap(one) - gap(other));
    const under = solid.find((piece) => !gap(piece));
    const piece = under?.standsFor?.move ? under.standsFor : (nearest ?? under?.standsFor ?? under);
    if (piece) this.app.tap(piece, event);
    else this.app.point(null);
  }
}
