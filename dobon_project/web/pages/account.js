// The account page: login, sign-up, e-mail address, vacation and tokens.

import { button, checkbox, form, input } from "../components/controls.js";
import { dataTable, panel } from "../components/layout.js";
import { get, post, request } from "../lib/api.js";
import { loadAccount } from "../lib/auth.js";
import { h, setChildren } from "../lib/dom.js";
import { formatDateTime } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { clearSession, session, startSession } from "../lib/session.js";
import { sleep } from "../lib/sleep.js";

/** @param {HTMLElement} root */
export async function show(root) {
  const { account } = session;
  const rerender = () => show(root);
  const logOut = () => post("/logout").then(clearSession).then(rerender);
  const accountPanels = account
    ? await Promise.all([vacationPanel(rerender), tokensPanel(rerender)])
    : [];
  setChildren(
    root,
    h("h1", null, account?.username ?? t("account")),
    account?.guest && h("p", null, t("guestNote", { name: account.username })),
    account &&
      h(
        "div.row",
        null,
        h("a.button", { href: `#/player/${account.id}` }, t("myStats")),
        !account.guest && button(t("logOut"), logOut),
      ),
    (!account || account.guest) &&
      h("div.columns", null, logInPanel(rerender), signUpPanel(rerender)),
    account && !account.guest && emailPanel(account, rerender),
    accountPanels,
  );
}

/** @param {string} nameLabel @param {string} autocomplete */
function credentialFields(nameLabel, autocomplete) {
  return [
    input(nameLabel, "username", { autocomplete: "username", autocapitalize: "none" }),
    input(t("password"), "password", { type: "password", autocomplete }),
  ];
}

/** @param {() => unknown} onDone */
function logInPanel(onDone) {
  /** @param {object} values */
  async function submit(values) {
    if (session.account && !confirm(t("confirmDiscardGuest"))) return;
    startSession(await post("/login", values));
    await onDone();
  }
  const fields = credentialFields(t("usernameOrEmail"), "current-password");
  return panel(t("logIn"), form(t("logIn"), submit, fields));
}

/** A guest who signs up keeps the same account and games. @param {() => unknown} onDone */
function signUpPanel(onDone) {
  /** @param {object} body */
  async function submit(body) {
    if (session.account) await request("PATCH", "/me", { body }).then(loadAccount);
    else startSession(await post("/accounts", body));
    await onDone();
  }
  const fields = [...credentialFields(t("username"), "new-password"), emailField()];
  return panel(t("signUp"), form(t("signUp"), submit, fields));
}

/** @param {string} value */
function emailField(value = "") {
  // With `type="email"`, Chrome would send straße.example as strasse.example, another domain.
  const attributes = { inputmode: "email", autocomplete: "email", autocapitalize: "none" };
  return input(t("email"), "email", { ...attributes, value, required: false });
}

/** @param {Api["OwnAccount"]} account @param {() => unknown} onDone */
function emailPanel({ email, email_verified }, onDone) {
  const save = (/** @type {object} */ body) =>
    request("PATCH", "/me", { body }).then(loadAccount).then(onDone);
  const verify = (/** @type {object} */ body) =>
    post("/me/email/verification/confirm", body).then(loadAccount).then(onDone);
  const status = h(
    "p",
    { role: "status" },
    t(email_verified ? "emailVerified" : "emailUnverified"),
  );
  async function sendCode() {
    await post("/me/email/verification");
    setChildren(status, t("codeSent", { email: email ?? "" }));
    await sleep(2000); // the button ignores taps meanwhile, as an address gets few e-mails an hour
  }
  return panel(
    t("emailAddress"),
    form(t("save"), save, emailField(email ?? "")),
    email && status,
    email &&
      !email_verified && [
        button(t("sendCode"), sendCode),
        form(t("verify"), verify, input(t("code"), "code", { autocomplete: "one-time-code" })),
      ],
  );
}

/** @param {() => unknown} onDone */
async function vacationPanel(onDone) {
  /** @type {Api["VacationStatus"]} */
  const { until, seconds_left } = await get("/me/vacation");
  const start = (/** @type {Record<string, string>} */ { days }) =>
    post("/me/vacation", { days: +days }).then(onDone);
  return panel(
    t("vacation"),
    h("p", null, t("vacationDaysLeft", { days: (seconds_left / 86_400).toFixed(1) })),
    until && h("p", null, t("vacationUntil", { time: formatDateTime(until) })),
    until
      ? button(t("endVacation"), () => request("DELETE", "/me/vacation").then(onDone))
      : form(
          t("startVacation"),
          start,
          input(t("days"), "days", { type: "number", min: 1, value: 7 }),
        ),
  );
}

/** @param {() => unknown} onDone */
async function tokensPanel(onDone) {
  const [list, newTokenBox] = [h("div"), h("div")];
  async function refreshList() {
    /** @type {Api["TokenPage"]} */
    const { results } = await get("/me/tokens");
    const rows = results.map(({ id, name, scopes, current }) => [
      name ?? t("unnamedToken"),
      scopes.map((scope) => t(`scope.${scope}`)).join(", "),
      !current && button(t("revoke"), () => request("DELETE", `/me/tokens/${id}`).then(onDone)),
    ]);
    setChildren(list, dataTable([t("name"), t("scopes"), t("actions")], rows));
  }

  /** @param {Record<string, string>} values @param {FormData} formData */
  async function create({ name }, formData) {
    const { token } = await post("/me/tokens", { name, scopes: formData.getAll("scopes") });
    setChildren(newTokenBox, input(t("copyNewToken"), "token", { value: token, readonly: true }));
    newTokenBox.querySelector("input")?.select();
    await refreshList();
  }

  await refreshList();
  const checkboxes = ["read", "play", "account"].map((value) =>
    checkbox(t(`scope.${value}`), "scopes", { value, checked: value !== "account" }),
  );
  const fields = [
    input(t("name"), "name"),
    h("fieldset", null, h("legend", null, t("scopes")), checkboxes),
  ];
  return panel(t("tokens"), list, form(t("create"), create, fields), newTokenBox);
}
