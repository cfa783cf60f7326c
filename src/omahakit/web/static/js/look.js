// The theme, the deck and the felt. A classic script, so that it runs before the page is first drawn.
{
  const root = document.documentElement;
  const daylight = matchMedia("(prefers-color-scheme: light)");
  /** What lib/choices.js has told of. It could not be read back if storage is blocked. @type {Record<string, string>} */
  let told = {};

  /** @param {string} name */
  const chosen = (name) => {
    try {
      return told[name] ?? localStorage.getItem(`omahakit.${name}`) ?? "";
    } catch {
      return "";
    }
  };
  const apply = () => {
    const light = chosen("theme") === "device" ? daylight.matches : chosen("theme") === "light";
    root.dataset.theme = light ? "light" : "dark";
    root.dataset.deck = chosen("deck");
    root.dataset.felt = chosen("felt");
    const bar = document.querySelector("meta[name=theme-color]");
    bar?.setAttribute("content", light ? "#eef1f4" : "#0c1217");
  };
  const forget = () => {
    told = {};
    apply();
  };

  apply();
  daylight.addEventListener("change", apply);
  addEventListener("storage", forget);
  addEventListener("pageshow", (event) => event.persisted && forget());
  addEventListener("choice", (event) => {
    Object.assign(told, /** @type {CustomEvent} */ (event).detail);
    apply();
  });
}
