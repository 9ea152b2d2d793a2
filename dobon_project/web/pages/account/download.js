import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";

const TIMEOUT_MS = 120_000; // a long history takes longer than the usual request

/** Saves the account's export as a file. A plain link could not carry the token. */
export async function downloadData() {
  const data = await api.get("/me/export", { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const blob = new Blob([JSON.stringify(data, null, 2)], { type: "application/json" });
  saveFile(blob, `dobon-${data.account.username}.json`);
}

/** @param {Blob} blob @param {string} name */
export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  // Safari reads the URL only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), TIMEOUT_MS);
}
