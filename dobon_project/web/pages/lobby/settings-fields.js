// The settings that a new table and a club's defaults share: the game, its size and its house rules.

import { selectField } from "../../components/fields.js";
import { clearErrors, draftOf } from "../../components/forms.js";
import { hasCode } from "../../lib/api.js";
import { PlayerError } from "../../lib/errors.js";
import { formatDuration } from "../../lib/format.js";
import { t } from "../../locales/game-setup.js";
import {
  explainBasics,
  paceField,
  playersField,
  readBasics,
  rulesetField,
  setHelp,
} from "./game-fields.js";
import { RuleFields } from "./rule-fields.js";

const ROUNDS = [1, 2, 4, 8, 12];
const CONFLICTS = /** @type {const} */ (["hand_at_limit", "stock_too_small", "rank_used_twice"]);

export class SettingsFields {
  #defaults;

  /**
   * @param {Api["Rulesets"]} rulesets @param {string} formName
   * @param {Api["ClubSettings"]} [defaults] A club's settings, which the fields start from.
   */
  constructor(rulesets, formName, defaults) {
    const ruleset = draftOf(formName)?.get("ruleset") ?? defaults?.ruleset ?? "dobon";
    this.#defaults = defaults;
    this.game = rulesetField(defaults?.ruleset);
    this.pace = paceField(defaults?.pace);
    this.players = playersField(defaults?.players);
    this.rounds = roundsField(defaults?.rounds);
    this.rules = new RuleFields(rulesets, String(ruleset), defaults?.rules);
  }

  /** @param {FormData} data */
  read(data) {
    const basics = readBasics(data);
    const rounds = Number(data.get("rounds"));
    return {
      ...basics,
      ...this.#clubClocks(basics.pace),
      rounds,
      house_rules: this.rules.changes(),
    };
  }

  /**
   * Keeps the help under each field true, now and after each change.
   * @param {HTMLFormElement} form @param {() => void} [explainOthers] Does so for the form's other fields.
   */
  explainIn(form, explainOthers) {
    const explain = () => {
      const clocks = this.#clubClocks(readBasics(new FormData(form)).pace);
      explainBasics(form);
      if (clocks)
        setHelp(form, "pace", t("help.clubClock", { time: formatDuration(clocks.turn_seconds) }));
      this.rules.explain();
      explainOthers?.();
    };
    // This runs before the form's own listener, which then keeps the new preset in its draft.
    this.game.addEventListener("input", () =>
      this.rules.setRuleset(readBasics(new FormData(form)).ruleset),
    );
    form.addEventListener("input", () => {
      clearErrors(form); // most errors here are between two fields, and either can put them right
      explain();
    });
    explain();
  }

  /** The clocks have no fields, so a club keeps its own for as long as it keeps its pace. @param {Game["pace"]} pace */
  #clubClocks(pace) {
    if (this.#defaults?.pace !== pace) return null;
    const { turn_seconds, reaction_seconds, break_seconds, break_ends } = this.#defaults;
    return { turn_seconds, reaction_seconds, break_seconds, break_ends };
  }
}

/** The API words a conflict between settings with their field names. @param {unknown} error @returns {never} */
export function rewordConflict(error) {
  const fault = hasCode(error, "invalid") && "errors" in error.problem && error.problem.errors[0];
  const conflict = fault && CONFLICTS.find((code) => code === fault.code);
  if (!conflict) throw error;
  throw new PlayerError(t(`conflict.${conflict}`), fault.field.replace(/^settings\./, ""));
}

/** A club may have a number that is not among the usual choices. */
function roundsField(selected = 4) {
  const counts = [...new Set([...ROUNDS, selected])].sort((a, b) => a - b);
  return selectField(
    t("rounds"),
    "rounds",
    counts.map((count) => [count, count]),
    selected,
  );
}
