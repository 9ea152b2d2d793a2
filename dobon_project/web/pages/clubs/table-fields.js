// What the form for a new table gains when the table is a club's.

import { choiceField, switchField } from "../../components/fields.js";
import { playerLabel } from "../../components/game/names.js";
import { h } from "../../lib/dom.js";
import { PlayerError } from "../../lib/errors.js";
import { loadStyles } from "../../lib/styles.js";
import { isMe } from "./labels.js";
import { t } from "./messages.js";
import { findClub, loadMembers } from "./requests.js";

/** Gives null to anyone but a member. @param {string} clubId */
export async function loadClubFields(clubId) {
  const [club] = await Promise.all([findClub(clubId), loadStyles("pages/clubs/clubs.css")]);
  return club && new ClubFields(club, await loadMembers(club.id));
}

class ClubFields {
  /** @param {Api["ClubView"]} club @param {Api["Member"][]} members */
  constructor(club, members) {
    /** @type {import("../../components/fields.js").Choices} */
    const others = members
      .filter(({ player }) => !isMe(player))
      .map(({ player }) => [player.id, playerLabel(player)]);
    const link = h("a", { href: `#/club/${club.id}` }, h("bdi", null, club.name));
    this.club = club;
    this.note = t.nodes("table.note", { club: link });
    this.element = h(
      "div.form.club-fields",
      null,
      others.length > 0 &&
        choiceField(t("table.invite"), "invite", others, [], t("table.inviteHelp")),
      club.role === "organiser" && switchField(t("table.standAside"), "stand-aside"),
    );
  }

  /** @param {FormData} data */
  read(data) {
    return {
      club: this.club.id,
      invite: data.getAll("invite").map(String),
      sit: !data.has("stand-aside"),
    };
  }

  /** @param {string[] | undefined} invited @param {number} count The seats that are left for other people. */
  checkSeats(invited = [], count) {
    if (invited.length <= count) return;
    throw new PlayerError(count ? t("table.tooMany", { count }) : t("table.noSeats"), "invite");
  }
}
