// The table's menu: standing orders, preferences, the other players, the log, and resigning.

import { button } from "../../components/buttons.js";
import { closeDialogs, confirmAction } from "../../components/dialogs.js";
import { avatar } from "../../components/game/avatar.js";
import { seatFace, seatLabel } from "../../components/game/names.js";
import { OrderFields, toggle } from "../../components/game/order-fields.js";
import { icon } from "../../components/icons.js";
import { languageButton, themeButton } from "../../components/preferences.js";
import { h, setChildren } from "../../lib/dom.js";
import { joinSentences } from "../../lib/format.js";
import { t } from "../../locales/table.js";
import { isSoundOn, setSound } from "./effects/sound.js";
import { confirmEndEarly } from "./end-early.js";
import { playerButton } from "./player-button.js";

export class TableMenu extends HTMLElement {
  #store;
  #orders;
  #endButton = button([icon("trophy"), t("endEarly")], () => confirmEndEarly(this.#store));
  #sound = toggle("sound", setSound);
  #resignButton = button([icon("flag"), t("resign")], () => this.#resign(), "quiet.destructive");

  /** @param {import("./store.js").TableStore} store @param {() => void} openLog */
  constructor(store, openLog) {
    super();
    this.#store = store;
    this.#orders = new OrderFields((change) => store.changeOrders(change), store.game.rules.reach);
    this.#sound.input.checked = isSoundOn();
    const { name } = store.game;
    setChildren(
      this,
      name && h("h3", null, h("bdi", null, name)),
      this.#endButton,
      this.#orders,
      this.#sound.field,
      renderPlayers(store.game),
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
    const { game, ownSeat, coach, canEnd } = this.#store;
    const isPlaying = ownSeat && ownSeat.status !== "resigned" && !game.outcome && !coach;
    this.#orders.hidden = this.#resignButton.hidden = !isPlaying;
    this.#endButton.hidden = !canEnd;
    this.#orders.update(game.you?.orders);
  }

  async #resign() {
    const text = describeResigning(this.#store.game);
    if (!(await confirmAction({ title: t("resign.title"), text, confirm: t("resign") }))) return;
    await this.#store.resign();
    closeDialogs();
  }
}

/** @param {Game} game */
function renderPlayers(game) {
  const buttons = game.seats.map(({ seat, player }) => {
    const label = [
      avatar(...seatFace(game, seat)),
      h("span.truncate", null, seatLabel(game, seat)),
    ];
    return playerButton(game, player, label, "small");
  });
  return (
    buttons.some(Boolean) &&
    h("section.menu-players", null, h("h3", null, t("otherPlayers")), buttons)
  );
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
