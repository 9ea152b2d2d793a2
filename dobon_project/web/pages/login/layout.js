import { cardFace } from "../../components/game/card.js";
import { pageHeading, panel } from "../../components/layout.js";
import { h, setChildren } from "../../lib/dom.js";

/**
 * Lays out a page that is one form, with links to the other ways in below it.
 * @param {HTMLElement} root
 * @param {{title: string, note?: Child, providers?: Child, form: HTMLFormElement, links: Child[]}} content
 */
export function showLoginPage(root, { title, note, providers, form, links }) {
  root.classList.add("narrow", "login-page");
  setChildren(
    root,
    h("div.login-cards", { "aria-hidden": "true" }, ["AS", "5H", "6C"].map(cardFace)),
    pageHeading(title, note),
    providers,
    panel(null, form),
    h("div.login-links", null, ...links.map((link) => link && h("p", null, link))),
  );
}
