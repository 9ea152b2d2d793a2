import { session } from "../lib/session.js";
import { sleep } from "../lib/timers.js";

const SILENCE_MS = 40_000; // the server sends a heartbeat every 15 s

/**
 * Reads `/me/stream` until `signal` aborts. EventSource would need a ticket for each reconnection.
 * @param {(notification?: Api["NotificationView"]) => void} onNews Also called, with nothing, after
 *   each attempt to connect, as news may have been missed.
 * @param {AbortSignal} signal
 */
export async function followNotifications(onNews, signal) {
  const headers = { Authorization: `Bearer ${session.token}` };
  for (let pause = 1; !signal.aborted; pause = Math.min(2 * pause, 16)) {
    const attempt = new AbortController();
    const abort = () => attempt.abort();
    let timer = setTimeout(abort, SILENCE_MS);
    signal.addEventListener("abort", abort);
    try {
      // Chrome's cache would hold this request back behind an earlier one for the same URL.
      const request = { headers, signal: attempt.signal, cache: /** @type {const} */ ("no-store") };
      const { ok, body } = await fetch("/api/v1/me/stream", request);
      onNews();
      const reader = ok && body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let rest = ""; reader;) {
        const { done, value } = await reader.read();
        if (done) break;
        clearTimeout(timer);
        [timer, pause] = [setTimeout(abort, SILENCE_MS), 1];
        const lines = (rest + value).split("\n");
        rest = lines.pop() ?? "";
        for (const line of lines) if (line.startsWith("data:")) onNews(JSON.parse(line.slice(5)));
      }
    } catch {
      if (!signal.aborted) onNews();
    }
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
    await sleep(1000 * pause * (1 + Math.random()), signal);
  }
}
