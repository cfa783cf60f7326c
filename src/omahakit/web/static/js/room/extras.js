// All that later.js fetches.

export { showDeleted } from "./deleting.js";
export { openAddBot, openPlayer } from "./host.js";
export { drawLastHand } from "./last-hand.js";
export { openAbout, openMenu } from "./menu.js";
export { openPotSum } from "./pot-sum.js";
export { openReactions } from "./reactions.js";
