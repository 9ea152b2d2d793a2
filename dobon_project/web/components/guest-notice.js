import { h } from "../lib/dom.js";
import { t } from "../locales/guest-notice.js";
import { linkButton } from "./buttons.js";

/** Warns a guest that the token in this browser is the only way back to their games. */
export function guestNotice() {
  return h(
    "div.callout.guest-notice",
    null,
    h("p.small-text", null, t("warning")),
    linkButton(t("signUp"), "#/signup", "small"),
  );
}
