// Tells a player what missing a turn, being away or resigning has done, and a visitor how to get their seat.

import { button, linkButton } from "../../../components/buttons.js";
import { h, updateChildren } from "../../../lib/dom.js";
import { session } from "../../../lib/session.js";
import { t } from "../../../locales/table.js";

export class StatusBanner extends HTMLElement {
  #store;
  #text = h("p", { role: "status" });
  #logInLink = linkButton(t("logIn"), "#/login", "small.gold");
  #returnButton;

  /** @param {import("../store.js").TableStore} store */
  constructor(store) {
    super();
    this.#store = store;
    this.#returnButton = button(t("returnToSeat"), () => store.returnToSeat(), "small.gold");
    this.append(this.#text, this.#returnButton, this.#logInLink);
  }

  update() {
    const { game, ownSeat } = this.#store;
    const text = !game.outcome && describeStatus(game, ownSeat);
    this.hidden = !text;
    this.#returnButton.hidden = ownSeat?.status !== "away";
    this.#logInLink.hidden = Boolean(session.token);
    updateChildren(this.#text, text);
  }
}

/** @param {Game} game @param {Api["SeatView"] | undefined} seat */
function describeStatus({ seats, pace, you }, seat) {
  if (!session.token) return t("banner.loggedOut");
  const isPaused = seats.every(
    ({ player, status }) => !player || ["away", "resigned"].includes(status),
  );
  if (seat?.status === "away") return t(isPaused ? `banner.paused.${pace}` : "banner.away");
  if (seat && seat.status !== "active") return t(`banner.${seat.status}`);
  return you?.missed_turns ? t("banner.missedTurn") : "";
}

customElements.define("status-banner", StatusBanner);
