// `#/clubs` lists the player's clubs, and `#/clubs/new` makes one.

import { linkButton } from "../../components/buttons.js";
import { icon } from "../../components/icons.js";
import { pageHeading, panel } from "../../components/layout.js";
import { api } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { session } from "../../lib/session.js";
import { clubFacts } from "./labels.js";
import { pastedLinkForm } from "./join.js";
import { t } from "./messages.js";
import { loadAll } from "./requests.js";

const FEATURES = /** @type {const} */ (["chart", "book", "lock"]);

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { param, signal }) {
  root.classList.add("medium");
  if (param === "new") return (await import("./club-form.js")).showNewClub(root, signal);
  const clubs = session.token ? await loadAll((query) => api.get("/clubs", { query })) : [];
  if (signal.aborted) return;
  setChildren(
    root,
    pageHeading(t("nav.clubs")),
    clubs.length ? renderClubs(clubs) : renderIntroduction(),
    panel(t("join.heading"), pastedLinkForm(signal)),
  );
}

/** @param {Api["ClubView"][]} clubs */
function renderClubs(clubs) {
  const list = panel(null, h("ul.rows", null, clubs.map(renderClub)));
  list.classList.add("game-list", "club-list");
  return [list, newClubButton("")];
}

/** @param {Api["ClubView"]} club */
function renderClub(club) {
  const link = h(
    "a.game-link",
    { href: `#/club/${club.id}` },
    h("span.club-icon", null, icon("people")),
    h(
      "span.row-text",
      null,
      h("strong.truncate", null, h("bdi", null, club.name)),
      h("span.muted.small-text.truncate", null, clubFacts(club)),
    ),
    club.role === "organiser" && h("span.badge.green", null, t("organiser")),
    icon("forward"),
  );
  return h("li", null, link);
}

function renderIntroduction() {
  const features = FEATURES.map((name) => h("li", null, icon(name), t(`intro.${name}`)));
  const logIn = h("a", { href: "#/login" }, t("logIn"));
  return h(
    "section.club-introduction.cloth",
    null,
    h("h2", null, t("intro.heading")),
    h("ul", null, features),
    newClubButton("gold.large"),
    !session.token && h("p.small-text", null, t.nodes("intro.logIn", { logIn })),
  );
}

/** @param {string} className */
function newClubButton(className) {
  return linkButton([icon("plus"), t("create.heading")], "#/clubs/new", className);
}
