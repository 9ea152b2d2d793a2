// The buttons that switch the language and the theme.

import { api } from "../lib/api.js";
import { getLanguage, setLanguage } from "../lib/i18n.js";
import { session, setAccount } from "../lib/session.js";
import { toggleTheme } from "../lib/theme.js";
import { t } from "../locales/common.js";
import { button, iconButton } from "./buttons.js";

export function languageButton() {
  const lang = getLanguage() === "ja" ? "en" : "ja";
  return button(lang === "ja" ? "日本語" : "English", () => switchTo(lang), "quiet.small", {
    lang,
  });
}

/** The account's mail follows the language, if the server can be told. @param {"en" | "ja"} language */
function switchTo(language) {
  setLanguage(language);
  if (session.account?.email) api.patch("/me", { body: { language } }).then(setAccount, () => {});
}

export const themeButton = () => iconButton("theme", t("toggleTheme"), toggleTheme);
