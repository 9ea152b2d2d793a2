// The messages of the replay page and its shuffle check.

import { translator } from "../lib/i18n.js";
import { t as table } from "./table.js";

// prettier-ignore
export const t = translator({
  ...table.messages,
  replay: ["Replay", "リプレイ"],
  review: ["Review", "振り返り"],
  backToGame: ["Back to the game", "ゲームに戻る"],
  download: ["Download the record", "記録をダウンロード"],
  chooseRound: ["Round", "ラウンド"],
  roundNumber: ["Round {round}", "ラウンド {round}"],
  position: ["Move", "手順"],
  previous: ["Previous move", "1手戻る"],
  next: ["Next move", "1手進む"],
  skipBack: ["Back to a deal or result", "前の配札・結果へ"],
  skipForward: ["On to a result or deal", "次の結果・配札へ"],
  keys: ["← → step · Shift + ← → skip · Home, End", "← → で1手 · Shift + ← → でスキップ · Home、End"],
  "notOver.title": ["This game is not over yet", "このゲームはまだ終わっていません"],
  "notOver.text": ["A replay shows every hand, so it opens only after the game.", "リプレイでは全員の手札が見えるため、ゲームが終わってから開けます。"],
  neverDealt: ["No cards were dealt, so there is nothing to replay.", "カードが配られなかったため、リプレイはありません。"],

  checkShuffle: ["Check the shuffle", "シャッフルを検証"],
  "shuffle.needsHttps": ["Browsers allow this check only over HTTPS. You can download the record and check it with “dobon replay”.", "この検証は HTTPS 接続でのみ行えます。記録をダウンロードすれば、「dobon replay」で確認できます。"],
  "shuffle.how": ["At each deal, the server publishes a fingerprint of the secret seed that orders the deck. It reveals the seed when the round ends.", "サーバーは配るたびに、山札の順番を決める秘密のシードのハッシュ値を公開し、ラウンドが終わるとシードを明かします。"],
  "shuffle.confirmed": ["The deck did not change", "山札は途中で変わっていません"],
  "shuffle.confirmed.text": ["This browser saved the fingerprint during play. The seed matches it, and gives every card that the record shows dealt or drawn. So the order was already fixed when this browser first saw the round.", "このブラウザが対戦中に保存したハッシュ値とシードが一致し、記録にある配札と引いたカードもすべてシードどおりです。このブラウザがラウンドを最初に見た時点で、順番は決まっていました。"],
  "shuffle.unseen": ["The record agrees with itself", "記録に矛盾はありません"],
  "shuffle.unseen.text": ["The cards, the seed and the fingerprint in the record agree. But this browser has no fingerprint saved during play, so it cannot tell when the order was fixed.", "記録にあるカード、シード、ハッシュ値は互いに一致しています。ただし、このブラウザには対戦中に保存したハッシュ値がないため、順番がいつ決まったかは確かめられません。"],
  "shuffle.changed": ["The record differs from what this browser saw", "対戦中に見た内容と記録が違います"],
  "shuffle.changed.text": ["The fingerprint that this browser saved during play is not the one in the record.", "このブラウザが対戦中に保存したハッシュ値が、記録のものと一致しません。"],
  "shuffle.inconsistent": ["The record does not match its seed", "記録がシードと一致しません"],
  "shuffle.inconsistent.text": ["The seed does not give the recorded fingerprint, or the recorded cards.", "記録にあるハッシュ値かカードが、シードから求めたものと違います。"],
  "shuffle.rounds": ["Rounds {numbers}", "ラウンド {numbers}"],
  "shuffle.rounds.one": ["Round {numbers}", "ラウンド {numbers}"],
  "shuffle.practice": ["This is a practice game. Its creator chose cards to go on top of the deck, and the fingerprint does not cover those.", "これは練習ゲームです。作成者が山札の上に置いたカードは、ハッシュ値の対象外です。"],
  "shuffle.limit": ["The check cannot show that a seed was chosen at random.", "シードが無作為に選ばれたかどうかは、この検証ではわかりません。"],
});
