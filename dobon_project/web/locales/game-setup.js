// The settings of a new table, which quick match and a club's defaults share.

import { translator } from "../lib/i18n.js";
import { t as lobby } from "./lobby.js";

// prettier-ignore
export const t = translator({
  ...lobby.messages,
  gameName: ["Name of the game (optional)", "ゲームの名前（任意）"],
  game: ["Game", "ゲーム"],
  pace: ["Pace", "ペース"],
  players: ["Players", "人数"],
  bots: ["Bots among them", "そのうちボット"],
  level: ["Bots’ level", "ボットの強さ"],
  "help.dobon": ["The full game, with reach, counters and bursts.", "リーチやドボン返しのある本格ルールです。"],
  "help.den": ["The simpler game: just add up your hand.", "手札を足すだけの、やさしいルールです。"],
  "help.live": ["Everyone plays now, with 30 seconds a turn.", "全員そろって遊びます。1手30秒です。"],
  "help.solo": ["Against bots alone, you can take your time.", "相手はボットだけなので、ゆっくり考えられます。"],
  "help.correspondence": ["Play when it suits you, with a day for each turn.", "都合のよいときに打ちます。1手1日です。"],
  "help.clubClock": ["The club allows {time} for each turn.", "このクラブでは1手{time}です。"],
  "help.seatsLeft": ["That leaves {count} seats for other people.", "あなたのほかに{count}人が参加できます。"],
  "help.seatsLeft.one": ["That leaves one seat for someone else.", "あなたのほかに1人が参加できます。"],
  "help.noSeatsLeft": ["Just you and the bots: the game starts at once.", "あなたとボットだけで、すぐに始まります。"],
  "help.unlisted": ["Anyone who has the link can join or watch.", "リンクを知っていれば参加・観戦できます。"],
  "help.public": ["The table is listed on the home page.", "テーブルがホームの一覧に表示されます。"],
  "help.private": ["Only those whom you invite, by name or with its link, can see it.", "名前か専用のリンクで招待した人だけが見られます。"],
  standardRules: ["Standard", "標準"],
  changedRules: ["{count} changed", "{count}項目を変更"],
  resetRules: ["Go back to the standard rules", "標準のルールに戻す"],
  none: ["None", "なし"],
  create: ["Create the table", "この設定で作る"],
  "conflict.hand_at_limit": ["A hand this large would burst at the deal. Deal fewer cards, or raise the burst limit.", "配った時点でバーストしてしまいます。配る枚数を減らすか、バーストの枚数を増やしてください。"],
  "conflict.stock_too_small": ["Too few cards would be left to draw. Deal fewer cards, or choose fewer players.", "山札が足りなくなります。配る枚数か人数を減らしてください。"],
  "conflict.rank_used_twice": ["This card already skips a player. Choose a different card for one of them.", "この数字はスキップに使われています。どちらかを別の数字にしてください。"],
});

/**
 * The label of each house rule, and of its values that are words.
 * @type {import("../lib/i18n.js").Messages}
 */
// prettier-ignore
const OPTION_LABELS = {
  hand_size: ["Cards dealt", "配る枚数"],
  jokers: ["Jokers", "ジョーカーの枚数"],
  joker_value: ["A Joker’s number", "ジョーカーの数"],
  joker_penalty: ["Cards drawn for a Joker", "ジョーカーのペナルティ"],
  eight: ["Eights", "8の効果"],
  "eight.open": ["Open", "フリー"],
  "eight.suit": ["Name a suit", "スート指定"],
  "eight.wild_suit": ["Wild", "ワイルド"],
  skip_rank: ["Card that skips", "スキップの数字"],
  reverse_rank: ["Card that reverses", "リバースの数字"],
  stacking: ["Pass on a debt", "ペナルティの上乗せ"],
  free_draw: ["Draw at will", "いつでも引ける"],
  play_after_draw: ["Play after drawing", "引いた後に出せる"],
  reach: ["Reach", "リーチ"],
  barred_ranks: ["Cards that bar a call", "あがれなくなる数字"],
  pair_arithmetic: ["Arithmetic with two cards", "2枚の四則計算"],
  counter: ["Counter", "ドボン返し"],
  opening_claim: ["Tenhō", "天和"],
  self_draw_win: ["Self-draw", "ツモ"],
  hand_limit: ["Burst limit", "バーストの枚数"],
  empty_stock: ["When the stock runs out", "山札がなくなったら"],
  "empty_stock.draw": ["End the round", "流局"],
  "empty_stock.reshuffle": ["Reshuffle", "切り直す"],
  last_card: ["Last card", "最後の1枚"],
  "last_card.kept": ["Is kept", "出せない"],
  "last_card.wins": ["Wins", "出せば勝ち"],
  several_claims: ["Several callers", "同時のあがり"],
  "several_claims.all": ["All win", "全員"],
  "several_claims.nearest": ["The nearest wins", "近い人だけ"],
};

export const optionText = translator(OPTION_LABELS);
