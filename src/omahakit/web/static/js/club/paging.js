// A long list, a page at a time. The page is in the address, so Back keeps the reader's place.

import { linkButton, pair } from "./parts.js";

/** The query's value, or "". @param {string} name */
export const asked = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** @param {string} name in the query @param {number | false} next its value for the page after this */
export const pageLinks = (name, next) =>
  pair(
    asked(name) && linkButton("Latest", location.pathname),
    next !== false && linkButton("Earlier", `?${name}=${next}`),
  );
