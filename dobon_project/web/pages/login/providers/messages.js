// The messages of signing in with a provider, such as Google or LINE.

import { translator } from "../../../lib/i18n.js";
import { t as account } from "../../../locales/account.js";

// prettier-ignore
export const t = translator({
  ...account.messages,
  "provider.continue": ["Continue with {name}", "{name} で続ける"],
  "provider.failed": ["The login did not finish", "ログインを完了できませんでした"],
  "provider.linkFailed": ["Linking did not finish", "連携を完了できませんでした"],
  "provider.otherAccount": ["This browser has changed accounts. Start again.", "このブラウザのアカウントが変わりました。やり直してください。"],
  "provider.cancelled": ["It was cancelled, and nothing has changed.", "キャンセルされました。何も変更されていません。"],
  "provider.lapsed": ["It took too long, or was started in another browser. Start again here.", "有効期限が切れたか、別のブラウザで始めたログインです。このブラウザでやり直してください。"],
  "provider.refused": ["The provider’s answer was not accepted. Start again.", "連携先からの応答を確認できませんでした。やり直してください。"],
  "provider.unavailable": ["The provider is not answering. Try again shortly.", "連携先が応答していません。少し待ってからお試しください。"],
  "provider.inUse": ["That login belongs to another account here. Unlink it there first.", "そのログインは、ほかのアカウントで使われています。先にそちらで解除してください。"],
  "provider.hasOne": ["You have already linked another login of that provider. Unlink it first.", "同じサービスの別のログインが、すでに連携されています。先に解除してください。"],
  "provider.again": ["Start again", "やり直す"],

  "chooseName.title": ["Choose your name", "名前を決めましょう"],
  "chooseName.note": ["You are logged in. You can change the name later.", "ログインしました。名前はあとから変更できます。"],
  "chooseName.skip": ["Not now", "あとで決める"],

  "providers.note": ["Link a service, and you can log in with it.", "連携したサービスでログインできるようになります。"],
  "providers.on": ["Linked {time}", "{time} に連携"],
  "providers.off": ["Not linked", "未連携"],
  "providers.link": ["Link", "連携する"],
  "providers.linkNamed": ["Link {name}", "{name} と連携"],
  "providers.passwordNote": ["To finish, enter your password for this site.", "最後に、このサイトのパスワードを入力してください。"],
  "providers.linked": ["You can now log in with {name}.", "{name} でログインできるようになりました。"],
  "providers.unlink": ["Unlink", "解除する"],
  "providers.unlinkNamed": ["Unlink {name}", "{name} との連携を解除"],
  "providers.question": ["Unlink {name}?", "{name} との連携を解除しますか？"],
  "providers.questionNote": ["You will no longer be able to log in with it. Your devices stay logged in.", "このサービスではログインできなくなります。ログイン中の端末はそのままです。"],
  "providers.unlinked": ["Unlinked.", "連携を解除しました。"],
  "providers.last": ["This is your only way to log in. To unlink it, set a password first.", "ほかにログインする方法がありません。解除するには、先にパスワードを設定してください。"],
});
