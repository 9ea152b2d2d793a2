// What a waiting room knows besides the game's view, and the requests that change the table.

import { api, hasCode } from "../../../lib/api.js";
import { ensureAccount } from "../../../lib/auth.js";
import { PlayerError } from "../../../lib/errors.js";
import { session } from "../../../lib/session.js";
import { fetchClub } from "../club.js";
import { lastAdmission } from "./admission.js";
import { t } from "./messages.js";

/** @typedef {Api["RoomInvitation"]} Invitation */

export class RoomStore {
  /** True if the visitor's invitation has gone, unanswered, since the page opened. */
  isWithdrawn = false;
  /** @type {Awaited<ReturnType<typeof lastAdmission>>} */
  #admission;
  #table;
  #requests = 0;

  /** @param {import("../store.js").TableStore} table */
  static async load(table) {
    const [room, club, admission] = await Promise.all([
      api.get("/games/{game_id}/room", { path: table.path }),
      fetchClub(table.game),
      table.game.you ? undefined : lastAdmission(table.game.id),
    ]);
    const store = new RoomStore(table, room, club);
    store.#admission = admission;
    return store;
  }

  /**
   * @param {import("../store.js").TableStore} table @param {Api["Room"]} room
   * @param {Awaited<ReturnType<typeof fetchClub>>} club
   */
  constructor(table, room, club) {
    this.#table = table;
    this.room = room;
    this.club = club;
  }

  get game() {
    return this.#table.game;
  }

  /** The visitor's own invitation, unless they have a seat. */
  get invitation() {
    const own = this.room.invitations.find(({ player }) => player.id === session.account?.id);
    return this.game.you ? undefined : own;
  }

  get isInvited() {
    return this.invitation?.status === "pending";
  }

  /** Whether the host has removed the visitor, and not invited them back. */
  get isRemoved() {
    return !this.game.you && !this.isInvited && this.#admission?.type === "removed_from_game";
  }

  /** How many seats are neither taken nor held. */
  get openSeats() {
    const { players, seats, held_seats } = this.game;
    return players - seats.length - held_seats;
  }

  get maySit() {
    const hasHeldSeat = this.isInvited && this.invitation?.holds_seat;
    const isKeptOut = this.isRemoved && !this.room.may.host; // an organiser may return
    return !this.game.you && !isKeptOut && Boolean(hasHeldSeat || this.openSeats > 0);
  }

  /** A table needs one person, so a bot cannot have the last seat of an organiser's empty one. */
  get mayAddBot() {
    const { players, seats } = this.game;
    const needsPerson = seats.length === players - 1 && !seats.some(({ player }) => player);
    return this.room.may.fill_seats && this.openSeats > 0 && !needsPerson;
  }

  /** @param {Invitation} invitation */
  mayWithdraw({ status, invited_by }) {
    return (
      status === "pending" && (this.room.may.fill_seats || invited_by.id === session.account?.id)
    );
  }

  /** Invitations and held seats change with no event, so the view is fetched too. */
  async refresh() {
    const [{ path }, request] = [this.#table, ++this.#requests];
    const [game, room] = await Promise.all([
      api.get("/games/{game_id}", { path }),
      api.get("/games/{game_id}/room", { path }),
    ]).catch((error) => {
      if (hasCode(error, "not_found")) dispatchEvent(new Event("access-lost"));
      throw error;
    });
    const mayBeRemoved = this.#table.hadSeat && !game.you;
    const admission = mayBeRemoved ? await lastAdmission(game.id) : this.#admission;
    if (request !== this.#requests) return;
    const wasInvited = this.isInvited;
    [this.room, this.#admission] = [room, admission];
    this.isWithdrawn = (this.isWithdrawn || wasInvited) && !game.you && !this.invitation;
    this.#table.setGame(game);
  }

  async join() {
    await ensureAccount();
    await this.#change(api.post("/games/{game_id}/join", this.#retried));
  }

  /** Returns false if the last seat filled first, and the player is therefore in the game. */
  async leave() {
    const request = { ...this.#retried, body: { resign: false } };
    try {
      this.#table.setGame(await api.post("/games/{game_id}/leave", request));
    } catch (error) {
      if (hasCode(error, "game_started")) return false;
      if (!hasCode(error, "not_seated", "not_found")) throw error; // the seat has gone already
    }
    return true;
  }

  /** @param {NonNullable<Api["SeatView"]["bot_level"]>} level */
  addBot(level) {
    return this.#change(api.post("/games/{game_id}/bots", { ...this.#retried, body: { level } }));
  }

  /** @param {Api["SeatView"]} seat */
  remove({ seat, player }) {
    const { path } = this.#table;
    return this.#delete(
      player
        ? api.delete("/games/{game_id}/players/{username}", {
            path: { ...path, username: player.id },
            retry: true,
          })
        : api.delete("/games/{game_id}/bots/{seat}", { path: { ...path, seat }, retry: true }),
    );
  }

  cancel() {
    return this.#change(api.post("/games/{game_id}/cancel", this.#retried)).catch((error) => {
      if (!hasCode(error, "game_not_playing")) throw error; // it has closed already
    });
  }

  /** Returns the player who was invited. @param {{username: string, hold_seat?: boolean}} body */
  async invite(body) {
    const request = { ...this.#retried, body };
    const { player } = await api.post("/games/{game_id}/invitations", request);
    await this.refresh().catch(() => {});
    return player;
  }

  /** @param {Invitation} invitation */
  withdraw({ player }) {
    const path = { ...this.#table.path, username: player.id };
    return this.#delete(
      api.delete("/games/{game_id}/invitations/{username}", { path, retry: true }),
    );
  }

  async decline() {
    await api.delete("/me/invitations/{game_id}", this.#retried).catch(unlessGone);
  }

  /** The options of a request to this table that is harmless to repeat. */
  get #retried() {
    return { path: this.#table.path, retry: true };
  }

  /** @param {Promise<Game>} request */
  async #change(request) {
    try {
      this.#table.setGame(await request);
    } catch (error) {
      this.refresh().catch(() => {}); // the room offered something that is no longer possible
      throw inRoomWords(error);
    }
  }

  /** @param {Promise<unknown>} request */
  async #delete(request) {
    await request.catch(unlessGone);
    await this.refresh().catch(() => {});
  }
}

/** Another tab, or a request whose reply was lost, may have deleted it already. @param {unknown} error */
function unlessGone(error) {
  if (!hasCode(error, "not_found")) throw inRoomWords(error);
}

/** @param {unknown} error */
function inRoomWords(error) {
  const codes = /** @type {const} */ ([
    "game_full",
    "game_started",
    "not_admitted",
    "not_creator",
    "blocked_player",
  ]);
  const code = codes.find((code) => hasCode(error, code));
  return code ? new PlayerError(t(`refused.${code}`)) : error;
}
