// The entry point: loads the account, then shows the first page.

import { renderHeader } from "./header.js";
import { loadAccount } from "./lib/auth.js";
import { byId, h, setChildren } from "./lib/dom.js";
import { t } from "./lib/i18n.js";
import { getToken, session } from "./lib/session.js";
import { sleep } from "./lib/sleep.js";
import { applyTheme } from "./lib/theme.js";
import { renderRoute } from "./router.js";

addEventListener("session", renderHeader);
addEventListener(
  "hashchange",
  () => (byId("page").focus({ preventScroll: true }), scrollTo(0, 0), renderRoute()),
);
addEventListener("suspended", renderRoute);
applyTheme();
renderHeader();
// Pages wait for the account, or a guest who signed up would get a second, empty account.
// The request is retried while there is a token; one that the server rejects has been removed.
while (await loadAccount().catch(() => !session.suspended && getToken())) {
  setChildren(byId("page"), h("div.link", { role: "status" }, h("p", null, t("reconnecting"))));
  await sleep(1000);
}
renderRoute();
