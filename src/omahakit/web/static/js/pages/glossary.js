import { find } from "../lib/dom.js";
import { LANGUAGE } from "../lib/words.js";

const list = find("#terms");
const search = /** @type {HTMLInputElement} */ (find("#search"));
const order = new Intl.Collator(LANGUAGE);
const entries = [...list.querySelectorAll("div")];
/** Without case or accents. @param {string | null} text */
const bare = (text) => (text ?? "").normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
/** @param {HTMLElement} entry */
const name = (entry) => find("dt", entry).textContent ?? "";

list.append(...entries.sort((a, b) => order.compare(name(a), name(b))));
document.getElementById(location.hash.slice(1))?.scrollIntoView({ block: "center" });
search.addEventListener("input", () => {
  const wanted = bare(search.value.trim());
  for (const entry of entries)
    entry.hidden = !bare(`${entry.textContent} ${entry.dataset.forms}`).includes(wanted);
  find("#no-terms").hidden = entries.some((entry) => !entry.hidden);
});
