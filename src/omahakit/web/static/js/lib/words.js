// The page's language: its lines, and how it writes figures. See docs/languages.md.

/** @typedef {string | Record<string, string>} Line */

export const LANGUAGE = document.documentElement.lang;

/** The server sends each line whose key is spelled in one of the page's scripts. @type {{languages: string[], lines: Record<string, Record<string, Line>>}} */
const WORDS = JSON.parse(document.getElementById("words")?.textContent ?? "");

export const LANGUAGES = WORDS.languages;

/** Making a formatter is slow, so each is made on first use and kept. @type {Map<string, any>} */
const made = new Map();

/** @template T, O @param {new (locale: string, options: O) => T} Kind @param {NoInfer<O>} options @returns {T} */
function formatter(Kind, options, locale = LANGUAGE) {
  const key = Kind.name + JSON.stringify(options);
  if (!made.has(key)) made.set(key, new Kind(locale, options));
  return made.get(key);
}

/** @param {string} key @param {unknown} count @param {Intl.PluralRuleType} [type] */
function line(key, count, type) {
  const dot = key.indexOf(".");
  const found = WORDS.lines[key.slice(0, dot)]?.[key.slice(dot + 1)];
  if (found === undefined) throw new Error(`The page has no line ${key}`);
  if (typeof found === "string") return found;
  if (typeof count !== "number") throw new Error(`${key} needs a count`);
  return found[formatter(Intl.PluralRules, { type }).select(count)] ?? found.other;
}

/** @template T @param {string} key @param {Record<string, T | string | number>} args @param {Intl.PluralRuleType} [type] */
function pieces(key, args, type) {
  return line(key, args.count, type)
    .split(/\{(\w+(?::\w+)?)\}/)
    .map((piece, at) => {
      if (at % 2 === 0) return piece;
      const [name, style] = piece.split(":");
      const value = args[name];
      if (value === undefined) throw new Error(`${key} needs ${name}`);
      if (typeof value === "number") return style === "plain" ? String(value) : number(value);
      if (typeof value !== "string" || !style) return value;
      if (style === "lower") return value.toLowerCase();
      const first = value.slice(0, 1);
      return (style === "cap" ? first.toUpperCase() : first.toLowerCase()) + value.slice(1);
    });
}

/** A line, with its blanks filled. `count` chooses its plural form. @param {string} key @param {Record<string, string | number>} [args] */
export const t = (key, args = {}) => pieces(key, args).join("");

/** Likewise with elements in its blanks, as children: `el("p", {}, ...rich(key, { link }))`. @param {string} key @param {Record<string, Node | string | number>} args */
export const rich = (key, args) => pieces(key, args).filter((piece) => piece !== "");

/** "1,234.5". @param {number | bigint} value @param {number} [digits] exactly so many decimals, or else up to three @param {Intl.NumberFormatOptions} [options] */
export function number(value, digits, options) {
  // Grouping is asked for since Spanish would leave it out of four digits, where the server has it.
  const fixed = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return formatter(Intl.NumberFormat, { useGrouping: true, ...fixed, ...options }).format(value);
}

/** "12.5%" for 0.125. @param {number} share @param {number} [digits] @param {Intl.NumberFormatOptions} [options] */
export const percent = (share, digits = 0, options = {}) =>
  number(share, digits, { style: "percent", ...options });

/** "1st". @param {number} count */
export const ordinal = (count) => pieces("site.ordinal", { count }, "ordinal").join("");

/** "A, B and C", "A, B or C", or with commas alone. @param {string[]} items @param {"and" | "or" | "comma"} [joint] */
export function list(items, joint = "and") {
  if (joint === "comma") return items.join(", ");
  const type = joint === "or" ? "disjunction" : "conjunction";
  // Our English has no comma before "and".
  const locale = LANGUAGE === "en" ? "en-GB" : LANGUAGE;
  return formatter(Intl.ListFormat, { type }, locale).format(items);
}

/** A date, a time or both, as the reader's own region writes this language. @param {string | number | Date} time @param {Intl.DateTimeFormatOptions} [options] */
export function date(time, options = { dateStyle: "medium" }) {
  const region = navigator.languages.find((each) => each.split("-")[0] === LANGUAGE);
  return formatter(Intl.DateTimeFormat, options, region).format(new Date(time));
}
