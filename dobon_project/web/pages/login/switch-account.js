import { confirmAction } from "../../components/dialogs.js";
import { api } from "../../lib/api.js";
import { logOut, syncSession, withCurrentSession } from "../../lib/auth.js";
import { session, startSession } from "../../lib/session.js";
import { t } from "../../locales/account.js";

/**
 * Replaces this browser's session with the one that `logIn` gets. A guest could never get back to
 * its games, clubs and apps, so one that has any is asked first.
 * @param {() => Promise<Api["Session"]>} logIn @param {string} advice How a guest can keep them.
 * @returns {Promise<Api["OwnAccount"] | null>} Null if nothing was done.
 */
export async function switchAccount(logIn, advice = t("login.keepGuest")) {
  await syncSession();
  const { token } = session;
  // The question is asked outside the lock, or an open dialog would block every other tab.
  if ((await hasGuestAnythingToLose()) && !(await confirmLeavingGuest(advice))) return null;
  return withCurrentSession(async () => {
    if (session.token !== token) return null;
    const reply = await logIn();
    if (session.account && session.account.id !== reply.account.id) logOut();
    startSession(reply);
    return reply.account;
  });
}

async function hasGuestAnythingToLose() {
  if (!session.account?.guest) return false;
  const query = { limit: 1 };
  const pages = await Promise.all([
    api.get("/me/games", { query }),
    api.get("/clubs", { query }),
    api.get("/me/authorizations", { query }),
  ]);
  return pages.some(({ results }) => results.length > 0);
}

/** @param {string} advice */
function confirmLeavingGuest(advice) {
  return confirmAction({
    title: t("login.leaveGuest"),
    text: `${t("login.leaveGuestNote")} ${advice}`,
    confirm: t("login.anyway"),
  });
}
