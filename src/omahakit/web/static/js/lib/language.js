import { el } from "./dom.js";
import { LANGUAGE, LANGUAGES, t } from "./words.js";

// The longest that browsers allow.
const COOKIE_SECONDS = 400 * 24 * 3600;

/** In that language itself, so that its readers can find it. @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toUpperCase() + name.slice(1);
}

// Back can restore a page as it was, in the language of then.
addEventListener("pageshow", ({ persisted }) => {
  const chosen = document.cookie.match(/\bomaha_language=(\w+)/)?.[1];
  if (persisted && chosen && chosen !== LANGUAGE) location.reload();
});

/** A labelled list that changes this browser's language, and loads the page again in it. */
export function languageChoice() {
  const options = LANGUAGES.map((code) =>
    el("option", { value: code, lang: code, selected: code === LANGUAGE }, ownName(code)),
  );
  const select = el("select", { name: "language", autocomplete: "off" }, ...options);
  select.addEventListener("change", () => {
    // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no cookieStore
    document.cookie = `omaha_language=${select.value}; Path=/; Max-Age=${COOKIE_SECONDS}; SameSite=Lax`;
    location.reload();
  });
  return el("label", { class: "language" }, el("span", {}, t("site.language")), select);
}
