// A waiting correspondence request, on the home page.

import { iconButton } from "../../../components/buttons.js";
import { icon } from "../../../components/icons.js";
import { h, updateChildren } from "../../../lib/dom.js";
import { t } from "./messages.js";
import { describeWait, describeWish } from "./request-text.js";
import { listPanel } from "../game-row.js";

/** @param {() => Promise<void>} cancel */
export function requestPanel(cancel) {
  const text = h("span.row-text");
  const picture = h("span.game-faces.no-faces", null, icon("people"));
  const link = h("a.game-link", { href: "#/queue" }, picture, text);
  const row = h("li", null, link, iconButton("close", t("cancelSearch"), cancel));
  return {
    element: listPanel(t("quickMatch"), h("ul.rows", null, row)),
    /** @param {import("./request.js").Waiting} request */
    update: (request) =>
      updateChildren(
        text,
        h("strong", null, t("searching")),
        h("span.muted.small-text", null, describeWish(request)),
        h("span.muted.small-text", null, describeWait(request)),
      ),
  };
}
