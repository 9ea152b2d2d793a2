// Quick match: the form that says what to look for, and then the search.

import { linkButton } from "../../components/buttons.js";
import { inputOf, switchField } from "../../components/fields.js";
import { form } from "../../components/forms.js";
import { pageHeading, panel } from "../../components/layout.js";
import { h, setChildren, updateChildren } from "../../lib/dom.js";
import { formatDuration } from "../../lib/format.js";
import { session } from "../../lib/session.js";
import { loadStyles } from "../../lib/styles.js";
import { explainBasics, paceField, playersField, readBasics, rulesetField } from "./game-fields.js";
import { t } from "./quick-match/messages.js";
import { describeRanking } from "./quick-match/request-text.js";
import { SearchPanel } from "./quick-match/search-panel.js";
import { Search } from "./quick-match/search.js";

/** @typedef {import("./quick-match/request.js").Wish} Wish */

const BOTS_AFTER_SECONDS = { live: 20, correspondence: 7200 };
const RANKED_PLAYERS = 4;

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { query, signal }) {
  await loadStyles("pages/lobby/quick-match/quick-match.css");
  if (signal.aborted) return;
  const criteria = criteriaForm(query.get("ranked"), (wish) => search.start(wish));
  const ending = h("p.callout", { role: "alert", hidden: true });
  const formPanel = panel(null, ending, criteria.element);
  const searchPanel = new SearchPanel(() => search.cancel());
  searchPanel.hidden = true;

  /** @type {Search} */
  const search = new Search(
    {
      showWaiting(request) {
        searchPanel.showWaiting(request);
        if (!searchPanel.hidden) return;
        [formPanel.hidden, searchPanel.hidden] = [true, false];
        formPanel.querySelector(".earlier-match")?.remove();
        searchPanel.focus();
      },
      showStalled: (state) => searchPanel.showStalled(state),
      showEnded(reason, wish) {
        [formPanel.hidden, searchPanel.hidden, ending.hidden] = [false, true, !reason];
        setChildren(ending, reason);
        if (wish) criteria.fill(wish);
        criteria.element.querySelector("button")?.focus();
      },
    },
    signal,
  );
  const earlierMatch = await search.open();
  if (earlierMatch) formPanel.prepend(renderEarlierMatch(earlierMatch));
  root.classList.add("narrow", "setup-form");
  if (!signal.aborted)
    setChildren(root, pageHeading(t("quickMatch"), t("quickMatchNote")), formPanel, searchPanel);
}

/**
 * @param {string | null} ranked The ruleset of the ranking that linked here. A game with bots would not count in it.
 * @param {(wish: Wish) => Promise<void>} start
 */
function criteriaForm(ranked, start) {
  const botsLabel = h("span");
  const bots = switchField(botsLabel, "bots", { checked: !ranked });
  const ranking = h("p.help");
  const element = form({
    name: "queue",
    fields: [
      rulesetField(ranked === "den" ? "den" : "dobon"),
      paceField(),
      playersField(),
      bots,
      ranking,
    ],
    submit: t("findMatch"),
    submitClass: "primary.large",
    action(_, data) {
      const basics = readBasics(data);
      const bots_after_seconds = data.has("bots") ? BOTS_AFTER_SECONDS[basics.pace] : null;
      return start({ ...basics, bots_after_seconds });
    },
  });

  function explain() {
    const { pace, players } = readBasics(new FormData(element));
    const isGuest = session.account?.guest ?? true;
    explainBasics(element);
    updateChildren(
      botsLabel,
      t("fillWithBots", { time: formatDuration(BOTS_AFTER_SECONDS[pace]) }),
    );
    updateChildren(ranking, describeRanking({ isGuest, ranked: players === RANKED_PLAYERS }));
  }

  /** A search may come from before a reload, or from another tab. @param {Wish} wish */
  function fill(wish) {
    for (const name of /** @type {const} */ (["ruleset", "pace", "players"]))
      /** @type {RadioNodeList} */ (element.elements.namedItem(name)).value = String(wish[name]);
    inputOf(bots).checked = wish.bots_after_seconds !== null;
    explain();
  }

  element.addEventListener("input", explain);
  explain();
  return { element, fill };
}

/** @param {string} id */
function renderEarlierMatch(id) {
  const link = linkButton(t("openGame"), `#/game/${id}`, "small");
  const text = h("p.row-text", null, t("earlierMatch"));
  return h("div.callout.button-row.earlier-match", null, text, link);
}
