// Quick match: its page, and a waiting request on the home page.

import { translator } from "../../../lib/i18n.js";
import { t as lobby } from "../../../locales/lobby.js";

// prettier-ignore
export const t = translator({
  ...lobby.messages,
  fillWithBots: ["Let bots fill the table after {time}", "{time}たったらボットで埋める"],
  findMatch: ["Find a match", "対戦相手を探す"],
  earlierMatch: ["Your last match is still being played.", "前回の対戦がまだ続いています。"],
  openGame: ["Go to it", "対戦に戻る"],

  "ranking.guest": ["Guests are matched only with other guests, and their games are not ranked. {signUp} to play ranked.", "ゲストはゲスト同士で対戦し、ランク戦にはなりません。ランク戦で遊ぶには{signUp}してください。"],
  "ranking.ranked": ["The game is ranked if four people who have signed up fill the table, and not if a bot joins. Guests are matched apart.", "登録済みの4人がそろうとランク戦になります。ボットが入るとランク戦にはなりません。ゲストとは別々に組み合わせます。"],
  "ranking.unranked": ["This game will not be ranked. That takes a table of four people who have signed up. Guests are matched apart.", "この対戦はランク戦になりません。ランク戦は、登録済みの4人によるテーブルだけです。ゲストとは別々に組み合わせます。"],

  searching: ["Looking for players…", "対戦相手を探しています…"],
  paused: ["Paused while this page is out of sight", "ページが表示されていないため、一時停止中です"],
  unreachable: ["The server cannot be reached. Trying again…", "サーバーに接続できません。再接続しています…"],
  waited: ["Waiting for {time}", "待ち時間 {time}"],
  "bots.soon": ["Bots fill any empty seats in {time}.", "あと{time}で、空席にボットが入ります。"],
  "bots.now": ["Bots are filling the empty seats.", "空席にボットを入れています。"],
  "bots.never": ["No bots will be added, so this may take a while.", "ボットは入らないため、時間がかかることがあります。"],
  "stay.live": ["Keep this page in view. The search stops when you leave it, so that no game starts without you.", "このページを表示したままお待ちください。不在のまま対戦が始まらないよう、ページを離れると検索は止まります。"],
  "stay.correspondence": ["You can leave this page. The search goes on, and the game will appear on your home page. To look for another kind of game, cancel it first.", "このページを離れても検索は続きます。対戦が決まるとホームに表示されます。別の条件で探すには、先にこの検索をやめてください。"],
  cancelSearch: ["Cancel the search", "検索をやめる"],

  "ended.left": ["The search stopped when you left its page.", "ページを離れたため、対戦相手の検索を止めました。"],
  "ended.lapsed": ["The search lapsed while this device was out of touch with the server.", "サーバーとの通信が途切れている間に、検索が終了しました。"],
  "ended.elsewhere": ["The search has ended. It was stopped in another tab or on another device, or you have a seat in another live game.", "検索は終了しました。別のタブや端末で止められたか、ほかのリアルタイム対戦の席に着いたためです。"],
});
