import "./practice.js";
import { isDone, standing, TOP_LEVEL } from "../learn/progress.js";
import { el, fill, find } from "../lib/dom.js";
import { t } from "../lib/words.js";

function draw() {
  const lessons = [...document.querySelectorAll("[data-lesson]")];
  for (const link of lessons) {
    const done = isDone(link.getAttribute("data-lesson") ?? "");
    link.classList.toggle("done", done);
    find(".standing", link).textContent = done ? t("learn.done") : "";
  }
  const next = lessons.find((link) => !link.classList.contains("done"));
  const start = find("#start");
  start.hidden = !next;
  start.setAttribute("href", next?.getAttribute("href") ?? "");
  start.textContent = next === lessons[0] ? t("learn.start") : t("learn.next_lesson");

  for (const link of document.querySelectorAll("[data-drill]")) {
    const { asked, right, level, owed, best } = standing(link.getAttribute("data-drill") ?? "");
    const parts = [
      el("span", {}, t("learn.level", { level, top: TOP_LEVEL })),
      el("span", {}, t("learn.score", { right, asked })),
      best > 1 && el("span", {}, t("learn.best_run", { number: best })),
      owed > 0 && el("b", {}, t("learn.owed")),
    ];
    fill(find(".standing", link), ...(asked ? parts : []));
  }
}

// Also when Back brings the page out of the browser's cache.
addEventListener("pageshow", draw);
draw();
