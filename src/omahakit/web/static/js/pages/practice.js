// Buttons that open a table of bots: `data-practice` may name the game.
import { goesOnce, goToGame } from "../lib/opening.js";
import { recall, remember } from "../lib/saved.js";

for (const control of document.querySelectorAll("[data-practice]")) {
  if (!(control instanceof HTMLElement)) continue;
  goesOnce(control, () => {
    if ("coach" in control.dataset) remember("coach", "on");
    const game = control.dataset.practice || undefined;
    return goToGame(control.textContent, "practice", { game, name: recall("name") || undefined });
  });
}
