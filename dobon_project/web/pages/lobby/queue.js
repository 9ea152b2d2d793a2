// Quick match: joins the queue, and polls it until a game is found.

import { button, linkButton } from "../../components/buttons.js";
import { cardBack } from "../../components/game/card.js";
import { switchField } from "../../components/fields.js";
import { form } from "../../components/forms.js";
import { pageHeading, panel } from "../../components/layout.js";
import { showNotice } from "../../components/notices.js";
import { api, hasCode } from "../../lib/api.js";
import { ensureAccount } from "../../lib/auth.js";
import { h, setChildren, updateChildren } from "../../lib/dom.js";
import { session } from "../../lib/session.js";
import { sleep } from "../../lib/sleep.js";
import { t } from "../../locales/game-setup.js";
import { explainBasics, paceField, playersField, readBasics, rulesetField } from "./game-fields.js";

const POLL_MS = 1000;
const BOTS_AFTER_SECONDS = 20;

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { query, signal }) {
  const earlier = session.token ? await api.get("/queue") : undefined;
  if (signal.aborted) return;

  // The ranking links here with `?ranked=RULESET`, and a game with bots would not count in it.
  const ranked = query.get("ranked");
  const botsLabel = t("fillWithBots", { seconds: BOTS_AFTER_SECONDS });
  const criteria = form({
    name: "queue",
    fields: [
      rulesetField(ranked === "den" ? "den" : "dobon"),
      paceField(),
      playersField(),
      switchField(botsLabel, "bots", { checked: !ranked }),
    ],
    submit: t("findMatch"),
    submitClass: "primary.large",
    action: (_, data) => enterQueue(data).then(() => void search()),
  });
  criteria.addEventListener("input", () => explainBasics(criteria));
  explainBasics(criteria);
  const formPanel = panel(null, earlier?.game && renderEarlierMatch(earlier.game), criteria);

  const status = h("p", { role: "status", tabindex: -1 });
  const searchPanel = h(
    "section.queue-search.cloth",
    { hidden: true },
    h("div.queue-cards", null, cardBack(), cardBack(), cardBack()),
    status,
    button(t("cancel"), cancel, "on-cloth"),
  );
  let polling = new AbortController();
  signal.addEventListener("abort", () => polling.abort());

  /** Polling also keeps the request from lapsing, so it goes on in a hidden tab. */
  async function search() {
    if (signal.aborted) return;
    const { signal: stopped } = (polling = new AbortController());
    [formPanel.hidden, searchPanel.hidden] = [true, false];
    updateChildren(status, t("searching"));
    status.focus();
    for (; !stopped.aborted; await sleep(POLL_MS, stopped)) {
      const reply = await api.get("/queue").catch(() => null);
      if (stopped.aborted) return;
      if (reply?.status === "none") showNotice(t("searchEnded"));
      if (reply && reply.status !== "waiting") return finish(reply);
      updateChildren(status, t(reply ? "searching" : "reconnecting"));
    }
  }

  async function cancel() {
    finish(await api.delete("/queue"));
  }

  /** Even the reply to a cancellation has a game, if the match came first. @param {Api["QueueStatus"]} reply */
  function finish({ game }) {
    polling.abort();
    if (signal.aborted) return;
    if (game) return location.replace(`#/game/${game}`);
    [formPanel.hidden, searchPanel.hidden] = [false, true];
    criteria.querySelector("button")?.focus();
  }

  root.classList.add("narrow", "setup-form");
  setChildren(root, pageHeading(t("quickMatch"), t("quickMatchNote")), formPanel, searchPanel);
  if (earlier?.status === "waiting") search();
}

/** @param {FormData} data */
async function enterQueue(data) {
  await ensureAccount();
  const body = {
    ...readBasics(data),
    bots_after_seconds: data.has("bots") ? BOTS_AFTER_SECONDS : null,
  };
  await api.post("/queue", { body, retry: true }).catch((error) => {
    if (!hasCode(error, "already_queued")) throw error; // another tab has asked for the same
  });
}

/** A match can be made while the player is on another page. @param {string} id */
function renderEarlierMatch(id) {
  const link = linkButton(t("openGame"), `#/game/${id}`, "small");
  return h("div.callout.button-row", null, h("p.row-text", null, t("earlierMatch")), link);
}
