/**
 * Waits, but no longer than until `signal` aborts.
 * @param {number} milliseconds @param {AbortSignal} [signal] @returns {Promise<void>}
 */
export function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    const wake = () => (clearTimeout(timer), signal?.removeEventListener("abort", wake), resolve());
    const timer = setTimeout(wake, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", wake);
  });
}

/**
 * Calls `refresh` at intervals while the tab is visible, and at once when it is shown again.
 * @param {() => Promise<unknown>} refresh A failure is left to the next call.
 * @param {number} milliseconds @param {AbortSignal} signal
 */
export function pollWhileVisible(refresh, milliseconds, signal) {
  if (signal.aborted) return;
  let isRunning = false;
  async function poll() {
    if (document.hidden || isRunning) return;
    isRunning = true;
    await refresh().catch(() => {});
    isRunning = false;
  }
  const timer = setInterval(poll, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("visibilitychange", poll, { signal });
}
