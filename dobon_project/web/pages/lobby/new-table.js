// The form that creates a table. With `?club=ID` the table is that club's.

import { selectField, textField } from "../../components/fields.js";
import { form } from "../../components/forms.js";
import { loadRulesets } from "../../components/game/house-rules.js";
import { playerName } from "../../components/game/names.js";
import { pageHeading, panel } from "../../components/layout.js";
import { SOLO_CLOCKS, startGame } from "../../components/game/start-game.js";
import { hasCode } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { PlayerError } from "../../lib/errors.js";
import { t } from "../../locales/game-setup.js";
import { numberChoices, setHelp } from "./game-fields.js";
import { SettingsFields, rewordConflict } from "./settings-fields.js";

const LEVELS = /** @type {const} */ (["easy", "normal", "hard"]);
const VISIBILITIES = /** @type {const} */ (["unlisted", "public", "private"]);

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { query, signal }) {
  const clubId = query.get("club");
  const [rulesets, clubFields] = await Promise.all([
    loadRulesets(),
    clubId ? (await import("../clubs/table-fields.js")).loadClubFields(clubId) : null,
  ]);
  if (signal.aborted) return;
  // The club's own page tells an outsider how to get in.
  if (clubId && !clubFields) return location.replace(`#/club/${encodeURIComponent(clubId)}`);
  const club = clubFields?.club;
  // A draft that was begun under a club's earlier defaults must not hide its new ones.
  const name = club ? `new-table ${club.id} ${JSON.stringify(club.settings)}` : "new-table";
  const settings = new SettingsFields(rulesets, name, club?.settings);
  const bots = selectField(t("bots"), "bots", numberChoices(0, 7), 0);
  const level = levelField();
  const fields = h(
    "div.setup-fields",
    null,
    settings.game,
    settings.pace,
    settings.players,
    h("div.form", null, bots, level),
    settings.rounds,
    !club && visibilityField(),
  );
  const gameName = textField(t("gameName"), "name", { required: false, autocomplete: "off" });
  const element = form({
    name,
    fields: [fields, gameName, clubFields?.element, settings.rules.element],
    submit: t("create"),
    submitClass: "primary.large",
    action: async (_, data) => {
      const table = readTable(data);
      clubFields?.checkSeats(table.invite, seatsLeft(table));
      await startGame({
        ...table,
        ...(isSolo(table) && { ...SOLO_CLOCKS, break_ends: "ready" }),
      })
        .catch(rewordConflict)
        .catch(rewordInvitation);
    },
  });

  /** @param {FormData} data @returns {Table} */
  function readTable(data) {
    const table = {
      ...settings.read(data),
      name: String(data.get("name")).trim() || undefined,
      bots: Array(Number(data.get("bots"))).fill(data.get("level")),
    };
    // Every rule is sent, because the club's own would apply to any that was left out.
    if (clubFields)
      return { ...table, ...clubFields.read(data), house_rules: settings.rules.values() };
    return { ...table, visibility: /** @type {Game["visibility"]} */ (data.get("visibility")) };
  }

  settings.explainIn(element, () => {
    limitChoices(bots, settings.read(new FormData(element)).players - 1);
    const table = readTable(new FormData(element));
    if (isSolo(table)) setHelp(element, "pace", t("help.solo"));
    if (table.visibility) setHelp(element, "visibility", t(`help.${table.visibility}`));
    setHelp(element, "bots", describeSeats(seatsLeft(table)));
    level.hidden = !table.bots.length;
  });
  // A club's rules are the usual ones for its members, so they stay folded away.
  settings.rules.element.open = !club && Object.keys(settings.rules.changes()).length > 0;
  root.classList.add("medium", "setup-form");
  setChildren(root, pageHeading(t("newTable"), clubFields?.note), panel(null, element));
}

/** @typedef {Api["GameInput"] & Required<Pick<Api["GameInput"], "players" | "bots">>} Table */

/** The seats that are left for other people. @param {Table} table */
function seatsLeft({ players, bots, sit = true }) {
  return players - bots.length - Number(sit);
}

/** @param {Table} table */
function isSolo(table) {
  return table.pace === "live" && !seatsLeft(table);
}

/** @param {number} count */
function describeSeats(count) {
  return count ? t("help.seatsLeft", { count }) : t("help.noSeatsLeft");
}

function levelField() {
  return selectField(
    t("level"),
    "level",
    LEVELS.map((value) => [value, t(`level.${value}`)]),
    "normal",
  );
}

function visibilityField() {
  return selectField(
    t("visibility"),
    "visibility",
    VISIBILITIES.map((value) => [value, t(`visibility.${value}`)]),
    "unlisted",
  );
}

/** @param {HTMLElement} field A select of the numbers from 0. @param {number} max */
function limitChoices(field, max) {
  const select = /** @type {HTMLSelectElement} */ (field.querySelector("select"));
  select.selectedIndex = Math.min(select.selectedIndex, max);
  for (const option of select.options) option.hidden = option.disabled = option.index > max;
}

/** The API says whom it cannot invite by their username, which a guest is not shown by. @param {unknown} error @returns {never} */
function rewordInvitation(error) {
  if (!hasCode(error, "blocked_player", "cannot_invite", "not_a_member")) throw error;
  const text = error.problem.detail.replace(/guest-\w+/, (username) => playerName({ username }));
  throw new PlayerError(text, "invite");
}
