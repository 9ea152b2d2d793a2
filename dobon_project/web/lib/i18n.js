// The visitor's language, and its messages from `locales/`.

import en from "../locales/en.js";
import ja from "../locales/ja.js";

export function getLanguage() {
  const preferred = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag));
  return localStorage.getItem("language") ?? (preferred?.startsWith("ja") ? "ja" : "en");
}

/** @param {string} language */
export function setLanguage(language) {
  localStorage.setItem("language", language);
}

/**
 * Translates a message and fills in its `{placeholders}`. A count of 1 prefers the key `KEY.one`.
 * An unknown key, such as a new kind of ending, is shown as the part after its first dot.
 * @param {keyof typeof en | `${string}.${string}`} key @param {Record<string, any>} [params]
 */
export function t(key, params = {}) {
  /** @type {Record<string, string>} */
  const messages = getLanguage() === "ja" ? ja : en;
  const message =
    (params.count === 1 && messages[`${key}.one`]) ||
    messages[key] ||
    key.slice(key.indexOf(".") + 1);
  return message.replace(/{(\w+)}/g, (_, name) => params[name]);
}
