// Blocking and reporting a player.

import { translator } from "../../lib/i18n.js";
import { t as common } from "../../locales/common.js";

// prettier-ignore
export const t = translator({
  ...common.messages,
  playerPage: ["Statistics and games", "成績と対戦の記録"],

  block: ["Block", "ブロック"],
  "block.note": ["A blocked player cannot invite you, sit at your table or be matched with you, and is not told. Games in play go on.", "ブロックした相手からは招待が届かず、同じテーブルやクイック対戦で一緒になることもありません。相手には通知されません。対戦中のゲームは続きます。"],
  "block.title": ["Block {name}?", "{name}さんをブロックしますか？"],
  "block.text": ["Invitations between you are declined. If you both wait at a table, they lose their seat if you are its host, and otherwise you give up yours.", "お互いの招待は辞退になります。開始前のテーブルに同席している場合、あなたがホストなら相手が、そうでなければあなたが席を外れます。"],
  "block.done": ["{name} is blocked.", "{name}さんをブロックしました。"],
  "block.tooMany": ["You cannot block any more players. Unblock someone first, under Account.", "これ以上ブロックできません。先にアカウントのページで、どなたかのブロックを解除してください。"],
  unblock: ["Unblock", "ブロックを解除"],
  "unblock.short": ["Unblock", "解除"],
  "unblock.named": ["Unblock {name}", "{name}さんのブロックを解除"],
  "unblock.note": ["You have blocked this player, so they cannot invite you, sit at your table or be matched with you.", "ブロック中です。この相手からは招待が届かず、同じテーブルやクイック対戦で一緒になることもありません。"],
  "unblock.done": ["{name} is no longer blocked.", "{name}さんのブロックを解除しました。"],

  blocks: ["Blocking and invitations", "ブロックと招待"],
  "blocks.list": ["Blocked players", "ブロック中のプレイヤー"],
  "blocks.none": ["You have not blocked anyone.", "ブロック中のプレイヤーはいません。"],
  "blocks.add": ["Block a player", "名前でブロック"],
  "blocks.name": ["Username", "ユーザー名"],
  "blocks.unknown": ["No player has that name.", "その名前のプレイヤーは見つかりません。"],
  strangers: ["Refuse invitations from strangers", "知らない人からの招待を断る"],
  "strangers.help": ["Only those who have played a game with you, or share a club with you, can then invite you.", "オンにすると、対戦したことのある人と、同じクラブの人だけがあなたを招待できます。"],

  report: ["Report", "通報"],
  "report.note": ["A report goes to the people who run this server. The player is not told.", "通報はこのサーバーの運営者に届きます。相手には通知されません。"],
  "report.title": ["Report {name}", "{name}さんを通報"],
  "report.reason": ["Reason", "理由"],
  "report.choose": ["Choose a reason", "理由を選んでください"],
  "report.noReason": ["Choose a reason.", "理由を選んでください。"],
  "reason.name": ["An offensive name", "不適切な名前"],
  "reason.harassment": ["Harassment", "嫌がらせ"],
  "reason.cheating": ["Cheating", "不正行為"],
  "reason.stalling": ["Stalling on purpose", "わざと進行を遅らせる"],
  "reason.other": ["Something else", "その他"],
  "report.text": ["What happened (optional)", "詳しい内容（任意）"],
  "report.send": ["Send the report", "通報する"],
  "report.done": ["Thank you. Your report has been sent.", "通報を受け付けました。ご協力ありがとうございます。"],
});
