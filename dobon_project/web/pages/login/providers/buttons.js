import { button } from "../../../components/buttons.js";
import { h, setChildren } from "../../../lib/dom.js";
import { fetchProviders, goToProvider } from "./attempts.js";
import { t } from "./messages.js";

/** A button for each provider. The page does not wait for them, as most servers have none. */
export function providerButtons() {
  const element = h("div.stack.provider-buttons");
  /** @param {Api["SignInProvider"]} provider */
  const providerButton = (provider) =>
    button(t("provider.continue", { name: provider.name }), () => goToProvider(provider));
  fetchProviders().then(
    (providers) => setChildren(element, providers.map(providerButton)),
    () => {},
  );
  return element;
}
