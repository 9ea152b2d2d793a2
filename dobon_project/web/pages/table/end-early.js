import { closeDialogs, confirmAction } from "../../components/dialogs.js";
import { t } from "../../locales/table.js";

/** Asks the last player left before ending the game. @param {import("./store.js").TableStore} store */
export async function confirmEndEarly(store) {
  const text = t(store.game.prompt?.kind === "break" ? "endEarly.now" : "endEarly.afterRound");
  if (!(await confirmAction({ title: t("endEarly.title"), text, confirm: t("endEarly") }))) return;
  await store.endEarly();
  closeDialogs();
}
