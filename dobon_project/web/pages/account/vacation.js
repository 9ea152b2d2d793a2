// The page that starts and ends a vacation from correspondence games.

import { button } from "../../components/buttons.js";
import { textField } from "../../components/fields.js";
import { form } from "../../components/forms.js";
import { api, hasCode } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { formatDateTime } from "../../lib/format.js";
import { t } from "../../locales/account.js";
import { sectionHeading } from "./headings.js";

/** @typedef {Api["VacationStatus"]} Status */

export async function vacationPage() {
  const heading = h("h2", { tabindex: -1 });
  const controls = h("div.stack");

  /** @param {Status} status */
  function update(status) {
    setChildren(heading, describeVacation(status));
    const end = () => change(api.delete("/me/vacation"));
    /** @param {number | null} days */
    const start = (days) => change(api.post("/me/vacation", { body: { days } }));
    setChildren(
      controls,
      status.on_vacation
        ? [h("p.muted", null, describeBalance(status)), button(t("vacation.end"), end, "primary")]
        : status.seconds_left > 0 && startForm(status, start),
    );
  }

  /** @param {Promise<Status>} request */
  async function change(request) {
    const status = await request.catch((error) => {
      // Another tab, or a try whose reply was lost, has already made the change.
      if (hasCode(error, "on_vacation", "not_on_vacation")) return api.get("/me/vacation");
      throw error;
    });
    update(status);
    heading.focus();
  }

  update(await api.get("/me/vacation"));
  return [
    sectionHeading(t("vacation"), t("vacation.note")),
    h("section.panel", null, heading, controls),
  ];
}

/** @param {Status} status */
export function describeVacation(status) {
  const { until } = status;
  return until ? t("vacation.until", { time: formatDateTime(until) }) : describeBalance(status);
}

/** @param {Status} status */
function describeBalance({ days_left }) {
  return t("vacation.left", { count: days_left });
}

/** @param {Status} status @param {(days: number | null) => Promise<void>} start */
function startForm({ days_left }, start) {
  const max = Math.floor(days_left);
  const attributes = {
    type: "number",
    inputmode: "numeric",
    required: false,
    min: 1,
    max,
    value: Math.min(7, max),
  };
  return form({
    name: "vacation",
    fields: max > 0 && textField(t("vacation.days"), "days", attributes, t("vacation.daysHelp")),
    submit: t("vacation.start"),
    action: ({ days }) => start(days ? Number(days) : null),
    errorFields: { vacation_overdrawn: "days" },
  });
}
