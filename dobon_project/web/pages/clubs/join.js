// Joining a club by its link, whether that was opened or pasted.

import { button, linkButton } from "../../components/buttons.js";
import { textField } from "../../components/fields.js";
import { form } from "../../components/forms.js";
import { icon } from "../../components/icons.js";
import { messagePage } from "../../components/layout.js";
import { showNotice } from "../../components/notices.js";
import { api, hasCode } from "../../lib/api.js";
import { ensureAccount } from "../../lib/auth.js";
import { h, setChildren } from "../../lib/dom.js";
import { PlayerError } from "../../lib/errors.js";
import { isolate } from "../../lib/format.js";
import { reloadPage } from "../../lib/navigation.js";
import { session } from "../../lib/session.js";
import { t } from "./messages.js";

// The link may have been pasted with the rest of the message that brought it.
const LINK = /#\/club\/([\da-f-]{36})\?code=([\w-]+)/i;

/**
 * What a club's address shows to someone who is not in the club.
 * @param {HTMLElement} root @param {string} clubId @param {string | null} code @param {AbortSignal} signal
 */
export async function showToOutsider(root, clubId, code, signal) {
  if (!code) return setChildren(root, renderMembersOnly());

  /** @param {unknown} error */
  function showRefusal(error) {
    if (!(error instanceof PlayerError) || signal.aborted) throw error;
    setChildren(root, renderMessage("warning", t("join.failed"), error.message, clubsButton()));
    root.querySelector("a")?.focus();
  }
  const accept = () => join(clubId, code).then(() => signal.aborted || reloadPage(), showRefusal);
  const request = { path: { club_id: clubId }, body: { invite_code: code } };
  const club = await api.post("/clubs/{club_id}/preview", request).catch(reword).catch(showRefusal);
  if (club && !signal.aborted) setChildren(root, renderInvitation(club, accept));
}

/** @param {AbortSignal} signal */
export function pastedLinkForm(signal) {
  const attributes = {
    inputmode: "url",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  };
  return form({
    name: "join-club",
    fields: textField(t("link"), "link", attributes, t("join.pasteHelp")),
    submit: t("join.submit"),
    submitClass: "",
    action: async ({ link }) => {
      const [, clubId, code] = LINK.exec(link) ?? [];
      if (!code) throw new PlayerError(t("join.notALink"), "link");
      await join(clubId, code);
      if (!signal.aborted) location.hash = `/club/${clubId}`;
    },
  });
}

/** @param {string} club_id @param {string} invite_code */
async function join(club_id, invite_code) {
  await ensureAccount();
  const request = { path: { club_id }, body: { invite_code }, retry: true };
  const { name } = await api.post("/clubs/{club_id}/join", request).catch(reword);
  showNotice(t.nodes("join.done", { name: h("bdi", null, name) }));
}

/** A refusal that trying again would not change becomes a `PlayerError`. @param {unknown} error @returns {never} */
function reword(error) {
  if (hasCode(error, "not_found", "invalid")) throw new PlayerError(t("join.badCode"), "link");
  if (hasCode(error, "not_admitted")) throw new PlayerError(t("join.removed"), "link");
  throw error;
}

/** @param {Api["ClubPreview"]} club @param {() => Promise<unknown>} accept */
function renderInvitation({ name }, accept) {
  const actions = session.token
    ? [button(t("join.submit"), accept, "primary.large")]
    : [
        button(t("join.asGuest"), accept, "primary.large"),
        linkButton(t("logIn"), "#/login", "large"),
        linkButton(t("signUp"), "#/signup", "large"),
      ];
  return renderMessage(
    "people",
    t("join.invited", { name: isolate(name) }),
    t("join.invitedNote"),
    actions,
  );
}

function renderMembersOnly() {
  const mayHaveAccount = !session.account || session.account.guest;
  const logIn = mayHaveAccount && linkButton(t("logIn"), "#/login", "primary");
  const text = t(mayHaveAccount ? "membersOnly.logIn" : "membersOnly.note");
  return renderMessage("lock", t("membersOnly"), text, logIn, clubsButton());
}

function clubsButton() {
  return linkButton(t("myClubs"), "#/clubs");
}

/** @param {import("../../components/icons.js").IconName} name @param {Parameters<typeof messagePage>} message */
function renderMessage(name, ...message) {
  const page = messagePage(...message);
  page.classList.add("club-message");
  page.prepend(h("span.club-icon", null, icon(name)));
  return page;
}
