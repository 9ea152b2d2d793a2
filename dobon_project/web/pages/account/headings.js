// How the account's pages begin.

import { linkButton } from "../../components/buttons.js";
import { icon } from "../../components/icons.js";
import { messagePage, pageHeading } from "../../components/layout.js";
import { h } from "../../lib/dom.js";
import { t } from "../../locales/account.js";

/**
 * A section's heading, under a link to the page that it was opened from.
 * @param {string} title @param {Child} [note] @param {[label: string, href: string]} [parent]
 */
export function sectionHeading(title, note, [label, href] = [t("nav.account"), "#/account"]) {
  const heading = pageHeading(title, note);
  heading.prepend(linkButton([icon("back"), label], href, "quiet.account-back"));
  return heading;
}

/**
 * A `messagePage` under a large icon.
 * @param {import("../../components/icons.js").IconName} name
 * @param {Parameters<typeof messagePage>} message
 */
export function statusPage(name, ...message) {
  const page = messagePage(...message);
  page.prepend(h(`span.status-icon.status-${name}`, null, icon(name)));
  return page;
}
