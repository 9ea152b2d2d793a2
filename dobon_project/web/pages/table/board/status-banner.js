// Tells a player what a missed turn, an absence or a resignation has done, and a visitor how to get their seat.

import { button, linkButton } from "../../../components/buttons.js";
import { h, updateChildren } from "../../../lib/dom.js";
import { joinSentences } from "../../../lib/format.js";
import { session } from "../../../lib/session.js";
import { t } from "../../../locales/table.js";
import { confirmEndEarly } from "../end-early.js";

export class StatusBanner extends HTMLElement {
  #store;
  #text = h("p", { role: "status" });
  #logInLink = linkButton(t("logIn"), "#/login", "small.gold");
  #endButton = button(t("endEarly"), () => confirmEndEarly(this.#store), "small.gold");
  #returnButton;

  /** @param {import("../store.js").TableStore} store */
  constructor(store) {
    super();
    this.#store = store;
    this.#returnButton = button(t("returnToSeat"), () => store.returnToSeat(), "small.gold");
    this.append(this.#text, this.#returnButton, this.#endButton, this.#logInLink);
  }

  update() {
    const { game, ownSeat, canEnd } = this.#store;
    const isAway = ownSeat?.status === "away";
    const text =
      !game.outcome &&
      joinSentences([describeSeat(this.#store), !isAway && describeEnding(this.#store)]);
    this.hidden = !text;
    this.#returnButton.hidden = !isAway;
    this.#endButton.hidden = !canEnd || isAway;
    this.#logInLink.hidden = Boolean(session.token);
    updateChildren(this.#text, text);
  }
}

/** @param {import("../store.js").TableStore} store */
function describeEnding({ game, ownSeat, canEnd }) {
  if (canEnd) return t("banner.canEnd");
  if (!game.ends_early) return "";
  return t(ownSeat && ownSeat.status !== "resigned" ? "banner.ending.you" : "banner.ending");
}

/** @param {import("../store.js").TableStore} store */
function describeSeat({ game: { seats, pace, you }, ownSeat: seat, hadSeat }) {
  if (!session.token) return t("banner.loggedOut");
  if (hadSeat && !seat) return t("banner.lostSeat");
  const isPaused = seats.every(
    ({ player, status }) => !player || ["away", "resigned"].includes(status),
  );
  if (seat?.status === "away") return t(isPaused ? `banner.paused.${pace}` : "banner.away");
  if (seat && seat.status !== "active") return t(`banner.${seat.status}`);
  return you?.missed_turns ? t("banner.missedTurn") : "";
}

customElements.define("status-banner", StatusBanner);
