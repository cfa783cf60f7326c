// Names every two parts of the felt that cover each other, and every part that is cut off.
() => {
  const felt = document.querySelector("omaha-felt");
  const frame = felt.getBoundingClientRect();
  const selector = ".card, .plate, .tag, .dealer, .bet, .holding, .own-holding, .pots, .caption, .idle";
  const parts = [...felt.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .map((element) => ({
      name: `${element.className} "${element.textContent}"`,
      // A seat's own cards are fanned, and its tag and button are pinned to its plate.
      owner: element.closest(".seat") ?? element,
      box: element.getBoundingClientRect(),
    }));
  const shared = (a, b) => [
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  ];
  const found = parts.length ? [] : ["nothing is drawn"];
  parts.forEach((part, index) => {
    const [width, height] = shared(part.box, frame);
    if (width < part.box.width - 1 || height < part.box.height - 1) found.push(`${part.name} is cut off`);
    for (const other of parts.slice(index + 1)) {
      if (other.owner !== part.owner && Math.min(...shared(part.box, other.box)) > 1) {
        found.push(`${part.name} overlaps ${other.name}`);
      }
    }
  });
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  return found;
}
