import { button, checkbox, form, input } from "../components/controls.js";
import { grid, panel } from "../components/layout.js";
import { get, post, request } from "../lib/api.js";
import { loadAccount } from "../lib/auth.js";
import { fill, h } from "../lib/dom.js";
import { when } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { beginSession, forgetSession, session } from "../lib/session.js";

/** @param {HTMLElement} root */
export async function show(root) {
  const { account } = session;
  const again = () => show(root);
  const logOut = () => post("/logout").then(forgetSession).then(again);
  const own = account ? await Promise.all([vacation(again), tokens(again)]) : [];
  fill(
    root,
    h("h1", null, account?.username ?? t("account")),
    account?.guest && h("p", null, t("guestNote", { name: account.username })),
    account &&
      h(
        "div.row",
        null,
        h("a.button", { href: `#/player/${account.id}` }, t("myFigures")),
        !account.guest && button(t("logOut"), logOut),
      ),
    (!account || account.guest) && h("div.columns", null, logIn(again), signUp(again)),
    own,
  );
}

/** @param {string} autocomplete */
function credentials(autocomplete) {
  return [
    input(t("username"), "username", { autocomplete: "username", autocapitalize: "none" }),
    input(t("password"), "password", { type: "password", autocomplete }),
  ];
}

/** @param {() => unknown} done */
function logIn(done) {
  /** @param {object} values */
  async function submit(values) {
    if (session.account && !confirm(t("confirmSwitch"))) return;
    beginSession(await post("/login", values));
    await done();
  }
  return panel(t("logIn"), form(t("logIn"), submit, credentials("current-password")));
}

/** A guest is upgraded in place, and so keeps its games. @param {() => unknown} done */
function signUp(done) {
  /** @param {object} body */
  async function submit(body) {
    if (session.account) await request("PATCH", "/me", { body }).then(loadAccount);
    else beginSession(await post("/accounts", body));
    await done();
  }
  const email = input(t("email"), "email", {
    type: "email",
    required: false,
    autocomplete: "email",
  });
  return panel(t("signUp"), form(t("signUp"), submit, credentials("new-password"), email));
}

/** @param {() => unknown} done */
async function vacation(done) {
  /** @type {Api["VacationStatus"]} */
  const { until, seconds_left } = await get("/me/vacation");
  const start = (/** @type {Record<string, string>} */ { days }) =>
    post("/me/vacation", { days: +days }).then(done);
  return panel(
    t("vacation"),
    h("p", null, t("vacationLeft", { days: (seconds_left / 86_400).toFixed(1) })),
    until && h("p", null, t("vacationUntil", { time: when(until) })),
    until
      ? button(t("endVacation"), () => request("DELETE", "/me/vacation").then(done))
      : form(
          t("startVacation"),
          start,
          input(t("days"), "days", { type: "number", min: 1, value: 7 }),
        ),
  );
}

/** @param {() => unknown} done */
async function tokens(done) {
  const [list, secret] = [h("div"), h("div")];
  async function refresh() {
    /** @type {Api["TokenPage"]} */
    const { results } = await get("/me/tokens");
    const rows = results.map(({ id, name, scopes, current }) => [
      name ?? t("aLogin"),
      scopes.map((scope) => t(`scope.${scope}`)).join(", "),
      !current && button(t("revoke"), () => request("DELETE", `/me/tokens/${id}`).then(done)),
    ]);
    fill(list, grid([t("name"), t("scopes"), t("actions")], rows));
  }

  /** @param {Record<string, string>} values @param {FormData} data */
  async function create({ name }, data) {
    const { token } = await post("/me/tokens", { name, scopes: data.getAll("scopes") });
    fill(secret, input(t("newToken"), "token", { value: token, readonly: true }));
    secret.querySelector("input")?.select();
    await refresh();
  }

  await refresh();
  const scopes = ["read", "play", "account"].map((value) =>
    checkbox(t(`scope.${value}`), "scopes", { value, checked: value !== "account" }),
  );
  const fields = [
    input(t("name"), "name"),
    h("fieldset", null, h("legend", null, t("scopes")), scopes),
  ];
  return panel(t("tokens"), list, form(t("create"), create, fields), secret);
}
