const POLL_MS = 3000;

/**
 * Calls `refresh` at intervals while the tab is visible, and at once when it is shown again.
 * @param {() => Promise<unknown>} refresh A failure is left to the next call.
 * @param {AbortSignal} signal
 */
export function pollWhileVisible(refresh, signal) {
  if (signal.aborted) return;
  let isRunning = false;
  async function poll() {
    if (document.hidden || isRunning) return;
    isRunning = true;
    await refresh().catch(() => {});
    isRunning = false;
  }
  const timer = setInterval(poll, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("visibilitychange", poll, { signal });
}
