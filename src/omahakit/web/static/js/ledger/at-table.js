// All that the table's page loads for a ledger.

export { LedgerDock } from "./dock.js";
export { mayGoOn } from "./going-on.js";
export { greet } from "./joining.js";
export { ledgerMenu } from "./menu.js";
