/** @import {Connection} from "../room/connection.js" */
import { find } from "../lib/dom.js";
import { Checker } from "./checker.js";
import { Mark } from "./mark.js";

/** Check the deals on the table's page. @param {string} tableId @param {Connection} connection */
export function checkDeals(tableId, connection) {
  const mark = new Mark();
  const [title, notices] = [find(".bar h1"), find(".notices")];
  connection.checker = new Checker(
    tableId,
    (offer) => connection.ask(offer),
    (verdict) => {
      if (!mark.element.parentNode) {
        title.after(mark.element);
        notices.append(mark.alarm);
      }
      mark.show(verdict);
    },
  );
  return connection.checker;
}
