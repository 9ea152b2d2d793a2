// A finished game's rematch: who asks for it, and the player's answer.

import { button, linkButton } from "../../../../components/buttons.js";
import { playerLabel } from "../../../../components/game/names.js";
import { refreshInbox } from "../../../../inbox/store.js";
import { api, hasCode } from "../../../../lib/api.js";
import { h, updateChildren } from "../../../../lib/dom.js";
import { PlayerError } from "../../../../lib/errors.js";
import { formatList } from "../../../../lib/format.js";
import { session } from "../../../../lib/session.js";
import { pollWhileVisible } from "../../../../lib/timers.js";
import { t } from "./messages.js";

/**
 * `open` waits for players and has no invitation for this one. `missed` has begun without them.
 * `givenUp` closed before its first deal, so another can be asked for.
 * @typedef {"none" | "invited" | "open" | "declined" | "seated" | "givenUp" | "playing" | "missed"
 *   | "finished" | "abandoned"} Stage
 */

const POLL_MS = 3000;

export class Rematch {
  status = h("p.rematch-status", { role: "status" });
  #store;
  /** @type {{stage: Stage, game: string | null, askers: Api["Player"][]}} */
  #state = { stage: "none", game: null, askers: [] };
  #requests = 0;
  #polling = new AbortController();
  #joinButton = button("", () => this.#join(), "primary.large");
  #declineButton = button(t("decline"), () => this.#decline(), "large");
  #link = linkButton("", "#/", "large");
  controls = [this.#joinButton, this.#declineButton, this.#link];

  /** @param {import("../../store.js").TableStore} store */
  constructor(store) {
    this.#store = store;
    store.signal.addEventListener("abort", () => this.#polling.abort());
    if (store.signal.aborted) return;
    this.#refresh().catch(() => {});
    if (store.game.seats.filter(({ player }) => player).length > 1)
      pollWhileVisible(() => this.#refresh(), POLL_MS, this.#polling.signal);
  }

  update() {
    const { stage, game, askers } = this.#state;
    const { ranked, visibility, club } = this.#store.game;
    const names = formatList(askers.map(playerLabel));
    const isAsked = stage === "invited" || stage === "open";
    this.status.classList.toggle("callout", isAsked);
    updateChildren(
      this.status,
      isAsked
        ? [
            t.nodes("rematch.asked", { names, count: askers.length }),
            ranked && t("rematch.unranked"),
          ]
        : stage !== "none" && t(`rematch.${stage}`),
    );
    this.#joinButton.hidden = !isAsked && !["none", "declined", "givenUp"].includes(stage);
    this.#joinButton.classList.toggle("primary", stage !== "declined");
    updateChildren(
      this.#joinButton,
      t(isAsked ? "accept" : stage === "declined" ? "joinAfterAll" : "rematch"),
    );
    this.#declineButton.hidden = stage !== "invited";

    const isMine = stage === "seated" || stage === "playing";
    const maySee = visibility !== "private" || club || askers.some(isMe);
    this.#link.hidden = !isMine && !(maySee && ["missed", "finished"].includes(stage));
    this.#link.classList.toggle("primary", isMine);
    this.#link.href = `#/game/${game}`;
    updateChildren(this.#link, t(isMine ? "goToRematch" : "seeRematch"));
  }

  async #refresh() {
    const request = ++this.#requests;
    const rematch = await api.get("/games/{game_id}/rematch", { path: this.#store.path });
    const stage = await this.#findStage(rematch);
    if (request !== this.#requests) return;
    this.#state = { stage, game: rematch.game, askers: rematch.asked_by };
    if (stage === "finished" || stage === "abandoned") this.#polling.abort();
    this.#store.notify();
  }

  /** @param {Api["Rematch"]} rematch @returns {Promise<Stage>} */
  async #findStage({ game, status, asked_by }) {
    const known = this.#state;
    if (!game || !status) return known.stage === "none" ? "none" : "givenUp";
    if (status === "playing") return asked_by.some(isMe) ? "playing" : "missed";
    if (status !== "waiting") return status;
    if (asked_by.some(isMe)) return "seated";
    if (known.stage === "declined" && known.game === game) return "declined";
    // A private rematch is hidden from a player who has no open invitation.
    const room = await api
      .get("/games/{game_id}/room", { path: { game_id: game } })
      .catch(unlessGone);
    const own = room?.invitations.find(({ player }) => isMe(player));
    return !own ? "open" : own.status === "pending" ? "invited" : "declined";
  }

  async #join() {
    try {
      const request = { path: this.#store.path, retry: true };
      const { id } = await api.post("/games/{game_id}/rematch", request);
      if (!this.#store.signal.aborted) location.hash = `/game/${id}`;
    } catch (error) {
      this.#refresh().catch(() => {});
      const isRefused = hasCode(error, "game_full", "not_admitted", "not_found");
      throw isRefused ? new PlayerError(t("rematch.refused")) : error;
    }
  }

  async #decline() {
    const path = { game_id: this.#state.game ?? "" };
    // Another tab, or a request whose reply was lost, may have declined it already.
    await api.delete("/me/invitations/{game_id}", { path, retry: true }).catch(unlessGone);
    this.#requests++; // a poll that is on its way would bring the question back
    this.#state.stage = "declined";
    this.#store.notify();
    refreshInbox().catch(() => {});
  }
}

/** @param {Api["Player"]} player */
const isMe = ({ id }) => id === session.account?.id;

/** @param {unknown} error */
function unlessGone(error) {
  if (!hasCode(error, "not_found")) throw error;
}
