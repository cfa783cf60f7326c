import { choiceField } from "../lib/choice-fields.js";
import { fill, find } from "../lib/dom.js";
import { languageChoice } from "../lib/language.js";

fill(find(".site-foot"), languageChoice(), choiceField("theme"));
