// The token and account of whoever is logged in. Each change fires "session" on the window.

/** @type {{account: Api["OwnAccount"] | null}} */
export const session = { account: null };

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
  dispatchEvent(new Event("session"));
}
