// `#/club/ID` is a club's standings and games. Under it are `members` and `settings`.

import { linkButton } from "../../components/buttons.js";
import { icon } from "../../components/icons.js";
import { setTitle } from "../../components/layout.js";
import { h, setChildren, updateChildren } from "../../lib/dom.js";
import { setQuery } from "../../lib/navigation.js";
import { showToOutsider } from "./join.js";
import { clubFacts } from "./labels.js";
import { t } from "./messages.js";
import { findClub, loadMembers } from "./requests.js";
import { ClubStore } from "./store.js";

/** @typedef {keyof typeof SECTIONS} Section */

const SECTIONS = {
  overview: () => import("./overview.js"),
  members: () => import("./members.js"),
  settings: () => import("./settings.js"),
};

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { param, query, signal }) {
  const [id, name] = param.split("/");
  if (!id) return location.replace("#/clubs");
  const club = await findClub(id);
  if (signal.aborted) return;
  if (!club) return showToOutsider(root, id, query.get("code"), signal);
  // A member who passes on this page's address must not pass on the code with it.
  if (query.has("code")) setQuery({});

  /** @type {Section[]} */
  const sections =
    club.role === "organiser" ? ["overview", "members", "settings"] : ["overview", "members"];
  const section = sections.find((each) => each === (name || "overview"));
  if (!section) return location.replace(`#/club/${club.id}`);
  const [members, { render }] = await Promise.all([loadMembers(club.id), SECTIONS[section]()]);
  if (signal.aborted) return;
  const store = new ClubStore(club, members, signal);
  const content = [
    renderHeader(store),
    renderTabs(club, sections, section),
    await render(store, query),
  ];
  await store.start();
  setChildren(root, ...content);
}

/** @param {ClubStore} store */
function renderHeader(store) {
  const [name, facts] = [h("bdi"), h("p.truncate")];
  store.watch((club) => {
    if (!store.signal.aborted) setTitle(club.name);
    updateChildren(name, club.name);
    updateChildren(facts, clubFacts(club));
  });
  return h(
    "header.club-header.cloth",
    null,
    h("div", null, h("h1", null, name), facts),
    linkButton([icon("cards"), t("playHere")], `#/new?club=${store.club.id}`, "gold.large"),
  );
}

/** @param {Api["ClubView"]} club @param {Section[]} sections @param {Section} current */
function renderTabs({ id }, sections, current) {
  const links = sections.map((section) => {
    const href = section === "overview" ? `#/club/${id}` : `#/club/${id}/${section}`;
    return h("a", { href, "aria-current": section === current && "page" }, t(`tab.${section}`));
  });
  return h("nav.club-tabs", { "aria-label": t("tab.label") }, links);
}
