// The dialog that says what the shuffle check proved, and for which rounds.

import { openDialog } from "../../components/dialogs.js";
import { icon } from "../../components/icons.js";
import { seenCommitments } from "../../lib/commitments.js";
import { h } from "../../lib/dom.js";
import { formatList } from "../../lib/format.js";
import { t } from "../../locales/replay.js";
import { verifyShuffle } from "./verify-shuffle.js";

/** @typedef {import("./verify-shuffle.js").Verdict} Verdict */

/** The worst comes first. @type {[Verdict, import("../../components/icons.js").IconName][]} */
const VERDICTS = [
  ["inconsistent", "warning"],
  ["changed", "warning"],
  ["confirmed", "check"],
  ["unseen", "eye"],
];

/** @param {Api["Export"]} gameExport @param {AbortSignal} signal */
export async function openShuffleReport(gameExport, signal) {
  // Browsers offer hashing only over HTTPS and on localhost.
  const content = isSecureContext
    ? await renderReport(gameExport)
    : h("p", null, t("shuffle.needsHttps"));
  if (!signal.aborted) openDialog(t("checkShuffle"), content);
}

/** @param {Api["Export"]} gameExport */
async function renderReport(gameExport) {
  const verdicts = await verifyShuffle(gameExport, seenCommitments(gameExport.id));
  const rounds = [...verdicts.keys()].sort((a, b) => a - b);
  const findings = VERDICTS.map(([verdict, iconName]) => {
    const matching = rounds.filter((round) => verdicts.get(round) === verdict);
    const numbers = formatList(matching.map(String)).join("");
    return (
      matching.length > 0 &&
      h(
        `section.shuffle-verdict.${verdict}`,
        null,
        h("h3", null, icon(iconName), t(`shuffle.${verdict}`)),
        h("b.small-text", null, t("shuffle.rounds", { numbers, count: matching.length })),
        h("p", null, t(`shuffle.${verdict}.text`)),
      )
    );
  });
  return [
    ...findings,
    gameExport.setup.decks.length > 0 && h("p.callout", null, t("shuffle.practice")),
    h("p.help", null, t("shuffle.how"), " ", t("shuffle.limit")),
  ];
}
