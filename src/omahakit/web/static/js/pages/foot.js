import { choiceField } from "../lib/choice-fields.js";
import { fill, find } from "../lib/dom.js";
import { languageChoice } from "../lib/language.js";

const draw = () => fill(find(".site-foot"), languageChoice(), choiceField("theme"));

// The theme may have been changed on the page that Back has left.
addEventListener("pageshow", ({ persisted }) => persisted && draw());
draw();
