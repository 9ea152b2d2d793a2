// Calls openid-client for a test. Each line in is `[name, ...arguments]`, and each line out its result.

import { createInterface } from "node:readline";
import * as oauth from "openid-client";

const [server, clientId, secret] = process.argv.slice(2);
const authentication = secret ? oauth.ClientSecretBasic(secret) : oauth.None();
const options = { algorithm: "oauth2", execute: [oauth.allowInsecureRequests] };
const config = await oauth.discovery(new URL(server), clientId, {}, authentication, options);

const calls = {
  async authorize(parameters) {
    const [verifier, state] = [oauth.randomPKCECodeVerifier(), oauth.randomState()];
    const code_challenge = await oauth.calculatePKCECodeChallenge(verifier);
    const all = { state, code_challenge, code_challenge_method: "S256", ...parameters };
    return { url: oauth.buildAuthorizationUrl(config, all), verifier, state };
  },
  exchange: (url, { verifier, state }) =>
    oauth.authorizationCodeGrant(config, new URL(url), {
      pkceCodeVerifier: verifier ?? undefined,
      expectedState: state,
    }),
  device: (scope) => oauth.initiateDeviceAuthorization(config, { scope }),
  // The player has answered by now, so there is no need to wait before the first poll.
  poll: (device) => oauth.pollDeviceAuthorizationGrant(config, { ...device, interval: 0.01 }),
  refresh: (token) => oauth.refreshTokenGrant(config, token),
  revoke: (token) => oauth.tokenRevocation(config, token),
};

for await (const line of createInterface(process.stdin)) {
  const [name, ...values] = JSON.parse(line);
  const result = await calls[name](...values).catch((failure) => {
    if (!failure.error) throw failure; // the library, and not the server, has refused
    return { error: failure.error };
  });
  console.log(JSON.stringify(result ?? {}));
}
