// The player's request for a correspondence game, which waits while they are on other pages.

import { api } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";

/** `element` is hidden while there is no such request. @param {() => void} onChange */
export function waitingRequest(onChange) {
  const element = h("div", { hidden: true });
  /** @type {ReturnType<typeof import("../quick-match/home-row.js").requestPanel> | undefined} */
  let panel;
  let cancellations = 0;

  /** @param {Api["QueueStatus"]} reply */
  async function show({ request }) {
    const isWaiting = request?.pace === "correspondence";
    if (isWaiting) {
      const { requestPanel } = await import("../quick-match/home-row.js");
      if (!panel) element.append((panel = requestPanel(cancel)).element);
      panel.update(request);
    }
    element.hidden = !isWaiting;
    onChange();
  }

  async function cancel() {
    const reply = await api.delete("/queue", { retry: true });
    cancellations++;
    await show(reply);
    if (reply.game) location.hash = `/game/${reply.game}`; // the match came first
  }

  async function refresh() {
    const before = cancellations;
    const reply = await api.get("/queue");
    if (before === cancellations) await show(reply);
  }

  return { element, refresh };
}
