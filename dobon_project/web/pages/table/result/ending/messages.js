// The messages of a finished game's rematch, ratings and club.

import { translator } from "../../../../lib/i18n.js";

// prettier-ignore
export const t = translator({
  rematch: ["Rematch", "再戦"],
  accept: ["Accept", "再戦する"],
  decline: ["Decline", "断る"],
  joinAfterAll: ["Join after all", "やはり再戦する"],
  goToRematch: ["Go to the rematch", "再戦へ進む"],
  seeRematch: ["See the rematch", "再戦を見る"],
  "rematch.asked": ["{names} ask for a rematch.", "{names}が再戦を希望しています。"],
  "rematch.asked.one": ["{names} asks for a rematch.", "{names}が再戦を希望しています。"],
  "rematch.unranked": [" It will not be ranked.", "再戦はランク戦になりません。"],
  "rematch.declined": ["You have declined the rematch.", "再戦を断りました。"],
  "rematch.givenUp": ["The rematch was given up before it began.", "再戦は、始まる前に中止されました。"],
  "rematch.seated": ["You have a seat at the rematch, which is waiting for players.", "再戦の席に着いています。ほかの参加者を待っています。"],
  "rematch.playing": ["The rematch has begun.", "再戦が始まっています。"],
  "rematch.missed": ["The rematch has begun without you.", "再戦は、ほかの参加者で始まりました。"],
  "rematch.finished": ["The rematch has been played.", "再戦は終了しました。"],
  "rematch.abandoned": ["The rematch was abandoned.", "再戦は中止されました。"],
  "rematch.refused": ["The rematch has no seat for you.", "この再戦には参加できません。"],
  review: ["Review", "振り返り"],
  backToClub: ["Back to {name}", "{name}に戻る"],

  rating: ["Rating {before} → {after}", "レート {before} → {after}"],
  "rating.none": ["none", "なし"],
  "rating.same": ["Rating {after}, unchanged", "レート {after}（変動なし）"],
  "rating.stillNone": ["No rating yet", "レートはまだありません"],
  provisional: ["Provisional", "暫定"],
  rankedPoints: ["Ranked points {points}", "ランク戦の得点 {points}"],
  "why.unrated": ["No round was finished, so no rating has changed.", "終わったラウンドがないため、レートは変わりません。"],
  "why.forfeit": ["{names} forfeited, by resigning or by leaving over a third of the turns to the clock or a bot. A forfeit is rated as last place, and earns the others nothing.", "{names}は、投了したか、手番の3分の1超を時間切れやボットに任せたため、棄権扱いです。棄権した人のレートは最下位として計算され、ほかの人の得にはなりません。"],
  "why.unchanged": ["The one player who finished had nobody to be rated against, so that rating is unchanged.", "最後まで打った人は1人だけで、比べる相手がいないため、その人のレートは変わりません。"],
  "why.points": ["Ranked points differ from the scores because a bot played a seat. That seat’s player loses what it pays and gains nothing, and its payments do not count for the others.", "ボットが代わりに打った席があるため、ランク戦の得点はゲームの得点と異なります。その席の人には失点だけがつき、ほかの人にはその席とのやり取りを数えません。"],
  "why.provisional": ["A rating is provisional until it rests on ten ranked games and ten opponents.", "ランク戦を10回終え、10人以上と対戦するまで、レートは暫定です。"],
});
