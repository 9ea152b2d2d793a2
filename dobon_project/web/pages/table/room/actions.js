// What the visitor can do at the table: sit down or answer an invitation, add a bot, and leave.

import { button } from "../../../components/buttons.js";
import { confirmAction } from "../../../components/dialogs.js";
import { showNotice } from "../../../components/notices.js";
import { h, updateChildren } from "../../../lib/dom.js";
import { openGameId } from "../../../lib/navigation.js";
import { session } from "../../../lib/session.js";
import { forgetTaps } from "../../../lib/taps/impatience.js";
import { t } from "./messages.js";

const LEVELS = /** @type {const} */ (["easy", "normal", "hard"]);

export class RoomActions extends HTMLElement {
  #store;
  #signal;
  #joinButton = button("", () => this.#store.join(), "gold.large");
  #declineButton = button(t("decline"), () => this.#decline(), "on-cloth.large");
  #leaveButton = button(t("leave"), () => this.#leave(), "on-cloth");
  #level = h(
    "select",
    { name: "level", "aria-label": t("botLevel"), title: t("botLevel") },
    LEVELS.map((value) =>
      h("option", { value, selected: value === "normal" }, t(`level.${value}`)),
    ),
  );
  #bots = h(
    "div.room-bots",
    null,
    this.#level,
    button(t("addBot"), () => this.#addBot(), "gold"),
  );
  #guestNote = h(
    "p.small-text",
    null,
    t.nodes("joinAsGuest", { logIn: h("a", { href: "#/login" }, t("joinAsGuest.link")) }),
  );

  /** @param {import("./store.js").RoomStore} store @param {AbortSignal} signal Aborts when the room closes. */
  constructor(store, signal) {
    super();
    this.#store = store;
    this.#signal = signal;
    const buttons = [this.#joinButton, this.#declineButton, this.#bots, this.#leaveButton];
    this.append(h("div.button-row", null, buttons), this.#guestNote);
  }

  update() {
    const { game, maySit, mayAddBot, isInvited } = this.#store;
    this.#joinButton.hidden = !maySit;
    updateChildren(this.#joinButton, t(isInvited ? "accept" : "join"));
    this.#declineButton.hidden = !isInvited;
    this.#bots.hidden = !mayAddBot;
    this.#leaveButton.hidden = !game.you;
    this.#guestNote.hidden = !maySit || Boolean(session.token);
  }

  async #addBot() {
    await this.#store.addBot(LEVELS[this.#level.selectedIndex]);
    // While a seat is free, the next tap asks for another bot.
    if (this.#store.openSeats) forgetTaps();
  }

  async #decline() {
    if (!(await this.#confirm("decline"))) return;
    await this.#store.decline();
    this.#goHome();
  }

  async #leave() {
    const { game, room } = this.#store;
    const closesTable = !room.stays_open && game.seats.filter(({ player }) => player).length === 1;
    if (closesTable && !(await this.#confirm("leave"))) {
      if (this.#store.game.status === "playing") showNotice(t("leave.tooLate"));
    } else if (await this.#store.leave()) this.#goHome();
    else showNotice(t("leave.tooLate"));
  }

  /** @param {"decline" | "leave"} action */
  #confirm(action) {
    const [title, text] = [t(`${action}.title`), t(`${action}.text`)];
    return confirmAction({ title, text, confirm: t(`${action}.confirm`), signal: this.#signal });
  }

  /** The player may have gone to another page while the request ran. */
  #goHome() {
    if (openGameId() === this.#store.game.id) location.hash = "/";
  }
}

customElements.define("room-actions", RoomActions);
