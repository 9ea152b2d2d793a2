// These are apart from the account's messages, so that the home page need not load those.

import { translator } from "../lib/i18n.js";

// prettier-ignore
export const t = translator({
  warning: ["You are a guest, so only this browser knows your games, and it may forget them. Safari does after seven days without a visit.", "ゲストのゲームはこのブラウザだけが覚えていて、消えることがあります。Safari では 7 日間開かないと消えます。"],
  signUp: ["Sign up to keep them", "登録してゲームを残す"],
});
