import { button } from "../../components/buttons.js";
import { confirmAction } from "../../components/dialogs.js";
import { currentAddress, reloadPage } from "../../lib/navigation.js";
import { t } from "../../locales/account.js";

/**
 * Leaves an account that cannot be fetched. It may be a guest's, so the button asks first.
 * @param {() => unknown} endSession
 */
export function otherAccountButton(endSession) {
  return button(t("account.forget"), async () => {
    const isSure = await confirmAction({
      title: t("account.forgetQuestion"),
      text: t("account.forgetNote"),
      confirm: t("account.logOut"),
    });
    if (!isSure) return;
    endSession();
    if (currentAddress().name === "login") reloadPage();
    else location.hash = "#/login";
  });
}
