import { nextCursor } from "../lib/api.js";
import { h, updateChildren } from "../lib/dom.js";
import { describeError } from "../lib/errors.js";
import { KeyedList } from "../lib/keyed-list.js";
import { t } from "../locales/common.js";
import { button } from "./buttons.js";

/**
 * @template T
 * @typedef {object} ListOptions
 * @property {(cursor: string | undefined) => Promise<{results: T[], next: string | null}>} load
 * @property {(item: T) => string | number} key
 * @property {(item: T) => import("../lib/keyed-list.js").Row<T>} row Makes an item's `<li>`.
 * @property {Child} [empty] What an empty list shows.
 * @property {(item: T) => boolean} [filter]
 * @property {(items: T[]) => void} [onChange]
 */

/**
 * One of the API's lists, with a button that adds its next page. Call `refresh` to load it.
 * @template T
 */
export class PagedList extends HTMLElement {
  /** @type {T[]} */
  items = [];
  /** @type {string | undefined} */
  #cursor;
  #pagesShown = 1;
  #queue = Promise.resolve();
  #options;
  #rows;
  #list = h("ul.rows");
  #status = h("div.list-status", { role: "status" });
  #moreButton = button(t("showMore"), () => this.#enqueue(() => this.#addPage()), "quiet");

  /** @param {ListOptions<T>} options */
  constructor(options) {
    super();
    this.#options = options;
    this.#rows = new KeyedList(this.#list, options.key, options.row);
    this.#moreButton.hidden = true;
    this.append(this.#list, this.#status, this.#moreButton);
  }

  /** Fetches again as many pages as are shown. If that fails, the rows stay and the list says why. */
  refresh() {
    return this.#enqueue(async () => {
      let { items, cursor } = await this.#load(undefined);
      for (let page = 1; cursor && page < this.#pagesShown; page++) {
        const next = await this.#load(cursor);
        [items, cursor] = [[...items, ...next.items], next.cursor];
      }
      this.#show(items, cursor);
    });
  }

  /** Goes back to one page, as after a change of filters. The old cursor would not fit the new list. */
  restart() {
    this.#enqueue(async () => {
      [this.#pagesShown, this.#cursor] = [1, undefined];
      this.#moreButton.hidden = true;
    });
    return this.refresh();
  }

  async #addPage() {
    if (!this.#cursor) return;
    const { items, cursor } = await this.#load(this.#cursor);
    this.#pagesShown++;
    this.#show([...this.items, ...items], cursor);
  }

  /**
   * Loads the next page that has an item left after the filter.
   * @param {string | undefined} from @returns {Promise<{items: T[], cursor: string | undefined}>}
   */
  async #load(from) {
    const page = await this.#options.load(from);
    const items = page.results.filter(this.#options.filter ?? (() => true));
    const cursor = nextCursor(page);
    return cursor && !items.length ? this.#load(cursor) : { items, cursor };
  }

  /** Loads run in turn, so that an older reply never replaces a newer one. @param {() => Promise<void>} load */
  #enqueue(load) {
    const showError = (/** @type {unknown} */ error) =>
      updateChildren(this.#status, describeError(error));
    return (this.#queue = this.#queue.then(load).catch(showError));
  }

  /** @param {T[]} items @param {string | undefined} cursor */
  #show(items, cursor) {
    [this.items, this.#cursor] = [items, cursor];
    this.#rows.update(items);
    this.#moreButton.hidden = !cursor;
    updateChildren(this.#status, !items.length && (this.#options.empty ?? t("emptyList")));
    this.#options.onChange?.(items);
  }
}

customElements.define("paged-list", PagedList);
