// Line drawings on a grid of 24.

const PATHS = {
  arrow: "M7 9h10l-5 8z",
  board: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  bot: "M5 10h14v9H5zM12 10V6M9 14v1M15 14v1M12 5v.1",
  close: "M6 6l12 12M18 6L6 18",
  hand: "M4 7l8-3 5 14-8 3zM16 6l5 1-2 10",
  hint: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3 11v1h6v-1a6 6 0 0 0-3-11z",
  journal: "M12 6c-3-2-6-2-9-1v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zv14",
  laptop: "M5 6h14v10H5zM2 19h20",
  less: "M6 12h12",
  more: "M6 12h12M12 6v12",
  next: "M9 6l6 6-6 6",
  rules: "M5 4h14v14H7a2 2 0 0 0 0 3h12M5 4v15M9 8h6M9 12h4",
  taken: "M8 3h8v18H8zM11 18h2",
  tick: "M6 12.5l4 4 8-9",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
};
const SVG = "http://www.w3.org/2000/svg";

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `icon ${name}-icon`);
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
