/** @import {LessonStep} from "../types.js" */
import "./practice.js";
import { ask } from "../learn/exercise.js";
import { linkTerms } from "../learn/glossary.js";
import { finishLesson } from "../learn/progress.js";
import { drawSteps, fetchInto } from "../learn/steps.js";
import { button, find } from "../lib/dom.js";
import { t } from "../lib/words.js";

const root = find("#exercise");
const teaching = find("#teaching");
const name = root.dataset.lesson ?? "";

/** @type {{steps: LessonStep[]}} */
const { steps } = await fetchInto(root, `lessons/${name}`);
// The step is in the address, so that Back and a reload keep to it.
addEventListener("hashchange", draw);
draw();

function draw() {
  const asked = Number(location.hash.slice(1));
  const at = Number.isInteger(asked) && asked > 0 ? Math.min(asked - 1, steps.length) : 0;
  const step = steps[at];
  drawSteps(find("#steps"), at, steps.length);
  root.hidden = teaching.hidden = !step;
  find("#done").hidden = Boolean(step);
  scrollTo(0, 0);
  if (!step) return find("#done h2").focus();
  teaching.textContent = step.teaching;
  linkTerms(teaching);
  ask(root, step.exercise, {
    retry: true,
    onAnswer: () => {},
    onward: () => {
      if (at === steps.length - 1) finishLesson(name);
      return button(t("learn.continue"), () => location.assign(`#${at + 2}`), "primary");
    },
  });
}
