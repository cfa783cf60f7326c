// Pages that may turn out to be for real chips load this stylesheet only then.
import { el } from "../lib/dom.js";

await new Promise((done) => {
  const href = "/static/css/desk.css";
  document.head.append(el("link", { rel: "stylesheet", href, onload: done, onerror: done }));
});
