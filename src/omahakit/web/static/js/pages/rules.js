import "./practice.js";
import { dealInto, lift } from "../lib/cards.js";

for (const row of document.querySelectorAll("[data-cards]")) {
  dealInto(row, row.getAttribute("data-cards")?.split(" ") ?? []);
  lift(row, row.getAttribute("data-playing")?.split(" ") ?? null);
}
