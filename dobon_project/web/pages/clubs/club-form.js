// The form for a club's name and its defaults, which makes a club or changes one.

import { textField } from "../../components/fields.js";
import { form } from "../../components/forms.js";
import { changedOptions, loadRulesets, presetOf } from "../../components/game/house-rules.js";
import { pageHeading, panel } from "../../components/layout.js";
import { api } from "../../lib/api.js";
import { ensureAccount } from "../../lib/auth.js";
import { h, setChildren } from "../../lib/dom.js";
import { SettingsFields, rewordConflict } from "../lobby/settings-fields.js";
import { t } from "./messages.js";

/** @typedef {{name: string, settings: ReturnType<SettingsFields["read"]>}} ClubInput */

/** @param {HTMLElement} root @param {AbortSignal} signal */
export async function showNewClub(root, signal) {
  const element = await clubForm(t("create.submit"), async (body) => {
    await ensureAccount();
    const { id } = await api.post("/clubs", { body, retry: true });
    if (!signal.aborted) location.replace(`#/club/${id}`);
  });
  if (signal.aborted) return;
  setChildren(root, pageHeading(t("create.heading"), t("create.note")), panel(null, element));
}

/**
 * @param {string} submit @param {(input: ClubInput) => Promise<void>} save
 * @param {Api["ClubView"]} [club] The club to change.
 */
export async function clubForm(submit, save, club) {
  const name = `club ${club?.id ?? "new"}`;
  const settings = new SettingsFields(await loadRulesets(), name, club?.settings);
  const element = form({
    name,
    fields: [
      textField(t("clubName"), "name", { value: club?.name, autocomplete: "off" }),
      h("p.muted.small-text", null, t("defaults.note")),
      h("div.setup-fields", null, settings.game, settings.pace, settings.players, settings.rounds),
      settings.rules.element,
    ],
    submit,
    submitClass: "primary.large",
    action: (values, data) =>
      save({ name: values.name.trim(), settings: settings.read(data) }).catch(rewordConflict),
  });
  element.classList.add("setup-form");
  settings.explainIn(element);
  return element;
}

/** @param {Api["ClubSettings"]} stored @param {ClubInput["settings"]} input */
export async function differsFrom(stored, input) {
  const basics = /** @type {const} */ (["ruleset", "pace", "players", "rounds"]);
  const rules = { ...presetOf(await loadRulesets(), input.ruleset), ...input.house_rules };
  return (
    basics.some((name) => input[name] !== stored[name]) ||
    changedOptions(rules, stored.rules).length > 0
  );
}
