// What surrounds every page: the name, the navigation, and the language and theme buttons.

import { languageButton, themeButton } from "./components/preferences.js";
import { icon } from "./components/icons.js";
import { playerName } from "./components/game/names.js";
import { h, setChildren, updateChildren } from "./lib/dom.js";
import { currentAddress } from "./lib/navigation.js";
import { session } from "./lib/session.js";
import { t } from "./locales/common.js";

/** Each link's icon, and the pages that belong to it. The first is the one that it opens. */
const SECTIONS = /** @type {const} */ ([
  { key: "play", icon: "cards", pages: ["", "new", "queue", "game", "replay"] },
  { key: "clubs", icon: "people", pages: ["clubs", "club"] },
  { key: "rules", icon: "book", pages: ["rules", "tutorial"] },
  { key: "ranking", icon: "trophy", pages: ["boards", "player"] },
  { key: "account", icon: "person", pages: ["account", "login", "signup", "reset", "verify"] },
]);

export class AppHeader extends HTMLElement {
  #brand = h("a.brand", { href: "#/" });
  #links = SECTIONS.map(({ pages }) => h("a", { href: `#/${pages[0]}` }));
  #nav = h("nav.navigation", null, this.#links);
  #userName = h("bdi.user-name");
  #preferences = h("div.preferences");
  #waiting = 0;

  constructor() {
    super();
    this.append(h("header", null, this.#brand, this.#nav, this.#userName, this.#preferences));
  }

  showLanguage() {
    const hadFocus = this.#preferences.contains(document.activeElement);
    const language = languageButton();
    setChildren(this.#preferences, language, themeButton());
    if (hadFocus) language.focus();
    updateChildren(
      this.#brand,
      h("span.brand-mark", { "aria-hidden": "true" }, "ド"),
      t("appName"),
    );
    this.#nav.setAttribute("aria-label", t("nav.label"));
    this.update();
  }

  /** Shows how many games and invitations wait for the player. @param {number} count */
  showWaiting(count) {
    if (count === this.#waiting) return;
    this.#waiting = count;
    // The table hides this header, and its stylesheet puts the count on the way home.
    document.body.style.setProperty("--waiting", count ? `"${count}"` : "");
    this.update();
  }

  update() {
    const { name } = currentAddress();
    SECTIONS.forEach((section, index) => {
      const link = this.#links[index];
      const isLogin = section.key === "account" && !session.token;
      const label = isLogin ? t("logIn") : t(`nav.${section.key}`);
      if (section.key === "account") link.href = isLogin ? "#/login" : "#/account";
      if (section.pages.some((page) => page === name)) link.setAttribute("aria-current", "page");
      else link.removeAttribute("aria-current");
      const count = section.key === "play" && this.#waiting;
      const badge = !!count && [
        h("span.count", { "aria-hidden": "true" }, count),
        h("span.visually-hidden", null, t("nav.waiting", { count })),
      ];
      updateChildren(link, icon(section.icon), h("span", null, label), badge);
    });
    updateChildren(this.#userName, session.account && playerName(session.account));
  }
}

customElements.define("app-header", AppHeader);
