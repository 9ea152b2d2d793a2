// Containers for a page's content.

import { h } from "../lib/dom.js";

/** @typedef {import("../lib/dom.js").Child} Child */

/** @param {string} title @param {Child[]} children */
export function panel(title, ...children) {
  return h("section.panel", null, h("h2", null, title), ...children);
}

/** @param {string[]} headings @param {Child[][]} rows */
export function dataTable(headings, rows) {
  return h(
    "table",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map((row) =>
        h(
          "tr",
          null,
          row.map((cell) => h("td", null, cell)),
        ),
      ),
    ),
  );
}
