// An app that signs a player in with OAuth 2, and lists their games.
//
//     npm install openid-client
//     node oauth-app.mjs http://127.0.0.1:8000 CLIENT_ID

import { once } from "node:events";
import { createServer } from "node:http";
import * as oauth from "openid-client";

const [server, clientId] = process.argv.slice(2);
const execute = server.startsWith("http:") ? [oauth.allowInsecureRequests] : [];
const options = { algorithm: "oauth2", execute };
const config = await oauth.discovery(new URL(server), clientId, {}, oauth.None(), options);

// The app is registered with http://127.0.0.1/callback, which matches on any port.
const listener = createServer().listen(0, "127.0.0.1");
await once(listener, "listening");
const redirect_uri = `http://127.0.0.1:${listener.address().port}/callback`;

const [verifier, state] = [oauth.randomPKCECodeVerifier(), oauth.randomState()];
const consentPage = oauth.buildAuthorizationUrl(config, {
  redirect_uri,
  state,
  scope: "read",
  code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
  code_challenge_method: "S256",
});
console.log(`Open ${consentPage}`);

const [request, response] = await once(listener, "request");
response.writeHead(200, { Connection: "close" }).end("You can close this page.");
listener.close();
const checks = { pkceCodeVerifier: verifier, expectedState: state };
let tokens = await oauth.authorizationCodeGrant(config, new URL(request.url, redirect_uri), checks);

async function get(path) {
  // A refresh token works once. A real app stores the new one before it goes on.
  if (tokens.expiresIn() < 60) tokens = await oauth.refreshTokenGrant(config, tokens.refresh_token);
  const url = new URL(`/api/v1${path}`, server);
  return (await oauth.fetchProtectedResource(config, tokens.access_token, url, "GET")).json();
}

console.log(`Signed in as ${(await get("/me")).username}`);
for (const game of (await get("/me/games")).results) console.log(game.id, game.status);
await oauth.tokenRevocation(config, tokens.refresh_token); // this signs out
process.exit();
