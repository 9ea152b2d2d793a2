// The token and account of whoever is logged in. Each change fires "session" on the window.

/** @type {{account: Api["OwnAccount"] | null, suspended: boolean}} */
export const session = { account: null, suspended: false };

export const getToken = () => localStorage.getItem("token");

/** @param {Api["Session"]} response */
export function startSession({ token, account }) {
  localStorage.setItem("token", token);
  session.account = account;
  dispatchEvent(new Event("session"));
}

export function clearSession() {
  localStorage.removeItem("token");
  session.account = null;
  session.suspended = false;
  dispatchEvent(new Event("session"));
}

/** Fires "suspended". The token is kept, as it is a guest's only way back after reinstatement. */
export function noteSuspension() {
  if (session.suspended) return;
  session.suspended = true;
  dispatchEvent(new Event("suspended"));
}
