// A club's members, what an organiser can do about them, and leaving.

import { button } from "../../components/buttons.js";
import { confirmAction, openDialog } from "../../components/dialogs.js";
import { avatar } from "../../components/game/avatar.js";
import { playerLabel, playerName } from "../../components/game/names.js";
import { panel } from "../../components/layout.js";
import { showNotice } from "../../components/notices.js";
import { api, hasCode } from "../../lib/api.js";
import { h, updateChildren } from "../../lib/dom.js";
import { isolate, joinSentences } from "../../lib/format.js";
import { getLanguage } from "../../lib/i18n.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { inviteLinkPanel } from "./invite-link.js";
import { isMe } from "./labels.js";
import { t } from "./messages.js";

/** @typedef {import("./store.js").ClubStore} ClubStore */

/** @param {ClubStore} store */
export function render(store) {
  const list = h("ul.rows.club-members", { tabindex: -1 });
  const rows = new KeyedList(
    list,
    (/** @type {Api["Member"]} */ { player }) => player.id,
    (member) => memberRow(store, member),
  );
  store.watch(() => rows.update(store.members));
  const invitation = store.isOrganiser
    ? inviteLinkPanel(store)
    : panel(t("link.heading"), h("p.muted", null, t("link.askOrganiser")));
  const leaveButton = button(t("leave"), () => leave(store), "quiet.destructive");
  return h(
    "div.columns",
    null,
    panel(t("tab.members"), list),
    h("div.stack", null, invitation, leaveButton),
  );
}

/** @param {ClubStore} store @param {Api["Member"]} member */
function memberRow(store, member) {
  const openMenu = async () =>
    (await import("../../components/players/menu.js")).openPlayerMenu(member.player);
  const summary = isMe(member.player)
    ? h("a.game-link", { href: `#/player/${member.player.id}` })
    : button(null, openMenu, "quiet.game-link", { "aria-haspopup": "dialog" });
  const manageButton = button(t("manage"), () => openActions(store, member), "small");
  return {
    element: h("li", null, summary, store.isOrganiser && manageButton),
    update(/** @type {Api["Member"]} */ latest) {
      member = latest;
      updateChildren(summary, ...renderMember(member));
      manageButton.setAttribute(
        "aria-label",
        t("manage.label", { name: playerName(member.player) }),
      );
      // The only organiser cannot step down, and leaves by the button that everyone has.
      manageButton.hidden = isMe(member.player) && isOnlyOrganiser(store);
    },
  };
}

/** @param {Api["Member"]} member */
function renderMember({ player, role, joined_at }) {
  const date = new Date(joined_at).toLocaleDateString(getLanguage(), { dateStyle: "medium" });
  return [
    avatar(player.id, player),
    h(
      "span.row-text",
      null,
      h(
        "span.place-name",
        null,
        h("strong.truncate", null, playerLabel(player)),
        isMe(player) && h("span.badge.gold", null, t("you")),
        role === "organiser" && h("span.badge.green", null, t("organiser")),
      ),
      h("span.muted.small-text", null, t("joinedOn", { date })),
    ),
  ];
}

/** @param {ClubStore} store @param {Api["Member"]} member */
function openActions(store, { player, role }) {
  const path = { ...store.path, username: player.id };
  const name = isolate(playerName(player));

  /** @param {Api["Member"]["role"]} role */
  async function setRole(role) {
    const question = {
      title: t("stepDown.question"),
      text: t("stepDown.note"),
      confirm: t("stepDown"),
    };
    if (isMe(player) && !(await confirmAction(question))) return;
    const request = { path, body: { role }, retry: true };
    await finish(
      api.patch("/clubs/{club_id}/members/{username}", request),
      t(`role.${role}.done`, { name }),
    );
  }

  async function remove() {
    const question = {
      title: t("remove.question", { name }),
      text: t("remove.note"),
      confirm: t("remove"),
    };
    if (!(await confirmAction(question))) return;
    const request = api.delete("/clubs/{club_id}/members/{username}", { path, retry: true });
    await finish(request.catch(allowGone), t("remove.done", { name }));
    /** @type {HTMLElement | null} */ (document.querySelector(".club-members"))?.focus({
      preventScroll: true,
    });
  }

  /** @param {Promise<unknown>} request @param {string} notice */
  async function finish(request, notice) {
    await store.change(request);
    dialog.close();
    showNotice(notice);
  }

  const dialog = openDialog(playerLabel(player), [
    h("p.muted", null, t("organiser.note")),
    role === "member"
      ? button(t("role.organiser"), () => setRole("organiser"))
      : button(t(isMe(player) ? "stepDown" : "role.member"), () => setRole("member")),
    !isMe(player) && button(t("remove"), remove, "quiet.destructive"),
  ]);
}

/** @param {ClubStore} store */
async function leave(store) {
  const name = isolate(store.club.name);
  const heir = store.members.find(({ player }) => !isMe(player));
  const text = joinSentences([
    t("leave.note"),
    isOnlyOrganiser(store) &&
      (heir ? t("leave.heir", { name: isolate(playerName(heir.player)) }) : t("leave.last")),
  ]);
  if (!(await confirmAction({ title: t("leave.question", { name }), text, confirm: t("leave") })))
    return;
  await api.post("/clubs/{club_id}/leave", { path: store.path, retry: true }).catch(allowGone);
  showNotice(t("leave.done", { name }));
  // A refresh may have shown this page afresh meanwhile, so its signal cannot tell whether it was left.
  if (location.hash.includes(store.club.id)) location.replace("#/clubs");
}

/** @param {ClubStore} store */
function isOnlyOrganiser({ members }) {
  return members.every(({ player, role }) => isMe(player) === (role === "organiser"));
}

/** An earlier try whose reply was lost, or another tab, may have ended the membership. @param {unknown} error */
function allowGone(error) {
  if (!hasCode(error, "not_found")) throw error;
}
