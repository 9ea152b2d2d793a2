// An OpenID Connect provider for a test. It prints its issuer, and reads the service's address.
// Each later line in is how many seconds to put its clock back.

import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import Provider from "oidc-provider";

const LOGIN_FORM = `<!doctype html><link rel="icon" href="data:,"><form>
<input name="user"><button>Sign in</button> <button name="deny" value="1">Deny</button></form>`;

const lines = createInterface(process.stdin)[Symbol.asyncIterator]();
const server = createServer().listen(0, "127.0.0.1");
await once(server, "listening");
const issuer = `http://localhost:${server.address().port}`; // another site than 127.0.0.1
process.stdout.write(`${issuer}\n`);
const { value: service } = await lines.next();

const nativeApp = (client_id) => ({
  client_id,
  application_type: "native",
  redirect_uris: ["com.example.app:/done"],
  response_types: ["id_token"],
  grant_types: ["implicit"],
  token_endpoint_auth_method: "none",
});
const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const provider = new Provider(issuer, {
  clients: [
    {
      client_id: "web",
      client_secret: "secret",
      redirect_uris: [`${service}/oauth/callback/local`],
    },
    nativeApp("our-app"),
    nativeApp("another-app"),
  ],
  jwks: { keys: [privateKey.export({ format: "jwk" })] },
  pkce: { required: () => true },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
  features: { devInteractions: { enabled: false } }, // its own pages load fonts from the internet
});

async function interact(request, response) {
  const query = new URL(request.url, issuer).searchParams;
  const finish = (result) => provider.interactionFinished(request, response, result);
  if (query.has("deny")) return finish({ error: "access_denied" });
  const accountId = query.get("user");
  if (!accountId) return response.setHeader("Content-Type", "text/html").end(LOGIN_FORM);
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope("openid");
  return finish({ login: { accountId }, consent: { grantId: await grant.save() } });
}

const handle = provider.callback();
server.on("request", (request, response) =>
  (request.url.startsWith("/interaction/") ? interact : handle)(request, response),
);

const now = Date.now;
process.stdout.write("ready\n");
for await (const seconds of lines) {
  Date.now = () => now() - 1000 * seconds;
  process.stdout.write("ready\n");
}
process.exit();
