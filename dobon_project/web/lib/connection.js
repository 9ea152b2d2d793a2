// Chooses the one tab that may keep a request open. Over HTTP/1.1 a browser has only six
// connections to a server, so six waiting tabs would block every other request.
//
// The tab that the player last looked at or touched has its id in localStorage.

const STORAGE_KEY = "connection";
const tabId = crypto.getRandomValues(new Uint32Array(2)).join("-");

export const holdsConnection = () => localStorage.getItem(STORAGE_KEY) === tabId;

/**
 * Competes for the connection until `signal` aborts.
 * @param {() => void} onChange Called when this tab gains or loses it. @param {AbortSignal} signal
 */
export function shareConnection(onChange, signal) {
  let wasHeld = false;
  function report() {
    if (wasHeld === holdsConnection()) return;
    wasHeld = !wasHeld;
    onChange();
  }
  function claim() {
    if (!document.hidden || !localStorage.getItem(STORAGE_KEY))
      localStorage.setItem(STORAGE_KEY, tabId);
    report();
  }
  function release() {
    if (holdsConnection()) localStorage.removeItem(STORAGE_KEY);
  }
  for (const name of ["visibilitychange", "focus", "pageshow", "pointerdown", "keydown"])
    addEventListener(name, claim, { signal });
  addEventListener(
    "storage",
    ({ key, newValue }) => key === STORAGE_KEY && (newValue ? report() : claim()),
    { signal },
  );
  addEventListener("pagehide", release, { signal });
  signal.addEventListener("abort", release);
  claim();
}
