// Switches that save at once, for the push and mail pages.

import { whileBusy } from "../../../components/buttons.js";
import { inputOf, switchField } from "../../../components/fields.js";
import { showNotice } from "../../../components/notices.js";
import { h } from "../../../lib/dom.js";
import { describeError } from "../../../lib/errors.js";
import { t } from "../../../locales/account.js";

/** @typedef {Api["NotificationView"]["type"]} Type */

/** @type {Type[]} */
const TYPES = [
  "your_move",
  "deadline_near",
  "marked_away",
  "others_resigned",
  "invited",
  "invitation_declined",
  "removed_from_game",
  "game_started",
  "round_ended",
  "game_ended",
];

/**
 * A switch that ignores taps while it saves, and goes back if that fails.
 * @param {string} label @param {string} name @param {boolean} checked
 * @param {(isOn: boolean) => Promise<unknown>} save
 */
export function savingSwitch(label, name, checked, save) {
  const field = switchField(label, name, { checked });
  const input = inputOf(field);
  input.addEventListener("click", (event) => {
    if (field.matches("[aria-busy]")) return event.preventDefault();
    const isOn = input.checked;
    whileBusy(field, save(isOn)).catch((error) => {
      input.checked = !isOn;
      showNotice(describeError(error));
    });
  });
  return field;
}

/**
 * A switch for each type of notification. A type that this page does not know is left as it is.
 * @param {string} legend @param {Type[]} chosen @param {(types: Type[]) => Promise<unknown>} save
 */
export function typeSwitches(legend, chosen, save) {
  /** Each request holds the whole list, so they are sent in turn. */
  let saving = Promise.resolve();
  const switches = TYPES.map((type) =>
    savingSwitch(t(`type.${type}`), type, chosen.includes(type), (isOn) => {
      async function send() {
        const others = chosen.filter((other) => other !== type);
        const types = isOn ? [...others, type] : others;
        await save(types);
        chosen = types;
      }
      return (saving = saving.then(send, send));
    }),
  );
  return h("fieldset.field.type-switches", null, h("legend", null, legend), switches);
}
