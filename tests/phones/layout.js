// What is wrong with the page's layout, as a list.
() => {
  const shown = (query) =>
    [...document.querySelectorAll(query)].filter((each) => each.offsetParent && !each.closest(".unseen"));
  const box = (each) => each.getBoundingClientRect();
  const faults = [];
  for (const each of shown("button, input")) {
    const { left, right, width, height } = box(each);
    if (Math.min(width, height) < 43.9 || left < -0.5 || right > innerWidth + 0.5)
      faults.push(`size: ${each.outerHTML}`);
    if (!(each.ariaLabel || each.innerText || each.labels.length)) faults.push(`no name: ${each.outerHTML}`);
  }
  for (const each of shown("#app *")) {
    const hasText = [...each.childNodes].some((node) => node.data?.trim());
    if (hasText && parseFloat(getComputedStyle(each).fontSize) < 15) faults.push(`small: ${each.innerText}`);
    if (hasText && each.scrollWidth > each.clientWidth + 1 && each.clientWidth) faults.push(`cut: ${each.innerText}`);
  }
  const cards = shown("main .card > .frame").map(box);
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  if (cards.some((one, at) => cards.slice(0, at).some((other) => overlap(one, other)))) faults.push("cards overlap");
  const isHit = (each) =>
    each.contains(document.elementFromPoint(box(each).x + box(each).width / 2, box(each).y + box(each).height / 2));
  if (document.querySelector(".turn .hand-tab") && !shown("[data-move]").some(isHit))
    faults.push("no move is in sight");
  if (!shown("nav button").every(isHit)) faults.push("a tab is out of sight");
  return faults;
};
