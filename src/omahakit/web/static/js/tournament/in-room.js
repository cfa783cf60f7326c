// What the dock, the notices and the sheet need at a tournament's table, and at no other.

export { tournamentHint, urgentButtons } from "./actions.js";
export { rebuyLeft } from "./clock.js";
export { standingsTable } from "./figures.js";
