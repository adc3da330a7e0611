// The connection to the laptop. It comes back by itself, and sends an unanswered move again.

const PING_MS = 2000;
const SILENT_MS = 5000;
const RETRY_MS = 500;

/** A browser may refuse to store anything. The page then works until it is reloaded. */
function stored(place, name, value) {
  try {
    if (value === undefined) return JSON.parse(window[place].getItem(name));
    window[place].setItem(name, JSON.stringify(value));
  } catch {
    // Nothing is kept.
  }
  return value;
}

function freshToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return stored("localStorage", "token", [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
}

export class Line {
  /** `listener` has `opened()`, `parts(all)`, `picture(name, blob)` and `changed()`. */
  constructor(listener) {
    this.listener = listener;
    this.isUp = false;
    this.token = stored("localStorage", "token") ?? freshToken();
    this.pending = stored("sessionStorage", "pending");
    this.number = this.pending?.number ?? 0;
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    for (const event of ["online", "hashchange"]) window.addEventListener(event, () => this.connect());
    setInterval(() => (Date.now() - this.heard > SILENT_MS ? this.drop() : this.send({ do: "ping" })), PING_MS);
    this.connect();
  }

  send(request) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
  }

  /** For a request that must not be lost. The laptop passes over one that it has had before. */
  insist(request) {
    this.pending = stored("sessionStorage", "pending", { ...request, number: ++this.number });
    this.send(this.pending);
  }

  /** After a sleep, a socket may seem open and be dead, so the old one is never trusted. */
  connect() {
    clearTimeout(this.retry);
    const old = this.socket;
    const socket = (this.socket = new WebSocket(`ws://${location.host}/line`));
    const parts = {};
    old?.close();
    this.heard = Date.now();
    socket.binaryType = "arraybuffer";
    socket.onclose = () => socket === this.socket && this.drop();
    socket.onopen = () => {
      this.send({ do: "hello", token: this.token, link: location.hash.slice(1, 100) });
      if (this.pending) this.send(this.pending);
      this.listener.opened();
    };
    socket.onmessage = ({ data }) => {
      if (socket !== this.socket) return;
      this.heard = Date.now();
      if (typeof data !== "string") this.takePicture(new Uint8Array(data));
      else if (data !== "{}") this.takeParts(parts, JSON.parse(data));
    };
  }

  drop() {
    const old = this.socket;
    this.socket = null;
    this.isUp = false;
    old?.close();
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.connect(), RETRY_MS);
    this.listener.changed();
  }

  takeParts(parts, news) {
    const { journal } = news;
    if (journal?.add) news.journal = [...(parts.journal ?? []).slice(0, journal.keep), ...journal.add];
    Object.assign(parts, news);
    this.isUp = true;
    if (parts.answered === this.pending?.number) this.pending = stored("sessionStorage", "pending", null);
    this.listener.parts({ ...parts });
    if (parts.renew) {
      const other = stored("localStorage", "token"); // Another tab may have renewed it already.
      this.token = other && other !== this.token ? other : freshToken();
      this.connect();
    }
  }

  takePicture(bytes) {
    const end = bytes.indexOf(10);
    const image = bytes.length > end + 1 ? new Blob([bytes.subarray(end + 1)], { type: "image/webp" }) : null;
    this.listener.picture(new TextDecoder().decode(bytes.subarray(0, end)), image);
  }
}
