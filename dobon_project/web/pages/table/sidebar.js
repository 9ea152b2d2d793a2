// Standing orders, sound, resigning, and the log.

import { button } from "../../components/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { isSoundOn, switchSound } from "./sound.js";

/** @param {string} label @param {boolean} on @param {() => unknown} flip */
function toggle(label, on, flip) {
  return button(label, flip, "toggle", { "aria-pressed": String(on), "data-key": label });
}

/**
 * @param {import("./state.js").TableState} table
 * @param {HTMLElement | false} houseRules @param {() => void} rerender
 */
export function sidebar(table, houseRules, rerender) {
  const { you, outcome, rules, seats, status } = table.game;
  const playing =
    you &&
    !outcome &&
    !table.coach &&
    seats.find((seat) => seat.seat === you.seat)?.status !== "resigned";
  const [reach, calls] = [you?.orders.reach === "auto", you?.orders.claims === "auto"];
  return [
    h(
      "div.row",
      null,
      playing &&
        rules.reach &&
        toggle(t("autoReach"), reach, () => table.order({ reach: reach ? "manual" : "auto" })),
      playing &&
        toggle(t("autoCalls"), calls, () => table.order({ claims: calls ? "ask" : "auto" })),
      toggle(t("sound"), isSoundOn(), () => (switchSound(), rerender())),
    ),
    status !== "waiting" && houseRules,
    h("h2", null, t("log")),
    h(
      "ol.log",
      { tabindex: 0, "aria-label": t("log"), "data-key": "log" },
      table.log.toReversed().map((line) => h("li", null, line)),
    ),
    playing &&
      status === "playing" &&
      button(t("resign"), () => confirm(t("confirmResign")) && table.ask("leave"), "plain", {
        "data-key": "resign",
      }),
  ];
}
