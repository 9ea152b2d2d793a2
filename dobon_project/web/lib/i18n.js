// The visitor's language, and messages in it.

/** @typedef {Record<string, [english: string, japanese: string]>} Messages */

/** @returns {"en" | "ja"} */
export function getLanguage() {
  const tags = [localStorage.getItem("language") ?? "", ...navigator.languages];
  return tags.find((tag) => /^(en|ja)\b/.test(tag))?.startsWith("ja") ? "ja" : "en";
}

/** Fires "language-changed" on the window. @param {"en" | "ja"} language */
export function setLanguage(language) {
  localStorage.setItem("language", language);
  dispatchEvent(new Event("language-changed"));
}

/**
 * Makes the function `t(key, params)`, which gives a message with its `{placeholders}` filled in.
 * A `count` of 1 prefers the key `KEY.one`. `t.nodes` takes elements as parameters too.
 * @template {Messages} M
 * @param {M} messages
 */
export function translator(messages) {
  /** @param {string} key @param {Record<string, Child>} params */
  function split(key, params) {
    const entry = (params.count === 1 && messages[`${key}.one`]) || messages[key];
    // A newer server may send a value that has no message here, such as a new kind of ending.
    const message = entry?.[getLanguage() === "ja" ? 1 : 0] ?? key.slice(key.indexOf(".") + 1);
    return message.split(/{(\w+)}/).map((part, index) => (index % 2 ? params[part] : part));
  }
  /** @param {keyof M & string} key @param {Record<string, string | number>} [params] */
  const t = (key, params = {}) => split(key, params).join("");
  /** @param {keyof M & string} key @param {Record<string, Child>} [params] */
  t.nodes = (key, params = {}) => split(key, params).flat(2);
  t.messages = messages;
  return t;
}
