import { fill, find } from "../lib/dom.js";
import { languageChoice } from "../lib/language.js";

fill(find(".site-foot"), languageChoice());
