import { api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** Under a TV's QR code, say where it leads and who can get there. @param {string} route of the invitation */
export function showAddress(route) {
  api(route).then(
    ({ url, reach }) => {
      find(".join small").textContent = url.replace(/^https?:\/\//, "");
      if (reach === "network") find(".join b").textContent = t("desk.scan_on_network");
      if (reach === "computer") find(".join b").textContent = t("desk.only_here");
    },
    () => {},
  );
}
