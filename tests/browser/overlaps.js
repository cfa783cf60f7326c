// Names every two parts of the felt that cover each other, and all that is cut off on or under it.
async () => {
  // Text is fitted just before a frame is painted.
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const felt = document.querySelector("omaha-felt");
  const visible = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const name = (element) => `${element.className} "${element.textContent}"`;
  const shared = (...elements) => {
    const [a, b] = elements.map((each) => each.getBoundingClientRect());
    return [Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)];
  };
  const parts = visible(".card, .plate, .tag, .dealer, .bet, .holding, .own-holding, .pots, .caption, .idle", felt);
  const found = parts.length ? [] : ["nothing is drawn"];
  const inside = (part, frame) => {
    const [[width, height], box] = [shared(part, frame), part.getBoundingClientRect()];
    if (width < box.width - 1 || height < box.height - 1) found.push(`${name(part)} is cut off`);
  };
  const apart = (a, b) => {
    if (Math.min(...shared(a, b)) > 1) found.push(`${name(a)} overlaps ${name(b)}`);
  };

  // A seat's own cards are fanned, and its tag and button are pinned to its plate.
  const owners = parts.map((part) => part.closest(".seat") ?? part);
  parts.forEach((part, index) => {
    inside(part, felt);
    parts.forEach((other, later) => later > index && owners[later] !== owners[index] && apart(part, other));
  });
  for (const control of visible(".corner, .room ~ .toast:not(:empty)")) {
    for (const part of visible(".card, .plate", felt)) apart(control, part);
  }
  for (const chips of visible(".chips", felt)) {
    const plate = chips.closest(".plate");
    inside(chips, plate);
    for (const other of visible(".name, .tag", plate)) apart(chips, other);
  }
  for (const amount of visible(".results b")) {
    for (const frame of ["button", ".dock"]) inside(amount, amount.closest(frame));
  }
  for (const amount of visible(".display .payout b")) inside(amount, felt);
  for (const coach of visible(".coach")) apart(coach, felt);
  for (const text of visible(".chips, .caption, .won .pots, .coach, .coach .made, .results, .display .payout")) {
    const hidden = Math.max(text.scrollWidth - text.clientWidth, text.scrollHeight - text.clientHeight);
    if (hidden > 1 && getComputedStyle(text).overflow !== "visible") found.push(`${name(text)} is cut off`);
  }
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  return found;
}
