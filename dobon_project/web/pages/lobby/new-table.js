// The form that creates a table.

import { selectField } from "../../components/fields.js";
import { clearErrors, draftOf, form } from "../../components/forms.js";
import { loadRulesets } from "../../components/game/house-rules.js";
import { pageHeading, panel } from "../../components/layout.js";
import { SOLO_CLOCKS, startGame } from "../../components/game/start-game.js";
import { hasCode } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { PlayerError } from "../../lib/errors.js";
import { t } from "../../locales/game-setup.js";
import {
  explainBasics,
  numberChoices,
  paceField,
  playersField,
  readBasics,
  rulesetField,
  setHelp,
} from "./game-fields.js";
import { RuleFields } from "./rule-fields.js";

const DRAFT = "new-table";
const ROUNDS = [1, 2, 4, 8, 12];
const LEVELS = /** @type {const} */ (["easy", "normal", "hard"]);
const VISIBILITIES = /** @type {const} */ (["unlisted", "public", "private"]);
const CONFLICTS = /** @type {const} */ (["hand_at_limit", "stock_too_small", "rank_used_twice"]);

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { signal }) {
  const rulesets = await loadRulesets();
  if (signal.aborted) return;
  const rules = new RuleFields(rulesets, String(draftOf(DRAFT)?.get("ruleset") ?? "dobon"));
  const game = rulesetField();
  const bots = selectField(t("bots"), "bots", numberChoices(0, 7), 0);
  const level = selectField(
    t("level"),
    "level",
    LEVELS.map((value) => [value, t(`level.${value}`)]),
    "normal",
  );
  const fields = h(
    "div.setup-fields",
    null,
    game,
    paceField(),
    playersField(),
    h("div.form", null, bots, level),
    selectField(
      t("rounds"),
      "rounds",
      ROUNDS.map((count) => [count, count]),
      4,
    ),
    selectField(
      t("visibility"),
      "visibility",
      VISIBILITIES.map((value) => [value, t(`visibility.${value}`)]),
      "unlisted",
    ),
  );
  const element = form({
    name: DRAFT,
    fields: [fields, rules.element],
    submit: t("create"),
    submitClass: "primary.large",
    action: (_, data) =>
      startGame({ ...readSettings(data), house_rules: rules.changes() }).catch(reword),
  });

  function explain() {
    limitChoices(bots, readBasics(new FormData(element)).players - 1);
    const settings = readSettings(new FormData(element));
    const people = settings.players - settings.bots.length;
    explainBasics(element);
    if (people === 1 && settings.pace === "live") setHelp(element, "pace", t("help.solo"));
    setHelp(element, "bots", describeSeats(people - 1));
    setHelp(element, "visibility", t(`help.${settings.visibility}`));
    level.hidden = !settings.bots.length;
    rules.explain();
  }
  // This runs before the form's own listener, which then keeps the new preset in its draft.
  game.addEventListener("input", () => rules.setRuleset(readBasics(new FormData(element)).ruleset));
  element.addEventListener("input", () => {
    clearErrors(element); // each error here is between two fields, and either can put it right
    explain();
  });
  explain();
  rules.element.open = Object.keys(rules.changes()).length > 0;
  root.classList.add("medium", "setup-form");
  setChildren(root, pageHeading(t("newTable")), panel(null, element));
}

/** @param {FormData} data */
function readSettings(data) {
  const basics = readBasics(data);
  /** @type {(typeof LEVELS)[number][]} */
  const bots = Array(Number(data.get("bots"))).fill(data.get("level"));
  const isLive = basics.pace === "live";
  return /** @satisfies {Api["GameInput"]} */ ({
    ...basics,
    bots,
    rounds: Number(data.get("rounds")),
    visibility: /** @type {Game["visibility"]} */ (data.get("visibility")),
    ...(isLive && bots.length === basics.players - 1 && SOLO_CLOCKS),
  });
}

/** @param {HTMLElement} field A select of the numbers from 0. @param {number} max */
function limitChoices(field, max) {
  const select = /** @type {HTMLSelectElement} */ (field.querySelector("select"));
  select.selectedIndex = Math.min(select.selectedIndex, max);
  for (const option of select.options) option.hidden = option.disabled = option.index > max;
}

/** @param {number} count The seats that are left for other people. */
function describeSeats(count) {
  return count ? t("help.seatsLeft", { count }) : t("help.noSeatsLeft");
}

/** The API words a conflict between settings with their field names. @param {unknown} error @returns {never} */
function reword(error) {
  const fault = hasCode(error, "invalid") && "errors" in error.problem && error.problem.errors[0];
  const conflict = fault && CONFLICTS.find((code) => code === fault.code);
  throw conflict ? new PlayerError(t(`conflict.${conflict}`), fault.field) : error;
}
