import { find } from "../lib/dom.js";
import { ignoreDoubleTaps } from "../lib/double-tap.js";
import { claimSeat } from "../lobby/invite.js";
import { openLobby } from "../lobby/lobby.js";
import { STATES } from "../room/connection.js";
import { showDeleted } from "../room/deleting.js";

const root = find("#lobby");
const lobby = await openLobby(root.dataset.tournament ?? "", (state) => {
  if (state === "gone") return showDeleted("tournament");
  find("#connection").textContent = STATES[state];
  root.classList.toggle("offline", state !== "online");
});

lobby.watch(root, () => {
  document.title = `${lobby.view.title} · omahakit`;
});
ignoreDoubleTaps();
addEventListener("hashchange", () => claimSeat(lobby));
await claimSeat(lobby);
if (lobby.view.real_chips) (await import("../desk/desk.js")).openDesk(root, lobby);
else (await import("../lobby/online.js")).openOnline(root, lobby);
