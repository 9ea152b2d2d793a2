// A sentence for each value of each house rule. The key is `option.value`, or the option alone
// where one sentence serves every number.

import { translator } from "../lib/i18n.js";

/** @type {import("../lib/i18n.js").Messages} */
// prettier-ignore
const SENTENCES = {
  hand_size: ["Each player is dealt {number} cards.", "最初に{number}枚ずつ配ります。"],
  "jokers.0": ["The pack has no Jokers.", "ジョーカーは使いません。"],
  "jokers.1": ["The pack has one Joker.", "ジョーカーを1枚使います。"],
  "jokers.2": ["The pack has two Jokers.", "ジョーカーを2枚使います。"],
  "joker_value.26": ["A Joker counts as 26, and can be called.", "ジョーカーは26と数え、出されたジョーカーであがれます。"],
  "joker_value.0": ["A Joker counts as 0, and cannot be called.", "ジョーカーは0と数え、出されたジョーカーではあがれません。"],
  "joker_penalty.4": ["A Joker makes the next player draw four cards.", "ジョーカーを出すと、次の人は4枚引きます。"],
  "joker_penalty.0": ["A Joker makes nobody draw, and cannot pass on the cards owed for a 2.", "ジョーカーにペナルティはなく、2のペナルティを次へ回すこともできません。"],
  "eight.open": ["An 8 goes on any card, and any card goes on an 8.", "8はどのカードにも出せ、次は何でも出せます。"],
  "eight.suit": ["An 8 must match the table card, and names the next suit.", "8は場札に合うときだけ出せ、次のスートを指定します。"],
  "eight.wild_suit": ["An 8 goes on any card, and names the next suit.", "8はどのカードにも出せ、次のスートを指定します。"],
  skip_rank: ["{ranks} skip the next player.", "{ranks}を出すと、次の人を飛ばします。"],
  "skip_rank.null": ["No card skips a player.", "次の人を飛ばすカードはありません。"],
  reverse_rank: ["{ranks} reverse the direction of play.", "{ranks}を出すと、逆回りになります。"],
  "reverse_rank.null": ["No card reverses the direction of play.", "逆回りにするカードはありません。"],
  "stacking.true": ["If you owe cards, you can add to the debt and pass it on, as with a 2 on a 2.", "2に2を重ねるなどして、ペナルティを上乗せして次の人へ回せます。"],
  "stacking.false": ["If you owe cards, you must draw them and cannot pass them on.", "ペナルティは必ず引きます。次の人へは回せません。"],
  "free_draw.true": ["You may draw even if you could play.", "出せるカードがあっても引けます。"],
  "free_draw.false": ["You must play if you can, though you may always draw cards that you owe.", "出せるときは必ず出します。ただし、ペナルティはいつでも引けます。"],
  "play_after_draw.true": ["You may play after drawing, unless you drew cards that you owed.", "引いた後にカードを出せます。ただし、ペナルティで引いた後は出せません。"],
  "play_after_draw.false": ["You cannot play in the turn in which you draw.", "引いた番にはカードを出せません。"],
  "reach.true": ["You must be in reach to make an ordinary call.", "通常のあがりにはリーチが必要です。"],
  "reach.false": ["There is no reach, so anyone can call without warning.", "リーチはなく、予告なしであがれます。"],
  barred_ranks: ["You cannot make an ordinary call while you hold any {ranks}.", "手札に{ranks}があると、通常のあがりはできません。"],
  "barred_ranks.null": ["No card in your hand stops you from calling.", "持っているとあがれなくなるカードはありません。"],
  "pair_arithmetic.true": ["A hand of two cards makes their sum, difference and product, and their quotient if it is whole.", "手札が2枚なら、和・差・積と、割り切れるときの商であがれます。"],
  "pair_arithmetic.false": ["A hand makes only the sum of its cards.", "あがれるのは、手札の合計と同じ数だけです。"],
  "counter.true": ["If your card is called and the rest of your hand makes it too, you can counter and win double.", "あがられても、残りの手札で同じ数を作れれば、ドボン返しで2倍の点を得られます。"],
  "counter.false": ["A call cannot be countered.", "ドボン返しはありません。"],
  "opening_claim.true": ["If your dealt hand makes the first table card, you can call it (tenhō).", "配られた手札で最初の場札の数を作れれば、あがれます（天和）。"],
  "opening_claim.false": ["Nobody can call the first table card at the deal.", "配られた手札でいきなりあがること（天和）はできません。"],
  "self_draw_win.true": ["You can call the table card just after you draw (a self-draw).", "自分が引いた直後にも、場札であがれます（ツモ）。"],
  "self_draw_win.false": ["You cannot call on your own draw.", "自分が引いた直後にあがること（ツモ）はできません。"],
  hand_limit: ["A hand that reaches {number} cards bursts, and loses the round.", "手札が{number}枚になるとバーストし、そのラウンドは負けです。"],
  "hand_limit.null": ["A hand never bursts, however many cards it holds.", "手札が何枚になってもバーストしません。"],
  "empty_stock.draw": ["When the stock runs out, the round ends without points.", "山札がなくなると、得点なしの流局になります。"],
  "empty_stock.reshuffle": ["When the stock runs out, the played cards are shuffled into a new one, up to ten times a round.", "山札がなくなると、出されたカードを切り直して山札にします（1ラウンド10回まで）。"],
  "last_card.kept": ["You cannot play your last card.", "最後の1枚は出せません。"],
  "last_card.wins": ["Playing your last card wins the round, unless it is called.", "最後の1枚を出し、あがられなければ勝ちです。"],
  "several_claims.all": ["If several players call a card, they all win.", "同じカードで何人も宣言したら、全員があがります。"],
  "several_claims.nearest": ["If several players call a card, only the first of them in playing order wins.", "同じカードで何人も宣言したら、回り順で最初の一人だけがあがります。"],
  rank: ["{number}s", "{number}"],
  "rank.1": ["Aces", "A"],
  "rank.11": ["Jacks", "J"],
  "rank.12": ["Queens", "Q"],
  "rank.13": ["Kings", "K"],
};

export const t = translator(SENTENCES);
