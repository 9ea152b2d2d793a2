// Inviting players: the link to share, the form, and the list of those who have been invited.

import { button, copyButton } from "../../../components/buttons.js";
import { inputOf, switchField, textField } from "../../../components/fields.js";
import { form } from "../../../components/forms.js";
import { avatar } from "../../../components/game/avatar.js";
import { playerLabel, playerName } from "../../../components/game/names.js";
import { panel } from "../../../components/layout.js";
import { showNotice } from "../../../components/notices.js";
import { api, hasCode } from "../../../lib/api.js";
import { h, setChildren, updateChildren } from "../../../lib/dom.js";
import { PlayerError } from "../../../lib/errors.js";
import { KeyedList } from "../../../lib/keyed-list.js";
import { session } from "../../../lib/session.js";
import { t } from "./messages.js";

/** @typedef {import("./store.js").Invitation} Invitation */

const NAME_REFUSALS = /** @type {const} */ ([
  "already_seated",
  "invitation_declined",
  "cannot_invite",
  "not_a_member",
  "blocked_player",
]);

export class RoomInvitations extends HTMLElement {
  #store;
  #link;
  #linkInput;
  #form;
  #members = h("datalist", { id: "club-members" });
  #holdField = switchField(t("holdSeat"), "hold_seat");
  #list = h("ul.rows");
  #invited = h("section.room-invited", null, h("h3", null, t("invitedPlayers")), this.#list);
  #rows = new KeyedList(
    this.#list,
    (/** @type {Invitation} */ { player }) => player.id,
    (invitation) => this.#createRow(invitation),
  );

  /** @param {import("./store.js").RoomStore} store */
  constructor(store) {
    super();
    this.#store = store;
    const { id, club, visibility } = store.game;
    const help = club ? t("shareLink.club") : visibility === "private" && t("shareLink.private");
    const linkField = textField(t("shareLink"), "link", { readonly: true }, help);
    this.#linkInput = inputOf(linkField);
    this.#link = h("div.room-link", null, linkField, renderLinkButtons(this.#linkInput));
    const attributes = {
      autocomplete: "off",
      autocapitalize: "none",
      spellcheck: "false",
      list: club && this.#members.id,
    };
    this.#form = form({
      name: `invite ${id}`,
      fields: [
        textField(t("inviteByName"), "username", attributes, t("inviteByName.help")),
        this.#members,
        this.#holdField,
      ],
      submit: t("invite"),
      submitClass: "",
      action: ({ username, hold_seat }) => this.#invite(username.trim(), Boolean(hold_seat)),
    });
    this.append(panel(t("inviteFriends"), this.#link, this.#form, this.#invited));
    if (store.club) this.#suggestMembers(store.club.id);
  }

  update() {
    const { game, room, openSeats } = this.#store;
    const query = room.invite_code ? `?code=${encodeURIComponent(room.invite_code)}` : "";
    const url = new URL(`#/game/${game.id}${query}`, location.href).href;
    if (this.#linkInput.value !== url) this.#linkInput.value = url;
    // Without its code, a private table's link admits nobody.
    this.#link.hidden = game.visibility === "private" && !game.club && !query;
    this.#form.hidden = !room.may.invite;
    this.#holdField.hidden = inputOf(this.#holdField).disabled = !room.may.fill_seats || !openSeats;
    const others = room.invitations.filter(({ player }) => player.id !== session.account?.id);
    this.#rows.update(others);
    this.#invited.hidden = !others.length;
    this.hidden = this.#form.hidden && (this.#link.hidden || this.#store.isRemoved);
  }

  /** @param {Invitation} invitation */
  #createRow(invitation) {
    const text = h("span.row-text");
    const withdraw = button(t("withdraw"), () => this.#store.withdraw(invitation), "small.quiet");
    /** @param {Invitation} current */
    const update = (current) => {
      const name = playerName(current.player);
      updateChildren(text, h("bdi.truncate", null, name), h("small.help", null, describe(current)));
      withdraw.hidden = !this.#store.mayWithdraw(current);
      withdraw.setAttribute("aria-label", t("withdraw.name", { name }));
    };
    const { id, bot } = invitation.player;
    return { element: h("li", null, avatar(id, { bot }), text, withdraw), update };
  }

  /** @param {string} username @param {boolean} holdsSeat */
  async #invite(username, holdsSeat) {
    if (!username) throw new PlayerError(t("field.required"), "username");
    // A second invitation without the switch leaves a held seat held.
    const body = { username, hold_seat: holdsSeat || undefined };
    const player = await this.#store.invite(body).catch((error) => {
      const code = NAME_REFUSALS.find((code) => hasCode(error, code));
      if (code) throw new PlayerError(t(`uninvited.${code}`), "username");
      throw hasCode(error, "game_full") ? new PlayerError(t("refused.game_full")) : error;
    });
    this.#form.reset();
    showNotice(t.nodes("invited", { name: playerLabel(player) }));
  }

  /** Only members can be invited to a club's table. @param {string} club_id */
  async #suggestMembers(club_id) {
    const request = { path: { club_id }, query: { limit: 200 } };
    const page = await api.get("/clubs/{club_id}/members", request).catch(() => null);
    const others = page?.results.filter(({ player }) => player.id !== session.account?.id);
    setChildren(
      this.#members,
      others?.map(({ player }) => h("option", { value: playerName(player) })),
    );
  }
}

customElements.define("room-invitations", RoomInvitations);

/** @param {Invitation} invitation */
function describe({ status, holds_seat, invited_by }) {
  if (status === "declined") return h("span.negative", null, t("invitation.declined"));
  const name = playerLabel(invited_by);
  const inviter = invited_by.id !== session.account?.id && t.nodes("invitation.by", { name });
  return [t(holds_seat ? "invitation.held" : "invitation.pending"), inviter];
}

/** @param {HTMLInputElement} input */
function renderLinkButtons(input) {
  // eslint-disable-next-line baseline/use-baseline -- the button is shown only where this exists
  const share = () => navigator.share({ url: input.value }).catch(() => {}); // it rejects when it is dismissed
  const shareButton = "share" in navigator && button(t("share"), share);
  return h("div.button-row", null, copyButton(input), shareButton);
}
