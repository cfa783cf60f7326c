/** @import {NightQuestion} from "../types.js" */
import { ask } from "../learn/exercise.js";
import { drawSteps, fetchInto } from "../learn/steps.js";
import { button, el, fill, find } from "../lib/dom.js";
import { t } from "../lib/words.js";

const root = find("#exercise");
const about = find("#about");
const id = root.dataset.table ?? "";
/** Whether each answer so far was right. A reload keeps it. @type {Record<string, boolean>} */
const answered = history.state ?? {};
/** @param {NightQuestion} question */
const keyOf = ({ hand, kind }) => `${hand} ${kind}`;

/** @type {{questions: NightQuestion[]}} */
const { questions } = await fetchInto(root, `tables/${id}/questions`);
draw();

function draw() {
  const question = questions.find((each) => !(keyOf(each) in answered));
  const marks = questions.map((each) => answered[keyOf(each)]).filter((mark) => mark !== undefined);
  if (questions.length) drawSteps(find("#steps"), marks.length, questions.length);
  root.hidden = about.hidden = !question;
  find("#done").hidden = Boolean(question);
  if (!question) {
    find("#done h2").textContent = marks.length
      ? t("learn.score", { right: marks.filter(Boolean).length, asked: marks.length })
      : t("learn.night.none");
    return find("#done h2").focus();
  }
  const title = el("span", {}, question.title);
  fill(about, title);
  ask(root, question.exercise, {
    onAnswer(right) {
      answered[keyOf(question)] = right;
      history.replaceState(answered, "");
      const href = `/t/${id}/hands/${question.hand}`;
      fill(about, title, el("a", { href, target: "_blank" }, t("learn.night.replay")));
    },
    onward: () => button(t("learn.next"), draw, "primary"),
  });
}
