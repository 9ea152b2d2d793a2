import { checkbox, form, select } from "../components/controls.js";
import { among, count, paceField, playersField, rulesetField } from "../components/fields.js";
import { startGame } from "../components/start-game.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @param {HTMLElement} root */
export async function show(root) {
  /** @type {Api["Rulesets"]} */
  const { results: presets, options } = await get("/rulesets");
  const houseRules = h("div.fields");
  const showPreset = (/** @type {string} */ name) => {
    /** @type {Record<string, any>} */
    const rules = presets.find((preset) => preset.name === name)?.rules ?? {};
    fill(
      houseRules,
      options.map((option) => field(option, rules[option.name])),
    );
  };

  /** @param {Record<string, any>} values @param {FormData} data */
  function create({ ruleset, pace, visibility, players, bots, level, rounds }, data) {
    const chosen = options.map(({ name, multiple }) => {
      const values = data.getAll(`rule.${name}`).map((value) => JSON.parse(String(value)));
      return [name, multiple ? values : values[0]];
    });
    const numbers = {
      players: +players,
      rounds: +rounds,
      bots: Array(Math.min(+bots, players - 1)).fill(level),
    };
    return startGame({
      ruleset,
      pace,
      visibility,
      ...numbers,
      house_rules: Object.fromEntries(chosen),
    });
  }

  showPreset("dobon");
  const basics = h(
    "div.fields",
    null,
    rulesetField({ onchange: (/** @type {any} */ event) => showPreset(event.target.value) }),
    paceField(),
    playersField(),
    count(t("bots"), "bots", [0, 1, 2, 3, 4, 5, 6, 7], 0),
    among(t("level"), "level", ["normal", "easy", "hard"]),
    count(t("rounds"), "rounds", [1, 2, 4, 8, 12], 4),
    among(t("visibility"), "visibility", ["unlisted", "public", "private"]),
  );
  const more = h("details", null, h("summary", null, t("houseRules")), houseRules);
  fill(
    root,
    h("h1", null, t("newTable")),
    h("div.panel", null, form(t("create"), create, basics, more)),
  );
}

/** @param {Api["Option"]} option @param {any} preset */
function field({ name, description, values, multiple }, preset) {
  if (multiple) {
    const boxes = values.map((value) =>
      checkbox(`${value}`, `rule.${name}`, { value, checked: preset.includes(value) }),
    );
    return h("fieldset", null, h("legend", null, description), boxes);
  }
  /** @type {[string, string][]} */
  const choices = values.map((value) => [JSON.stringify(value), t(`choice.${value}`)]);
  return select(description, `rule.${name}`, choices, JSON.stringify(preset));
}
