/**
 * One item's element. `update` is called when the item is added, and each time it is given again.
 * @template T
 * @typedef {{element: HTMLElement, update?: (item: T) => void}} Row
 */

/**
 * Keeps an element's children in step with a list. An item keeps its element for as long as its key
 * is in the list, and with it the focus and any tap in progress.
 * @template T
 */
export class KeyedList {
  /** @type {Map<string | number, Row<T>>} */
  rows = new Map();
  #parent;
  #keyOf;
  #createRow;

  /**
   * @param {HTMLElement} parent
   * @param {(item: T) => string | number} keyOf @param {(item: T) => Row<T>} createRow
   */
  constructor(parent, keyOf, createRow) {
    this.#parent = parent;
    this.#keyOf = keyOf;
    this.#createRow = createRow;
  }

  /** @param {readonly T[]} items */
  update(items) {
    const wanted = new Map(items.map((item) => [this.#keyOf(item), item]));
    const focused = document.activeElement;
    for (const [key, { element }] of this.rows) {
      if (!wanted.has(key)) (element.remove(), this.rows.delete(key));
    }
    let next = this.#parent.firstElementChild;
    for (const [key, item] of wanted) {
      const row = this.rows.get(key) ?? this.#createRow(item);
      this.rows.set(key, row);
      row.update?.(item);
      if (row.element === next) next = next.nextElementSibling;
      else this.#parent.insertBefore(row.element, next);
    }
    // Moving an element takes the focus from it.
    if (focused instanceof HTMLElement && this.#parent.contains(focused))
      focused.focus({ preventScroll: true });
  }
}
