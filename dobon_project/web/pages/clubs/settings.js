// What only an organiser changes: the season, the club's name and its defaults.

import { button } from "../../components/buttons.js";
import { confirmAction } from "../../components/dialogs.js";
import { inputOf, textField } from "../../components/fields.js";
import { form } from "../../components/forms.js";
import { panel } from "../../components/layout.js";
import { showNotice } from "../../components/notices.js";
import { api } from "../../lib/api.js";
import { h, updateChildren } from "../../lib/dom.js";
import { formatDateTime, isolate, joinSentences } from "../../lib/format.js";
import { reloadPage } from "../../lib/navigation.js";
import { clubForm, differsFrom } from "./club-form.js";
import { seasonName } from "./labels.js";
import { t } from "./messages.js";

/** @typedef {import("./store.js").ClubStore} ClubStore */
/** @typedef {import("./club-form.js").ClubInput} ClubInput */

/** @param {ClubStore} store */
export async function render(store) {
  const shown = store.club;
  const defaults = await clubForm(t("save"), (input) => saveChanges(store, shown, input), shown);
  return h("div.columns", null, seasonPanel(store), panel(t("defaults"), defaults));
}

/**
 * Another organiser may have saved since the form was filled in, so only what differs is sent.
 * @param {ClubStore} store @param {Api["ClubView"]} shown @param {ClubInput} input
 */
async function saveChanges(store, shown, { name, settings }) {
  const hasNewSettings = await differsFrom(shown.settings, settings);
  if (hasNewSettings) {
    await store.refresh();
    const isStale = JSON.stringify(store.club.settings) !== JSON.stringify(shown.settings);
    const question = {
      title: t("defaults.stale.question"),
      text: t("defaults.stale.note"),
      confirm: t("defaults.stale.confirm"),
    };
    if (isStale && !(await confirmAction(question))) return;
  }
  const body = { ...(name !== shown.name && { name }), ...(hasNewSettings && { settings }) };
  await api.patch("/clubs/{club_id}", { path: store.path, body, retry: true });
  if (!store.signal.aborted) reloadPage();
  showNotice(t("defaults.saved"));
}

/** @param {ClubStore} store */
function seasonPanel(store) {
  const status = h("p");
  const endButton = button(t("season.end"), () => endSeason(store), "small");
  const nameField = textField(t("season.name"), "name", { required: false, autocomplete: "off" });
  const startForm = form({
    name: `season ${store.club.id}`,
    fields: nameField,
    submit: t("season.start"),
    action: async ({ name }) => {
      if (await startSeason(store, name.trim())) inputOf(nameField).value = "";
    },
  });
  store.watch(({ season }) => {
    endButton.hidden = !season;
    updateChildren(status, season ? describeSeason(season) : t("season.none"));
  });
  return panel(
    t("season"),
    h("div.club-season", null, status, endButton),
    h("p.muted.small-text", null, t("season.note")),
    startForm,
  );
}

/** @param {Api["SeasonView"]} season */
function describeSeason(season) {
  return [
    h("strong", null, h("bdi", null, seasonName(season))),
    h(
      "span.muted.small-text",
      null,
      t("season.since", { time: formatDateTime(season.started_at) }),
    ),
  ];
}

/** Returns whether the organiser went through with it. @param {ClubStore} store @param {string} name */
async function startSeason(store, name) {
  const { season } = store.club;
  const text = joinSentences([
    !!season && t("season.start.ends", { name: isolate(seasonName(season)) }),
    t("season.start.note"),
  ]);
  const question = { title: t("season.start.question"), text, confirm: t("season.start.confirm") };
  if (!(await confirmAction(question))) return false;
  const request = { path: store.path, body: name ? { name } : {}, retry: true };
  await store.change(api.post("/clubs/{club_id}/seasons", request));
  showNotice(t("season.start.done"));
  return true;
}

/** @param {ClubStore} store */
async function endSeason(store) {
  const { season } = store.club;
  if (!season) return;
  const name = isolate(seasonName(season));
  const question = {
    title: t("season.end.question", { name }),
    text: t("season.end.note"),
    confirm: t("season.end"),
  };
  if (!(await confirmAction(question))) return;
  const path = { ...store.path, number: season.number };
  await store.change(api.post("/clubs/{club_id}/seasons/{number}/end", { path, retry: true }));
  showNotice(t("season.end.done", { name }));
}
