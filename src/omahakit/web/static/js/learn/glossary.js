// Links from a page's words to the glossary. Each language lists its own spellings of a term, so
// no line needs markup.
/** @import {GlossaryTerm} from "../types.js" */
import { api, apiError } from "../lib/api.js";
import { openOver } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/words.js";

const NEVER_IN =
  "a, button, label, summary, select, textarea, svg, code, bdi, h1, .card, .board-row, .unseen, [aria-hidden], [role=button], [role=img]";
// A term is linked once in each of these.
const PASSAGE = "section, dialog, main";

/** @typedef {{pattern: RegExp, terms: GlossaryTerm[]}} Glossary */

/** @type {Promise<Glossary | null> | undefined} */
let loading;

/** @returns {Promise<Glossary | null>} */
async function load() {
  try {
    /** @type {{terms: GlossaryTerm[]}} */
    const { terms } = await api("glossary");
    // The longest first, so that "flush draw" is not taken for "flush".
    const forms = terms
      .flatMap((term) => term.forms.split("|").map((form) => ({ term, form: form.trim() })))
      .filter(({ form }) => form)
      .sort((a, b) => b.form.length - a.form.length);
    const groups = forms.map(({ form }) => `(${form.replace(/[$()*+.?[\\\]^{}]/g, "\\$&")})`);
    // \b knows only English letters.
    const pattern = new RegExp(`(^|[^\\p{L}])(?:${groups.join("|")})(?!\\p{L})`, "giu");
    return { pattern, terms: forms.map(({ term }) => term) };
  } catch (caught) {
    apiError(caught);
    // The words still read without their links, and the next passage asks again.
    loading = undefined;
    return null;
  }
}

/** @param {Element} root */
export async function linkTerms(root) {
  loading ??= load();
  const glossary = await loading;
  if (!glossary) return;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  // Names stand in sentences too, and "Wrap Bot" is no wrap.
  const names = new Set([...document.querySelectorAll("bdi")].map((name) => name.textContent));
  for (const text of texts) linkIn(text, glossary, [...names]);
}

/** Link what is there, and whatever is drawn later. @param {Element} root */
export function keepTermsLinked(root) {
  const observer = new MutationObserver(link);
  async function link() {
    await linkTerms(root);
    observer.takeRecords();
  }
  observer.observe(root, { childList: true, subtree: true });
  link();
}

/** @param {string} text @param {number} start @param {number} end @param {string} name */
function isInName(text, start, end, name) {
  const found = text.lastIndexOf(name, start);
  return found >= 0 && found + name.length >= end;
}

/** @param {Text} text @param {Glossary} glossary @param {string[]} names */
function linkIn(text, { pattern, terms }, names) {
  const parent = text.parentElement;
  if (!parent || !/\p{L}{3}/u.test(text.data) || parent.closest(NEVER_IN)) return;
  const passage = parent.closest(PASSAGE) ?? parent;
  // One element in the text's place, in case its parent lays out each child apart.
  const linked = el("span", { class: "with-terms" });
  let from = 0;
  for (const match of text.data.matchAll(pattern)) {
    const [, before, ...groups] = match;
    const at = groups.findIndex(Boolean);
    const earlier = `[data-term="${terms[at].id}"]`;
    if (passage.querySelector(earlier) || linked.querySelector(earlier)) continue;
    const [start, end] = [match.index + before.length, match.index + match[0].length];
    if (names.some((name) => isInName(text.data, start, end, name))) continue;
    linked.append(text.data.slice(from, start), link(terms[at], groups[at]));
    from = end;
  }
  if (!from) return;
  linked.append(text.data.slice(from));
  text.replaceWith(linked);
}

/** @param {GlossaryTerm} term @param {string} words */
function link(term, words) {
  const href = `/learn/glossary#${term.id}`;
  const anchor = el("a", { class: "term", href, "data-term": term.id }, words);
  anchor.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // A new tab, so that a hand or a question is not left behind.
    const more = (/** @type {string} */ to, /** @type {string} */ label) =>
      el("a", { class: "button", href: to, target: "_blank" }, label);
    openOver(
      term.name,
      el("p", {}, term.meaning),
      el(
        "div",
        { class: "pair" },
        term.lesson && more(`/learn/lessons/${term.lesson}`, t("learn.the_lesson")),
        more(href, t("learn.glossary")),
      ),
    );
  });
  return anchor;
}
