// What this browser has learnt: lessons done, and for each drill its level and its record.
import { recall, remember } from "../lib/saved.js";

/**
 * @typedef {object} Standing
 * @property {number} level
 * @property {number} form right answers in a row at this level, or below 0, wrong ones
 * @property {number} asked
 * @property {number} right
 * @property {number} run
 * @property {number} best the longest run
 * @property {number} owed right answers still wanted after a miss
 * @property {number} last when it was last answered, counted in answers of any kind
 */

export const TOP_LEVEL = 3;
const UP_AFTER = 4;
const DOWN_AFTER = 2;
const OWED_FOR_A_MISS = 2;
// How many other questions come before a missed kind returns.
const REST = 2;
const REMEMBERED = 100;
/** @type {Standing} */
const NEW = { level: 1, form: 0, asked: 0, right: 0, run: 0, best: 0, owed: 0, last: 0 };

/** Read anew each time, since another tab may have written it. @param {string} key */
function stored(key) {
  try {
    return Object(JSON.parse(recall(`learn.${key}`)));
  } catch {
    return {};
  }
}

/** @param {string} kind @returns {Standing} */
export function standing(kind) {
  const numbers = Object.entries(stored(`drill.${kind}`)).filter(([, n]) => Number.isInteger(n));
  const found = { ...NEW, ...Object.fromEntries(numbers) };
  return { ...found, level: Math.min(Math.max(found.level, 1), TOP_LEVEL) };
}

const answers = () => Number(recall("learn.answers")) || 0;

/**
 * A question counts once, however often its link is opened.
 * @param {{kind: string, game: string, seed: number, level: number}} drill @param {boolean} right
 */
export function record({ kind, game, seed, level }, right) {
  const id = [kind, game, seed, level].join(":");
  const seen = recall("learn.seen").split(" ");
  if (seen.includes(id)) return;
  remember("learn.seen", [...seen, id].slice(-REMEMBERED).join(" "));
  remember("learn.answers", String(answers() + 1));
  const now = standing(kind);
  now.asked += 1;
  now.right += Number(right);
  now.run = right ? now.run + 1 : 0;
  now.best = Math.max(now.best, now.run);
  now.owed = right ? Math.max(now.owed - 1, 0) : OWED_FOR_A_MISS;
  now.last = answers();
  // A friend's question of another level says little about this one.
  if (level === now.level) now.form = right ? Math.max(now.form, 0) + 1 : Math.min(now.form, 0) - 1;
  if (now.form >= UP_AFTER || now.form <= -DOWN_AFTER) {
    now.level = Math.min(Math.max(now.level + Math.sign(now.form), 1), TOP_LEVEL);
    now.form = 0;
  }
  remember(`learn.drill.${kind}`, JSON.stringify(now));
}

/** A missed kind that has rested, or else the one that has waited longest. @param {string[]} kinds */
export function nextKind(kinds) {
  const waiting = kinds
    .map((kind) => ({ kind, ...standing(kind) }))
    .sort((a, b) => a.last - b.last);
  const missed = waiting.find(({ owed, last }) => owed > 0 && answers() - last >= REST);
  // Every fourth is the longest waiting, or three missed kinds would shut out the rest.
  return (answers() % 4 === 3 ? waiting[0] : (missed ?? waiting[0])).kind;
}

/** @param {string} name */
export const isDone = (name) => recall(`learn.lesson.${name}`) === "done";

/** @param {string} name */
export const finishLesson = (name) => remember(`learn.lesson.${name}`, "done");
