// DOM helpers. Strings always become text nodes, so a username cannot inject HTML.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */

/**
 * Creates an element. Attributes and children that are false, null or undefined are left out.
 * @param {string} selector A tag and its classes, such as "button.primary".
 * @param {Record<string, any> | null} [attributes] A name starting with "on" adds a listener.
 * @param {Child[]} children
 */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...toNodes(children));
  return element;
}

/** @param {Child[]} children */
function toNodes(children) {
  const present = children.flat().filter((child) => child !== false && child != null);
  return present.map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * Replaces an element's content. Focus stays on whichever control has the same `data-key`.
 * @param {Element} element
 * @param {Child[]} children
 */
export function setChildren(element, ...children) {
  const key =
    element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  element.replaceChildren(...toNodes(children));
  if (key) findByKey(element, key)?.focus({ preventScroll: true });
}

/** @param {Element} root @param {string} key @returns {HTMLElement | null} */
export function findByKey(root, key) {
  return root.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
