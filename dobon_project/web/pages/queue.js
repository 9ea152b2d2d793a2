import { button, checkbox, form } from "../components/controls.js";
import { paceField, playersField, rulesetField } from "../components/fields.js";
import { notice } from "../components/notices.js";
import { get, post, request } from "../lib/api.js";
import { ensureAccount } from "../lib/auth.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { sleep } from "../lib/sleep.js";

/** @type {import("../router.js").Page} */
export async function show(root, _, left) {
  const body = h("div.panel");
  fill(root, h("h1", null, t("quickMatch")), body);

  function ask() {
    const fields = h("div.fields", null, rulesetField(), paceField(), playersField());
    fill(
      body,
      form(t("findMatch"), enter, fields, checkbox(t("botsFill"), "bots", { checked: true })),
    );
  }

  /** @param {Record<string, string>} values */
  async function enter({ ruleset, pace, players, bots }) {
    await ensureAccount();
    await post("/queue", {
      ruleset,
      pace,
      players: +players,
      bots_after_seconds: bots ? 20 : null,
    });
    await wait();
  }

  async function wait() {
    /** @type {Api["QueueStatus"] | undefined} */
    let cancelled;
    const cancel = async () => (cancelled = await request("DELETE", "/queue"));
    fill(body, h("p", { role: "status" }, t("searching")), button(t("cancel"), cancel));
    for (; !left.aborted; await sleep(1000)) {
      // Asking is also what keeps the request alive.
      const { status, game } =
        cancelled ?? (await get("/queue").catch(() => ({ status: "waiting" })));
      if (left.aborted) return;
      if (game) return location.replace(`#/game/${game}`);
      if (status === "none") return (notice(t("searchEnded")), ask());
    }
  }

  if (session.account && (await get("/queue")).status === "waiting") await wait();
  else ask();
}
