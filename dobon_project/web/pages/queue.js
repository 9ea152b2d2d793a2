// The quick match page: joins the queue and polls it until a game is found.

import { button, checkbox, form } from "../components/controls.js";
import { paceField, playersField, rulesetField } from "../components/fields.js";
import { showNotice } from "../components/notices.js";
import { get, postIdempotent, request } from "../lib/api.js";
import { ensureAccount } from "../lib/auth.js";
import { h, setChildren } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { sleep } from "../lib/sleep.js";

/** @type {import("../router.js").Page} */
export async function show(root, _, signal) {
  const container = h("div.panel");
  setChildren(root, h("h1", null, t("quickMatch")), container);

  function showForm() {
    const fields = h("div.fields", null, rulesetField(), paceField(), playersField());
    setChildren(
      container,
      form(
        t("findMatch"),
        joinQueue,
        fields,
        checkbox(t("fillWithBots"), "bots", { checked: true }),
      ),
    );
  }

  /** @param {Record<string, string>} values */
  async function joinQueue({ ruleset, pace, players, bots }) {
    await ensureAccount();
    await postIdempotent("/queue", {
      ruleset,
      pace,
      players: +players,
      bots_after_seconds: bots ? 20 : null,
    });
    await pollQueue();
  }

  async function pollQueue() {
    /** @type {Api["QueueStatus"] | undefined} */
    let cancelResponse;
    const cancel = async () => (cancelResponse = await request("DELETE", "/queue"));
    setChildren(container, h("p", { role: "status" }, t("searching")), button(t("cancel"), cancel));
    for (; !signal.aborted; await sleep(1000)) {
      // Polling also keeps the player's place in the queue from expiring.
      const { status, game } =
        cancelResponse ?? (await get("/queue").catch(() => ({ status: "waiting" })));
      if (signal.aborted) return;
      if (game) return location.replace(`#/game/${game}`);
      if (status === "none") return (showNotice(t("searchEnded")), showForm());
    }
  }

  if (session.account && (await get("/queue")).status === "waiting") await pollQueue();
  else showForm();
}
