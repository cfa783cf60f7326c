/** @import {NightQuestion} from "../types.js" */
import { ask } from "../learn/exercise.js";
import { drawSteps, fetchInto } from "../learn/steps.js";
import { button, el, fill, find } from "../lib/dom.js";
import { t } from "../lib/words.js";

const root = find("#exercise");
const about = find("#about");
const id = root.dataset.table ?? "";
let score = 0;

/** @type {{questions: NightQuestion[]}} */
const { questions } = await fetchInto(root, `tables/${id}/questions`);
draw(0);

/** @param {number} at */
function draw(at) {
  const question = questions[at];
  if (questions.length) drawSteps(find("#steps"), at, questions.length);
  root.hidden = about.hidden = !question;
  find("#done").hidden = Boolean(question);
  if (!question) {
    find("#done h2").textContent = at
      ? t("learn.score", { right: score, asked: at })
      : t("learn.night.none");
    return find("#done h2").focus();
  }
  const title = el("span", {}, question.title);
  fill(about, title);
  ask(root, question.exercise, {
    onAnswer(right) {
      score += Number(right);
      const href = `/t/${id}/hands/${question.hand}`;
      fill(about, title, el("a", { href, target: "_blank" }, t("learn.night.replay")));
    },
    onward: () => button(t("learn.next"), () => draw(at + 1), "primary"),
  });
}
