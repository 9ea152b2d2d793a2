// The player's own games on the home page, and the notice on every page.

import { translator } from "../lib/i18n.js";
import { t as game } from "./game.js";

// prettier-ignore
export const t = translator({
  ...game.messages,
  "notice.label": ["News of your games", "ゲームのお知らせ"],
  "notice.started": ["Your game has begun", "ゲームが始まりました"],
  "notice.turn": ["It’s your move", "あなたの番です"],
  "notice.elsewhere": ["Your move elsewhere", "別のゲームであなたの番"],
  "notice.ended": ["A game has ended", "ゲームが終わりました"],
  "notice.invited": ["You are invited", "招待が届きました"],
  "notice.invitation_declined": ["Your invitation was declined", "招待が辞退されました"],
  "notice.removed_from_game": ["You were removed from a table", "テーブルの席を外されました"],
  "notice.others_resigned": ["Everyone else has resigned", "ほかの全員が投了しました"],
  "notice.game_ended": ["Your table has finished", "対戦が終わりました"],
  "notice.wonBy": ["{names} won {game}", "{names}の勝ち・{game}"],
  "notice.by": ["{game}, by {names}", "{game}・{names}さん"],
  "notice.with": ["{game} with {names}", "{game}・{names}"],
  "notice.from": ["{game}, from {names}", "{game}・{names}さんから"],
  "notice.dismiss": ["Dismiss", "お知らせを閉じる"],

  waitingGames: ["Waiting for you", "あなたを待っているゲーム"],
  justEnded: ["Ended since you last looked", "見ていない間に終わったゲーム"],
  myGames: ["My games", "自分のゲーム"],
  timeLeft: ["{time} left", "残り{time}"],
  timeShort: ["Only {time} left", "残りわずか{time}"],
  timeUp: ["Time is up", "時間切れ"],
  score: ["Score {points}", "得点 {points}"],
  botHasSeat: ["A bot is playing for you", "ボットが代わりに打っています"],
  paused: ["Paused until a player returns", "誰かが戻るまで一時停止中です"],
  waitingFor: ["Waiting for {names}", "{names}の番"],
  waitingForCalls: ["Waiting for calls", "宣言の受付中"],

  "offer.done": ["Notifications are on for this device.", "この端末の通知をオンにしました。"],
  offer: ["Get a notification on this device when it is your move.", "自分の番になったら、この端末に通知できます。"],
  "offer.accept": ["Turn on", "通知をオンにする"],
  "offer.how": ["Show me how", "設定方法を見る"],
  "offer.decline": ["No, thanks", "通知しない"],
  "offer.later": ["You can turn notifications on later, under Account.", "通知は、あとからアカウントのページでオンにできます。"],

  invitations: ["Invitations", "招待"],
  invitedBy: ["From {name}", "{name}さんから"],
  blockOrReport: ["Block or report {name}", "{name}さんをブロック・通報"],
  seatHeld: ["Seat held for you", "あなたの席を予約済み"],
  view: ["View", "見る"],
  decline: ["Decline", "辞退"],
  "decline.title": ["Decline this invitation?", "この招待を辞退しますか？"],
  "decline.text": ["{name} invited you to play {game}. The invitation will be removed.", "{name}さんから{game}に招待されています。辞退すると招待は消えます。"],
});
