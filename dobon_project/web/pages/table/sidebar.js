// Renders the sidebar: standing orders, the sound switch, house rules, the log and Resign.

import { button } from "../../components/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { isSoundOn, toggleSound } from "./sound.js";

/** @param {string} label @param {boolean} pressed @param {() => unknown} onToggle */
function toggleButton(label, pressed, onToggle) {
  return button(label, onToggle, "toggle", { "aria-pressed": String(pressed), "data-key": label });
}

/**
 * @param {import("./state.js").TableState} table
 * @param {HTMLElement | false} houseRules @param {() => void} rerender
 */
export function renderSidebar(table, houseRules, rerender) {
  const { you, outcome, rules, seats, status } = table.game;
  const isPlaying =
    you &&
    !outcome &&
    !table.tutorial &&
    seats.find((seat) => seat.seat === you.seat)?.status !== "resigned";
  const [autoReach, autoCalls] = [you?.orders.reach === "auto", you?.orders.claims === "auto"];
  return [
    h(
      "div.row",
      null,
      isPlaying &&
        rules.reach &&
        toggleButton(t("autoReach"), autoReach, () =>
          table.updateOrders({ reach: autoReach ? "manual" : "auto" }),
        ),
      isPlaying &&
        toggleButton(t("autoCalls"), autoCalls, () =>
          table.updateOrders({ claims: autoCalls ? "ask" : "auto" }),
        ),
      toggleButton(t("sound"), isSoundOn(), () => (toggleSound(), rerender())),
    ),
    status !== "waiting" && houseRules,
    h("h2", null, t("log")),
    h(
      "ol.log",
      { tabindex: 0, "aria-label": t("log"), "data-key": "log" },
      table.log.toReversed().map((line) => h("li", null, line)),
    ),
    isPlaying &&
      status === "playing" &&
      button(
        t("resign"),
        () => confirm(t("confirmResign")) && table.changeSeating("leave"),
        "plain",
        {
          "data-key": "resign",
        },
      ),
  ];
}
