// The choice of a ruleset and a season. It lives in the page's address, and until the player makes
// one it follows the club's ruleset and current season.

import { selectField } from "../../../components/fields.js";
import { api } from "../../../lib/api.js";
import { h, setChildren, updateChildren } from "../../../lib/dom.js";
import { getLanguage } from "../../../lib/i18n.js";
import { setQuery } from "../../../lib/navigation.js";
import { RULESETS, rulesetFilter } from "../../standings/filters.js";
import { seasonName } from "../labels.js";
import { t } from "../messages.js";
import { loadAll } from "../requests.js";

/** With no `season`, a scope covers all time. @typedef {{ruleset: Game["ruleset"], season?: number}} Scope */

export class Filters {
  /** @type {Api["SeasonView"][]} */
  #seasons = [];
  /** What the fields were last built for. */
  #shown = "";
  #store;
  #chosen;
  #fields = h("form.club-filters");
  #dates = h("p.muted.small-text");
  element = h("div.stack", null, this.#fields, this.#dates);

  /** @param {import("../store.js").ClubStore} store @param {URLSearchParams} query @param {() => void} onChange */
  constructor(store, query, onChange) {
    this.#store = store;
    this.#chosen = { ruleset: query.get("ruleset"), season: query.get("season") };
    this.#fields.addEventListener("change", () => {
      const data = new FormData(this.#fields);
      const season = data.get("season");
      const chosen = {
        ruleset: String(data.get("ruleset")),
        ...(season && { season: String(season) }),
      };
      this.#chosen = { season: null, ...chosen };
      setQuery(chosen);
      this.#showDates();
      onChange();
    });
  }

  /** @returns {Scope} */
  get scope() {
    const ruleset = RULESETS.find((each) => each === this.#chosen.ruleset);
    return { ruleset: ruleset ?? this.#store.club.settings.ruleset, season: this.#season?.number };
  }

  /** The name of the chosen season, or of all time. */
  get period() {
    return this.#season ? seasonName(this.#season) : t("allTime");
  }

  get #season() {
    const { season } = this.#chosen;
    if (season === "all") return null;
    return this.#seasons.find(({ number }) => String(number) === season) ?? this.#store.club.season;
  }

  /** Builds the fields again if the club's season or ruleset has changed. */
  async update() {
    const { club, path } = this.#store;
    const shown = JSON.stringify([club.season, club.settings.ruleset]);
    if (shown === this.#shown) return;
    this.#seasons = await loadAll((query) => api.get("/clubs/{club_id}/seasons", { path, query }));
    this.#shown = shown;
    /** @type {import("../../../components/fields.js").Choices} */
    const seasons = this.#seasons.map((season) => [season.number, seasonName(season)]);
    const { ruleset, season = "all" } = this.scope;
    setChildren(
      this.#fields,
      rulesetFilter(ruleset),
      seasons.length > 0 &&
        selectField(t("season"), "season", [...seasons, ["all", t("allTime")]], season),
    );
    this.#showDates();
  }

  #showDates() {
    const season = this.#season;
    this.#dates.hidden = !season;
    if (!season) return;
    const format = new Intl.DateTimeFormat(getLanguage(), { dateStyle: "medium" });
    const start = format.format(new Date(season.started_at));
    const text = season.ended_at
      ? t("season.range", { start, end: format.format(new Date(season.ended_at)) })
      : t("season.since", { time: start });
    updateChildren(this.#dates, text);
  }
}
