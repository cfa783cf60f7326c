// The hands that are left out, and why.

import { el } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { asked, thisPage } from "../address.js";
import { faultList } from "../faults.js";
import { ask, linkButton, route } from "../frame.js";
import { section } from "../report.js";

export async function draw() {
  const at = Math.max(Math.trunc(Number(asked("page"))) || 1, 1);
  const { faults, more } = await ask(route("/faults", new URLSearchParams({ page: `${at}` })));
  return [
    section(
      t("collection.broken_hands"),
      faults.length ? faultList(faults) : el("p", {}, t("collection.none_broken")),
    ),
    el(
      "div",
      { class: "pair" },
      at > 1 && linkButton(t("history.previous"), thisPage({ page: at - 1 })),
      more && linkButton(t("history.next"), thisPage({ page: at + 1 })),
    ),
  ];
}
