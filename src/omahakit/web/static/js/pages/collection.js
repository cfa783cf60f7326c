import { drawQuestion, explained } from "../collection/filters.js";
import { drawTabs, linkButton, route, view } from "../collection/frame.js";
import { api, apiError } from "../lib/api.js";
import { openDialog, toast } from "../lib/dialog.js";
import { el, fill, find } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** Anyone can send such a link, and would then see the hands that this device adds. */
function agrees() {
  return new Promise((resolve) => {
    const onclick = () => dialog.close("yes");
    const yes = el("button", { class: "primary", onclick }, t("collection.admit"));
    const dialog = openDialog(
      t("collection.admit_title"),
      el("p", {}, t("collection.admit_warning")),
      yes,
    );
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/** Use the link of another device, if the address has one. */
async function admit() {
  const token = new URLSearchParams(location.hash.slice(1)).get("device");
  if (!token) return;
  const agreed = await agrees();
  if (agreed) await api(route("/devices"), { token });
  history.replaceState(null, "", location.pathname + location.search);
  if (agreed) toast(t("collection.admitted"));
}

// A link that is pasted over the same page loads nothing by itself.
addEventListener("hashchange", () => location.hash.startsWith("#device=") && location.reload());

try {
  await admit();
  drawTabs();
  const { draw } = await import(`../collection/views/${view}.js`);
  fill(find("#content"), ...(await draw()));
} catch (caught) {
  const { message, status } = apiError(caught);
  fill(find("#problem"), explained(message));
  if (status === 403) {
    for (const each of document.querySelectorAll("#tabs, #add")) each.remove();
    fill(find("#content"), linkButton(t("collection.go_to_own"), "/hands"));
  } else if (status === 400) {
    if (find("#question").hidden) drawQuestion();
    fill(find("#content"), linkButton(t("collection.without_filters"), location.pathname));
  } else
    fill(
      find("#content"),
      linkButton(t("collection.try_again"), location.pathname + location.search),
    );
}
find("#waiting").hidden = true;
document.querySelector("tr[aria-current]")?.scrollIntoView({ block: "center" });
document.getElementById(location.hash.slice(1))?.scrollIntoView();
