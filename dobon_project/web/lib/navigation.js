// Moving between pages. An address is `#/NAME/PARAM?QUERY`.

// A player who logs in from one of these pages was on the way to somewhere else.
const LOGIN_PAGES = ["login", "signin", "signup", "reset", "verify"];

export function currentAddress() {
  const [path, search] = location.hash.split(/\?(.*)/);
  const [name = "", ...rest] = path.split("/").slice(1);
  return { name, param: rest.join("/"), query: new URLSearchParams(search) };
}

/** The id of the game whose page this tab shows, or "". */
export function openGameId() {
  const { name, param } = currentAddress();
  return name === "game" ? param : "";
}

/** Puts a page's filters in its address, without showing the page afresh. @param {Record<string, string>} query */
export function setQuery(query) {
  const search = String(new URLSearchParams(query));
  const path = location.hash.split("?")[0] || "#/";
  history.replaceState(null, "", `${path}${search && `?${search}`}`);
  rememberDestination();
}

/** Shows the current page afresh. */
export function reloadPage() {
  dispatchEvent(new Event("page-outdated"));
}

export function rememberDestination() {
  if (!LOGIN_PAGES.includes(currentAddress().name)) setLoginDestination(location.hash);
}

/** The last page that the visitor opened before the login pages. */
export function loginDestination() {
  return sessionStorage.getItem("destination") || "#/";
}

/** @param {string} hash */
export function setLoginDestination(hash) {
  sessionStorage.setItem("destination", hash);
}

export function returnAfterLogin() {
  const destination = loginDestination();
  if (destination === location.hash) reloadPage();
  else location.replace(destination);
}
