import { find } from "../lib/dom.js";
import { showLuck } from "../lib/luck.js";

showLuck(`${find("[data-game]").dataset.game}/luck`);
