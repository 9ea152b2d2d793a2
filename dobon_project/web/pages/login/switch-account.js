import { confirmAction } from "../../components/dialogs.js";
import { api } from "../../lib/api.js";
import { logOut, syncSession, withCurrentSession } from "../../lib/auth.js";
import { session, startSession } from "../../lib/session.js";
import { t } from "../../locales/account.js";

/**
 * Replaces this browser's session with the one that `logIn` gets. A guest could never get back to
 * its games, so one that has any is asked first.
 * @param {() => Promise<Api["Session"]>} logIn
 * @returns {Promise<Api["OwnAccount"] | null>} Null if nothing was done.
 */
export async function switchAccount(logIn) {
  await syncSession();
  const { token } = session;
  // The question is asked outside the lock, or an open dialog would block every other tab.
  if ((await isGuestWithGames()) && !(await confirmLeavingGuest())) return null;
  return withCurrentSession(async () => {
    if (session.token !== token) return null;
    const reply = await logIn();
    if (session.account && session.account.id !== reply.account.id) logOut();
    startSession(reply);
    return reply.account;
  });
}

async function isGuestWithGames() {
  if (!session.account?.guest) return false;
  const { results } = await api.get("/me/games", { query: { limit: 1 } });
  return results.length > 0;
}

function confirmLeavingGuest() {
  return confirmAction({
    title: t("login.leaveGuest"),
    text: t("login.leaveGuestNote"),
    confirm: t("login.anyway"),
  });
}
