// The ranking, and a player's page.

import { translator } from "../lib/i18n.js";
import { t as game } from "./game.js";

// prettier-ignore
export const t = translator({
  ...game.messages,
  ranking: ["Ranking", "ランキング"],
  rankingNote: ["Only ranked play counts here: quick matches between four people who have signed up.", "ランク戦だけの順位です。ランク戦とは、登録済みの4人によるクイック対戦のことです。"],
  game: ["Game", "ゲーム"],
  period: ["Period", "期間"],
  "period.all": ["All time", "通算"],
  "period.month": ["This month", "今月"],
  orderBy: ["Order by", "並び順"],
  points: ["Points", "得点"],
  rating: ["Rating", "レート"],
  ratingNote: ["A rating starts near 0, and rises as you finish ahead of others.", "レートは 0 付近から始まり、上位で終えるほど上がります。"],
  aroundMe: ["Show the players around me", "自分の前後を表示"],
  rank: ["Rank {rank}", "{rank}位"],
  gameCount: ["{count} games", "{count}ゲーム"],
  "gameCount.one": ["1 game", "1ゲーム"],
  withRating: ["rating {rating}", "レート {rating}"],
  withPoints: ["{points} points", "{points}点"],
  "empty.all": ["Nobody is ranked yet. First place is there for the taking.", "まだ誰もいません。最初の1位を目指しましょう。"],
  "empty.month": ["Nobody has played a ranked game this month. First place is there for the taking.", "今月のランク戦はまだありません。最初の1位を目指しましょう。"],
  "empty.around": ["You are not in this ranking yet. One ranked game will put you in it.", "あなたはまだこの順位表に載っていません。ランク戦を1回遊ぶと載ります。"],
  playRanked: ["Play a ranked game", "ランク戦で遊ぶ"],
  signUpForRanked: ["Sign up to play ranked", "登録してランク戦に参加"],

  noSuchPlayer: ["There is no such player", "プレイヤーが見つかりません"],
  noSuchPlayerNote: ["The name may be misspelt, or the account may be gone.", "名前が違うか、アカウントがなくなっています。"],
  games: ["Games", "ゲーム数"],
  winRate: ["Games won", "勝率"],
  calls: ["Calls", "あがり"],
  counters: ["Counters", "ドボン返し"],
  timesCalled: ["Times called", "あがられた回数"],
  bestHand: ["Best hand", "最高の手"],
  noRounds: ["No rounds of {game} yet. Stats appear after the first one.", "{game}の記録はまだありません。1ラウンド遊ぶと表示されます。"],
  pointsOverTime: ["Points over time", "得点の推移"],
  plotLabel: ["Total points over {count} rounds: from {from} to {to}", "{count}ラウンドの累計得点：{from} から {to}"],
  "plotLabel.one": ["Total points over 1 round: from {from} to {to}", "1ラウンドの累計得点：{from} から {to}"],
  plotRound: ["{time} · {points} in this round", "{time} · このラウンド {points}"],
  earlierRounds: ["Show earlier rounds", "以前のラウンドも表示"],
  finishedGames: ["Finished games", "終わったゲーム"],
  noGames: ["None yet.", "まだありません。"],
  placeOf: ["{place} of {players}", "{players}人中{place}"],
  replay: ["Review the game", "ゲームを振り返る"],
});
