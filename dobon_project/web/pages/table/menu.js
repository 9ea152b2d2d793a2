// The table's menu: standing orders, preferences, the log, and resigning.

import { button } from "../../components/buttons.js";
import { closeDialogs, confirmAction } from "../../components/dialogs.js";
import { switchField } from "../../components/fields.js";
import { icon } from "../../components/icons.js";
import { showNotice } from "../../components/notices.js";
import { languageButton, themeButton } from "../../components/preferences.js";
import { h } from "../../lib/dom.js";
import { describeError } from "../../lib/errors.js";
import { joinSentences } from "../../lib/format.js";
import { t } from "../../locales/table.js";
import { isSoundOn, setSound } from "./effects/sound.js";

export class TableMenu extends HTMLElement {
  #store;
  #ordersInFlight = 0;
  #autoReach = toggle("autoReach", (isOn) => this.#order({ reach: isOn ? "auto" : "manual" }));
  #autoCalls = toggle("autoCalls", (isOn) => this.#order({ claims: isOn ? "auto" : "ask" }));
  #sound = toggle("sound", setSound);
  #resignButton = button([icon("flag"), t("resign")], () => this.#resign(), "quiet.destructive");

  /** @param {import("./store.js").TableStore} store @param {() => void} openLog */
  constructor(store, openLog) {
    super();
    this.#store = store;
    this.#sound.input.checked = isSoundOn();
    this.append(
      ...[this.#autoReach, this.#autoCalls, this.#sound].map(({ field }) => field),
      h(
        "div.button-row",
        null,
        button([icon("list"), t("log")], openLog, "quiet"),
        this.#resignButton,
        h("div.preferences", null, languageButton(), themeButton()),
      ),
    );
  }

  update() {
    const { game, ownSeat, coach } = this.#store;
    const isPlaying = ownSeat && ownSeat.status !== "resigned" && !game.outcome && !coach;
    this.#autoReach.field.hidden = !isPlaying || !game.rules.reach;
    this.#autoCalls.field.hidden = this.#resignButton.hidden = !isPlaying;
    if (this.#ordersInFlight) return;
    this.#autoReach.input.checked = game.you?.orders.reach === "auto";
    this.#autoCalls.input.checked = game.you?.orders.claims === "auto";
  }

  /** @param {Api["OrdersInput"]} orders */
  async #order(orders) {
    this.#ordersInFlight++;
    await this.#store.changeOrders(orders).catch((error) => showNotice(describeError(error)));
    this.#ordersInFlight--;
    this.update();
  }

  async #resign() {
    const text = describeResigning(this.#store.game);
    if (!(await confirmAction({ title: t("resign.title"), text, confirm: t("resign") }))) return;
    await this.#store.resign();
    closeDialogs();
  }
}

/** @param {"autoReach" | "autoCalls" | "sound"} name @param {(isOn: boolean) => void} onChange */
function toggle(name, onChange) {
  const field = switchField([t(name), h("small.help", null, t(`${name}.help`))], name);
  const input = /** @type {HTMLInputElement} */ (field.querySelector("input"));
  input.addEventListener("change", () => onChange(input.checked));
  return { field, input };
}

/** @param {Game} game */
function describeResigning({ seats, you, prompt, ranked }) {
  const others = seats.filter(({ seat, player }) => player && seat !== you?.seat);
  const sentences = others.some(({ status }) => status !== "resigned")
    ? [t("resign.botPlays")]
    : [t("resign.endsGame"), prompt?.kind !== "break" && t("resign.roundScored")];
  return joinSentences([...sentences, t(ranked ? "resign.lastRanked" : "resign.last")]);
}

customElements.define("table-menu", TableMenu);
