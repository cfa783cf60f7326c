// What every page of a club starts from: getting in, keeping the view fresh, and commands.

/** @import {Child} from "../lib/dom.js" */
/** @import {ClubCommand, ClubDone, ClubView} from "../types.js" */
import { api, apiError } from "../lib/api.js";
import { closeDialog, formDialog, toast } from "../lib/dialog.js";
import { el, fill, find, redraw } from "../lib/dom.js";
import { ignoreDoubleTaps } from "../lib/double-tap.js";
import { t } from "../lib/words.js";
import { getIn, secret, shutOut } from "./door.js";

const POLL_MS = 4000;

const id = find("#club").dataset.id ?? "";

export class Club {
  id = id;
  url = `/club/${id}`;
  /** @type {(() => unknown)[]} */
  #watchers = [];
  #gone = false;
  /** Whether to keep asking while the page is out of sight. */
  watchesUnseen = false;

  /** @param {ClubView} view */
  constructor(view) {
    this.view = view;
  }

  /** Call `draw` now, and after each view. @param {() => unknown} draw */
  watch(draw) {
    this.#watchers.push(draw);
    draw();
  }

  /**
   * Keep an element drawn, and leave it alone while what it shows is the same.
   * @param {HTMLElement} element @param {(view: ClubView) => unknown} shows @param {(view: ClubView) => Child[]} draw
   */
  part(element, shows, draw) {
    this.watch(() => {
      const { members, you } = this.view;
      const focused = element.contains(document.activeElement)
        ? controlsOf(element).indexOf(/** @type {HTMLElement} */ (document.activeElement))
        : -1;
      const before = controlsOf(element).map((each) => each.textContent);
      if (!redraw(element, [shows(this.view), members, you.id], () => draw(this.view))) return;
      const successor = controlsOf(element)[focused];
      if (successor && successor.textContent === before[focused]) successor.focus();
    });
    return element;
  }

  /**
   * Keep more of the club fetched, as the club or the path changes.
   * @param {() => string} path @param {(answer: any) => void} draw @returns {() => void} to call when the path has changed
   */
  follow(path, draw) {
    let asked = "";
    const problem = el("p", { class: "error", role: "alert" });
    find("#content").before(problem);
    const fetchIt = async () => {
      const asking = `${this.view.seq} ${path()}`;
      if (asking === asked) return;
      asked = asking;
      try {
        const answer = await this.get(path());
        if (asking !== asked) return;
        fill(problem);
        draw(answer);
      } catch (error) {
        const { message, status } = apiError(error);
        if (asking !== asked) return;
        fill(problem, message);
        if (status !== 404) asked = "";
      }
    };
    this.watch(fetchIt);
    return fetchIt;
  }

  /** @param {string} path */
  get(path) {
    return api(`clubs/${id}/${path}`);
  }

  /** @param {number} member */
  nameOf(member) {
    return this.view.members.find((each) => each.id === member)?.name ?? "";
  }

  /** Throws an ApiError if it is refused. @param {ClubCommand} command @returns {Promise<ClubDone>} */
  async send(command) {
    try {
      /** @type {ClubDone} */
      const done = await api(`clubs/${id}/commands`, command);
      if (done.view) this.#take(done.view);
      else this.#shut(t("club.no_longer_in"));
      return done;
    } catch (error) {
      // It may have been refused for something that this page has yet to show.
      this.refresh();
      throw error;
    }
  }

  /** Send it, and say how it went. @param {ClubCommand} command @param {string} [success] */
  async tap(command, success) {
    try {
      const done = await this.send(command);
      if (success) toast(success);
      return done;
    } catch (error) {
      toast(apiError(error).message);
      return null;
    }
  }

  /**
   * A form that sends a command, or does more, and stays open if that is refused.
   * @param {string} title @param {Child[]} fields @param {string} verb
   * @param {() => ClubCommand | Promise<unknown>} act @param {string} [style]
   */
  dialog(title, fields, verb, act, style) {
    const submit = async () => {
      try {
        const asked = act();
        await (asked instanceof Promise ? asked : this.send(asked));
        return null;
      } catch (error) {
        return apiError(error).message;
      }
    };
    return formDialog(title, fields, verb, submit, style);
  }

  /** @param {string} question @param {string} effect @param {string} verb @param {() => ClubCommand | Promise<unknown>} act @param {string} [style] */
  confirm(question, effect, verb, act, style = "danger") {
    this.dialog(question, [el("p", {}, effect)], verb, act, style);
  }

  async refresh() {
    if (this.#gone || (document.hidden && !this.watchesUnseen)) return;
    try {
      this.#take(await api(`clubs/${id}`));
      fill(find("#problem"));
    } catch (error) {
      const { status, message } = apiError(error);
      if (status === 403) this.#shut(t("club.no_longer_in"));
      else if (status === 404) this.#shut(t("club.deleted"));
      else fill(find("#problem"), t("club.behind", { problem: message }));
    }
  }

  /** @param {ClubView} view */
  #take(view) {
    if (this.#gone || view.seq < this.view.seq) return;
    this.view = view;
    for (const draw of this.#watchers) draw();
  }

  /** Nothing of the club stays on the screen. @param {string} why */
  #shut(why) {
    if (this.#gone) return;
    this.#gone = true;
    closeDialog();
    find("#club").remove();
    fill(find("#problem"));
    document.title = `${t("club.club")} · omahakit`;
    shutOut(t("club.closed"), why);
  }
}

/** @param {HTMLElement} element @returns {HTMLElement[]} */
const controlsOf = (element) => [
  ...element.querySelectorAll("button"),
  ...element.querySelectorAll("a"),
];

/** The number that ends the page's address. */
export const numberInAddress = () => Number(location.pathname.split("/").at(-1));

/** @returns {Promise<ClubView | null>} */
async function firstView() {
  try {
    return await api(`clubs/${id}`);
  } catch (error) {
    const { status, message } = apiError(error);
    if (status === 403) return (await getIn(id)) ? firstView() : null;
    fill(find("#problem"), message);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    return firstView();
  }
}

/**
 * Let the reader in, and then add what `start` gives to the page.
 * @param {string} title of this page, or "" for the club's own @param {(club: Club) => Child[]} start
 */
export async function openClub(title, start) {
  // Opening a link to the page that is showing changes only what follows the #.
  addEventListener("hashchange", () => location.reload());
  ignoreDoubleTaps();
  const view = await firstView();
  if (!view) return;
  fill(find("#problem"));
  if (secret("link")) toast(t("club.already_in", { name: view.you.name }));
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  const club = new Club(view);
  club.watch(() => {
    redraw(find("#club h1"), club.view.title, () => [club.view.title]);
    document.title = [title, club.view.title, "omahakit"].filter(Boolean).join(" · ");
    find("#to-settings").hidden = !club.view.you.organiser;
  });
  find("#club").hidden = false;
  find("#content").append(...start(club).flatMap((part) => (part ? [part] : [])));
  document.addEventListener("visibilitychange", () => club.refresh());
  const poll = () => setTimeout(() => club.refresh().then(poll), POLL_MS);
  poll();
}
