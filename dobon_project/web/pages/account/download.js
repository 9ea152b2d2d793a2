import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";

const TIMEOUT_MS = 120_000; // a long history takes longer than the usual request

/** Saves the account's export as a file. A plain link could not carry the token. */
export async function downloadData() {
  const data = await api.get("/me/export", { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }),
  );
  h("a", { href, download: `dobon-${data.account.username}.json` }).click();
  // Safari reads the URL only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), TIMEOUT_MS);
}
