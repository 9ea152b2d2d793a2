// A table that is waiting for players, or that closed before its game began.

import { button, linkButton } from "../../../components/buttons.js";
import { confirmAction } from "../../../components/dialogs.js";
import { renderHouseRules } from "../../../components/game/house-rules.js";
import { playerLabel } from "../../../components/game/names.js";
import { messagePage, pageHeading, panel } from "../../../components/layout.js";
import { h, setChildren, updateChildren } from "../../../lib/dom.js";
import { joinSentences } from "../../../lib/format.js";
import { loadStyles } from "../../../lib/styles.js";
import { pollWhileVisible } from "../../../lib/timers.js";
import { RoomActions } from "./actions.js";
import { RoomInvitations } from "./invitations.js";
import { t } from "./messages.js";
import { RoomSeats } from "./seats.js";
import { describeTable, renderSettings } from "./settings.js";
import { RoomStore } from "./store.js";

/** @typedef {import("../game-table.js").Part} Part */

const POLL_MS = 3000;

/** @param {import("../store.js").TableStore} table @param {Part} [proposal] Is shown under the seats. */
export async function loadWaitingRoom(table, proposal) {
  const [store] = await Promise.all([
    RoomStore.load(table),
    loadStyles("pages/table/room/room.css"),
  ]);
  return new WaitingRoom(store, proposal);
}

class WaitingRoom extends HTMLElement {
  #store;
  #proposal;
  /** @type {Part[]} */
  #parts = [];
  /** The latest event that the room has been fetched for. */
  #seq;
  /** Aborts when the game begins, the table closes or the page is left, and withdraws any question. */
  #open = new AbortController();
  #news = h("p.room-news", { role: "status" });
  #status = h("p.room-status", { role: "status" });
  #settings = h("dl.room-settings");
  #cancelButton = button(t("cancelTable"), () => this.#cancel(), "quiet.destructive");

  /** @param {RoomStore} store @param {Part} [proposal] */
  constructor(store, proposal) {
    super();
    this.#store = store;
    this.#proposal = proposal;
    this.#seq = store.game.seq;
  }

  connectedCallback() {
    if (this.#store.game.outcome) return;
    this.#renderOpen();
    pollWhileVisible(() => this.#store.refresh(), POLL_MS, this.#open.signal);
  }

  disconnectedCallback() {
    this.#open.abort();
  }

  update() {
    const store = this.#store;
    const { game, room } = store;
    // A change of seats may also change the host, the invitations and what the visitor may do.
    if (game.seq !== this.#seq) store.refresh().catch(() => {});
    this.#seq = game.seq;
    if (game.outcome) {
      this.#open.abort();
      return updateChildren(this, renderClosed(store));
    }
    for (const part of this.#parts) part.update();
    updateChildren(this.#news, describeOwnPlace(store));
    updateChildren(this.#status, describeSeats(store));
    updateChildren(this.#settings, renderSettings(game));
    this.#cancelButton.hidden = !room.may.host;
  }

  #renderOpen() {
    const [store, { signal }] = [this.#store, this.#open];
    const { game } = store;
    const [seats, actions] = [new RoomSeats(store, signal), new RoomActions(store, signal)];
    const invitations = new RoomInvitations(store);
    this.#parts = [seats, actions, invitations, ...(this.#proposal ? [this.#proposal] : [])];
    const practice = game.practice && h("p.callout", null, t("practiceNote"));
    // A player is likelier to want to invite, and a visitor to know what they would be joining.
    const panels = [
      invitations,
      panel(t("settings"), this.#settings, practice, renderHouseRules(game), this.#cancelButton),
    ];
    setChildren(
      this,
      pageHeading(game.name || t("status.waiting"), describeTable(store)),
      h("section.room-table.cloth", null, this.#news, seats, this.#status, actions),
      this.#proposal,
      h("div.columns", null, store.room.may.invite ? panels : panels.reverse()),
    );
  }

  async #cancel() {
    const question = { title: t("cancelTable.title"), text: t("cancelTable.text") };
    const { signal } = this.#open;
    if (await confirmAction({ ...question, confirm: t("cancelTable"), signal }))
      await this.#store.cancel();
  }
}

customElements.define("waiting-room", WaitingRoom);

/** What has become of the visitor's invitation or seat. @param {RoomStore} store */
function describeOwnPlace({ invitation, isRemoved, isWithdrawn }) {
  if (isRemoved) return t("news.removed");
  if (isWithdrawn) return t("news.withdrawn");
  if (!invitation) return "";
  if (invitation.status === "declined") return t("news.declined");
  const name = playerLabel(invitation.invited_by);
  return t.nodes(invitation.holds_seat ? "news.invitedAndHeld" : "news.invited", { name });
}

/** @param {RoomStore} store */
function describeSeats({ game, openSeats, maySit }) {
  return joinSentences([
    t("room.needed", { count: game.players - game.seats.length }),
    !openSeats && !maySit && t("room.allHeld", { count: game.held_seats }),
  ]);
}

/** @param {RoomStore} store */
function renderClosed({ room, club }) {
  const links = [
    linkButton(t("newTable"), club ? `#/new?club=${club.id}` : "#/new", "primary"),
    club ? linkButton(t("backToClub"), `#/club/${club.id}`) : linkButton(t("home"), "#/"),
  ];
  const reason = room.cancelled ? "cancelled" : "closed";
  return messagePage(t(`room.${reason}`), t(`room.${reason}Note`), links);
}
