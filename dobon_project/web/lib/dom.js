// DOM helpers. Strings always become text nodes, so a username cannot inject HTML.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/**
 * @template {string} Selector
 * @typedef {Selector extends `${infer Tag}.${string}` ? ElementOf<Tag>
 *   : Selector extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Selector]
 *   : HTMLElement} ElementOf
 */

/**
 * Creates an element. Attributes and children that are false, null or undefined are left out.
 * @template {string} Selector
 * @param {Selector} selector A tag and its classes, such as "button.primary".
 * @param {Attributes | null} [attributes] A name starting with "on" adds a listener.
 * @param {Child[]} children
 */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  return /** @type {ElementOf<Selector>} */ (fill(element, attributes, children));
}

/** @param {string} tag @param {Attributes | null} [attributes] @param {Child[]} children */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element @param {Attributes | null | undefined} attributes @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...toNodes(children));
  return element;
}

/** @param {Child[]} children */
function toNodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== false && child != null && child !== "")
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/** @param {Element} element @param {Child[]} children */
export function setChildren(element, ...children) {
  element.replaceChildren(...toNodes(children));
}

/**
 * Replaces an element's content only if it differs, so that a selection or a screen reader's place
 * in it is kept. Listeners are not compared: keep buttons out of content that is updated this way.
 * @param {Element} element @param {Child[]} children
 */
export function updateChildren(element, ...children) {
  const [nodes, current] = [toNodes(children), element.childNodes];
  const isSame =
    nodes.length === current.length && nodes.every((node, i) => node.isEqualNode(current[i]));
  if (!isSame) element.replaceChildren(...nodes);
}

/**
 * Sets a true or false ARIA state, or removes it when false.
 * @param {Element} element @param {string} name @param {boolean} isOn
 */
export function setState(element, name, isOn) {
  if (isOn) element.setAttribute(name, "true");
  else element.removeAttribute(name);
}

/** Returns the dialog that covers the page, if one does. */
export function topDialog() {
  return [...document.querySelectorAll("dialog")].findLast((dialog) => dialog.open);
}
