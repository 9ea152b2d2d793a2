// The messages of the pages that connect an app to the account, and disconnect it.

import { translator } from "../../lib/i18n.js";
import { t as account } from "../../locales/account.js";

// prettier-ignore
export const t = translator({
  ...account.messages,
  "consent.title": ["Connect {app}?", "{app} と連携しますか？"],
  "consent.owner": ["Made by {name}, a player here. This site has not checked it.", "プレイヤー {name} さんが作ったアプリです。このサイトは内容を確認していません。"],
  "consent.builtIn": ["A program that plays for you, on the computer of whoever started it.", "起動した人のコンピューターで、あなたの代わりに対局するプログラムです。"],
  "consent.may": ["It will be able to", "このアプリに許可すること"],
  "consent.read": ["See your games and your hand, and your clubs, invitations and notifications", "あなたのゲームと手札、クラブ、招待、お知らせを見る"],
  "consent.play": ["Act as you: join games, move and resign, and manage your clubs and blocks", "あなたとして対局に参加し、カードを出したり投了したり、クラブやブロックを管理したりする"],
  "consent.notify": ["Be told when something happens in your games", "あなたのゲームのお知らせを受け取る"],
  "consent.never": ["It cannot see your password or e-mail address, or change your account. You can disconnect it on the account page.", "アプリがパスワードやメールアドレスを見たり、アカウントを変更したりすることはできません。連携はアカウントのページで解除できます。"],
  "consent.site": ["You will then go to {site}.", "このあと {site} に移動します。"],
  "consent.code": ["Allow this only if you started it yourself and were shown this code. If someone sent you the code or the link, refuse.", "ご自身で操作を始めて、このコードが表示された場合だけ許可してください。コードやリンクが誰かから送られてきた場合は、拒否してください。"],
  "consent.as": ["You are connecting it to {name}.", "連携するアカウント：{name}"],
  "consent.allow": ["Allow", "許可する"],
  "consent.allowAsGuest": ["Allow as a guest", "ゲストとして許可する"],
  "consent.refuse": ["Refuse", "拒否する"],
  "consent.accountChanged": ["This browser has changed accounts. Check, and answer again.", "このブラウザのアカウントが変わりました。確認して、もう一度選んでください。"],
  "consent.approved": ["You have allowed the app", "連携を許可しました"],
  "consent.refused": ["You have refused the app", "連携を拒否しました"],
  "consent.ignored": ["The app has not been connected", "アプリとは連携していません"],
  "consent.ignoredNote": ["You can close this page. The app may go on waiting until its code expires.", "このページは閉じてかまいません。アプリは、コードの期限が切れるまで待ち続けることがあります。"],
  "consent.doneNote": ["You can close this page, and go back to the app.", "このページを閉じて、アプリに戻ってください。"],
  "consent.return": ["Back to the app", "アプリに戻る"],
  "consent.bad": ["The app’s request is not valid", "アプリからのリクエストが正しくありません"],
  "consent.badNote": ["Nothing has been connected. Try again from the app, or show its maker the details below.", "連携は行われていません。アプリからやり直すか、下の詳細をアプリの作者に伝えてください。"],
  "consent.tooMany": ["You have connected too many apps. Disconnect one on the account page first.", "連携中のアプリが多すぎます。先にアカウントのページでどれかを解除してください。"],

  "device.title": ["Connect an app", "アプリと連携"],
  "device.note": ["Enter the code that the app or the bot has shown you.", "アプリやボットに表示されたコードを入力してください。"],
  "device.code": ["Code", "コード"],
  "device.submit": ["Continue", "次へ"],
  "device.bad": ["This code is wrong, used or expired.", "コードが間違っているか、使用済みか期限切れです。"],

  "apps.note": ["These apps can use your account without your password.", "パスワードなしでこのアカウントを使えるアプリです。"],
  "apps.none": ["No app is connected.", "連携中のアプリはありません。"],
  "apps.enterCode": ["Enter an app’s code", "アプリのコードを入力"],
  "apps.by": ["By {name}", "作者：{name}"],
  "apps.since": ["Connected {time}", "{time} に連携"],
  "apps.disconnect": ["Disconnect", "解除する"],
  "apps.disconnectLabel": ["Disconnect: {app}", "解除する：{app}"],
  "apps.question": ["Disconnect {app}?", "{app} との連携を解除しますか？"],
  "apps.questionNote": ["It will be logged out on every device, and get no more notifications. Your games go on.", "すべての端末でアプリがログアウトされ、お知らせも届かなくなります。進行中のゲームはそのままです。"],
  "apps.done": ["Disconnected.", "連携を解除しました。"],
});
