// The pictures that the laptop paints. Only those on the page are fetched, a few at a time, the most wanted first.

import { h } from "./dom.js";

const AT_ONCE = 8;
const KEPT = 900;
const addresses = new Map();
const awaited = new Set();
const wanted = new Map();

/** It fills its parent, and its shadows spill over. One with a lower `rank` is fetched sooner. */
export function picture({ name, width, height, spill }, rank = 0) {
  wanted.set(name, Math.min(rank, wanted.get(name) ?? rank));
  const [across, down] = [(100 * spill) / width, (100 * spill) / height];
  const style = `left:${-across}%;top:${-down}%;width:${100 + 2 * across}%;height:${100 + 2 * down}%`;
  return h("img.picture", { src: addresses.get(name), alt: "", style, draggable: "false" });
}

/** At `scale` pixels to a unit, or smaller if it would not fit across. */
export function framed(data, scale, name) {
  const style = `width:${data.width * scale}px;aspect-ratio:${data.width}/${data.height}`;
  return h("span.frame", { style, role: name ? "img" : null, "aria-label": name || null }, picture(data));
}

export function beginPage() {
  wanted.clear();
}

export function fetchPictures(line) {
  if (awaited.size || !line.isUp) return;
  const missing = [...wanted].filter(([name]) => !addresses.has(name)).sort((one, other) => one[1] - other[1]);
  for (const [name] of missing.slice(0, AT_ONCE)) awaited.add(name);
  if (awaited.size) line.send({ do: "pictures", names: [...awaited] });
}

export function takePicture(name, image) {
  awaited.delete(name);
  addresses.set(name, image && URL.createObjectURL(image));
  for (const [old, address] of addresses) {
    if (addresses.size <= KEPT) break;
    if (wanted.has(old)) continue;
    URL.revokeObjectURL(address);
    addresses.delete(old);
  }
}

/** On a new connection. */
export function forgetRequests() {
  awaited.clear();
  for (const [name, address] of addresses) if (!address) addresses.delete(name);
}
