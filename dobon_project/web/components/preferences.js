// The buttons that switch the language and the theme.

import { getLanguage, setLanguage } from "../lib/i18n.js";
import { toggleTheme } from "../lib/theme.js";
import { t } from "../locales/common.js";
import { button, iconButton } from "./buttons.js";

export function languageButton() {
  const lang = getLanguage() === "ja" ? "en" : "ja";
  return button(lang === "ja" ? "日本語" : "English", () => setLanguage(lang), "quiet.small", {
    lang,
  });
}

export const themeButton = () => iconButton("theme", t("toggleTheme"), toggleTheme);
