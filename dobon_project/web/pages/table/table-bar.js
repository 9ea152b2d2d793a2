// The bar above the table: the way home, the round, the score sheet, the rules and the menu.

import { button, iconButton } from "../../components/buttons.js";
import { openDialog } from "../../components/dialogs.js";
import { describeHouseRules, renderHouseRules } from "../../components/game/house-rules.js";
import { roundTitle } from "../../components/game/event-text.js";
import { icon } from "../../components/icons.js";
import { h, updateChildren } from "../../lib/dom.js";
import { PlayerError } from "../../lib/errors.js";
import { t } from "../../locales/table.js";
import { GameLog } from "./log.js";
import { TableMenu } from "./menu.js";
import { ScoreSheet, openResult } from "./result/score-sheet.js";

// A result that gave way to play unread is offered for this many cards. The score sheet keeps it.
const UNREAD_RESULT_PLAYS = 6;

export class TableBar extends HTMLElement {
  #store;
  #heading = h("h1");
  #unreadButton;
  #hasHouseRules = false;

  /** @param {import("./store.js").TableStore} store */
  constructor(store) {
    super();
    this.#store = store;
    const openScores = () => this.#openLiveDialog(t("scoreSheet"), new ScoreSheet(store));
    const openLog = () => this.#openLiveDialog(t("log"), new GameLog(store));
    const openMenu = () => this.#openLiveDialog(t("menu"), new TableMenu(store, openLog));
    const openUnread = () => store.game.last_result && openResult(store, store.game.last_result);
    this.#unreadButton = button("", openUnread, "small.on-cloth.unread-result");
    this.append(
      h(
        "a.button.icon-button",
        { href: "#/", "aria-label": t("home"), title: t("home") },
        icon("back"),
      ),
      this.#heading,
      iconButton("sheet", t("scoreSheet"), openScores),
      iconButton("book", t("nav.rules"), () => this.#openRules()),
      iconButton("menu", t("menu"), openMenu),
      this.#unreadButton,
    );
    describeHouseRules(store.game).then((sentences) => {
      this.#hasHouseRules = sentences.length > 0 && !store.coach;
      this.update();
    });
  }

  update() {
    const { game } = this.#store;
    const { name, ruleset, round, rounds, ranked, you, last_result } = game;
    const lastRound = last_result?.round ?? 0;
    const isOvertaken = lastRound > this.#store.results.readRound && lastRound !== round?.number;
    this.#unreadButton.hidden =
      !you || !isOvertaken || (round?.discards.length ?? 0) > UNREAD_RESULT_PLAYS;
    updateChildren(this.#unreadButton, t("resultOf", { round: lastRound }));
    const labels = [
      !name && t(`ruleset.${ruleset}`),
      ranked && t("ranked"),
      !you && t("watching"),
      this.#hasHouseRules && t("houseRules"),
    ].filter(Boolean);
    const number = round?.number ?? 1;
    const isCutShort = game.ends_early && number < rounds;
    updateChildren(
      this.#heading,
      h(
        "small",
        null,
        name && h("bdi.game-name.truncate", { title: name }, name),
        h("span.truncate", null, name && labels.length > 0 && "\u00a0· ", labels.join(" · ")),
      ),
      " ",
      h("span", null, isCutShort ? t("lastRound", { round: number }) : roundTitle(number, rounds)),
    );
  }

  async #openRules() {
    const { game, signal } = this.#store;
    // Only a reload fetches a module that failed, or the modules of a newer release.
    const { renderRules } = await import("../rules/text.js").catch(() => {
      throw new PlayerError(t("rulesUnavailable"));
    });
    if (signal.aborted) return;
    openDialog(
      t("nav.rules"),
      [renderHouseRules(game, t("standardRules")), renderRules(game.ruleset)],
      "wide",
    );
  }

  /** @param {string} title @param {HTMLElement & {update: () => void}} content */
  #openLiveDialog(title, content) {
    const update = () => content.update();
    update();
    this.#store.addEventListener("change", update);
    openDialog(title, content).addEventListener("close", () =>
      this.#store.removeEventListener("change", update),
    );
  }
}

customElements.define("table-bar", TableBar);
