// Requests for mail. An address gets only three an hour, so a quick repeat sends nothing.

import { showNotice } from "../../components/notices.js";
import { api } from "../../lib/api.js";
import { t } from "../../locales/account.js";

const REPEAT_AFTER_MS = 60_000;

/** When each mail was last asked for. @type {Map<string, number>} */
const sentAt = new Map();

/** @param {string} email */
export function sendResetMail(email) {
  return sendOnce(`reset ${email}`, () => api.post("/password-reset", { body: { email } }));
}

/** @param {Api["OwnAccount"]} account */
export function sendVerificationMail(account) {
  return sendOnce(verificationKey(account), () => api.post("/me/email/verification"));
}

/** @param {Api["OwnAccount"]} account */
export const wasVerificationSent = (account) => sentAt.has(verificationKey(account));

/** @param {Api["OwnAccount"]} account */
const verificationKey = ({ id, email }) => `verify ${id} ${email}`;

/** @param {string} key @param {() => Promise<unknown>} send */
async function sendOnce(key, send) {
  if (Date.now() - (sentAt.get(key) ?? 0) < REPEAT_AFTER_MS) return showNotice(t("mailJustSent"));
  await send();
  sentAt.set(key, Date.now());
}
