import en from "../locales/en.js";
import ja from "../locales/ja.js";

export function language() {
  const preferred = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag));
  return localStorage.getItem("language") ?? (preferred?.startsWith("ja") ? "ja" : "en");
}

/** @param {string} code */
export function setLanguage(code) {
  localStorage.setItem("language", code);
}

/**
 * A key that this page does not know, such as a new kind of ending, is shown as it is.
 * @param {keyof typeof en | `${string}.${string}`} key @param {Record<string, any>} [values]
 */
export function t(key, values = {}) {
  /** @type {Record<string, string>} */
  const texts = language() === "ja" ? ja : en;
  const text =
    (values.count === 1 && texts[`${key}.one`]) || texts[key] || key.slice(key.indexOf(".") + 1);
  return text.replace(/{(\w+)}/g, (_, name) => values[name]);
}
