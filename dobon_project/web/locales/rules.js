// The rules as a player reads them. docs/rules.md has every corner case.

import { translator } from "../lib/i18n.js";
import { t as game } from "./game.js";

// prettier-ignore
export const t = translator({
  ...game.messages,
  title: ["How to play", "遊び方"],
  subtitle: ["The standard rules. A table may have house rules of its own.", "標準のルールです。テーブルごとにローカルルールを決めることもできます。"],
  chooseGame: ["Game", "ゲーム"],
  startTutorial: ["Learn by playing", "遊びながら覚える"],
  tableCard: ["Table card", "場札"],
  playable: ["You may play", "出せるカード"],

  aim: ["The aim", "目的"],
  "aim.dobon": ["Players take turns to shed cards, but emptying your hand is not the aim. You win a round by calling “Dobon!” when someone plays a card whose number your hand makes.", "順番にカードを出していきますが、手札をなくすゲームではありません。自分の手札で作れる数のカードを誰かが出したら、「ドボン！」と宣言してあがります。"],
  "aim.den": ["Players take turns to shed cards, but emptying your hand is not the aim. You win a round by calling “Den!” when your hand adds up to the table card.", "順番にカードを出していきますが、手札をなくすゲームではありません。手札の合計が場札の数と同じになったら、「でん！」と宣言してあがります。"],
  "aim.game": ["Whoever has the most points after the last round wins the game.", "最後のラウンドが終わったとき、得点がいちばん多い人の優勝です。"],

  deal: ["The cards", "カードと配り方"],
  "deal.text": ["Two to eight play, with 52 cards and two Jokers. Each gets four cards. One more is turned up as the table card, and the rest is the stock.", "2〜8人で、52枚とジョーカー2枚を使います。4枚ずつ配り、次の1枚を表にして場札とします。残りが山札です。"],
  "deal.values": ["Each card counts as a number. Whoever lost the last round starts, and the turned-up card has no special effect on them.", "カードはそれぞれ数として数えます。前のラウンドで負けた人から始めます。最初の場札に特殊効果はありません。"],

  turn: ["Your turn", "自分の番"],
  "turn.dobon": ["Play a card of the table card’s suit or rank, an 8 or a Joker. Or draw one card, even if you could play, and then play or pass.", "場札と同じスートか同じ数字のカード、8、ジョーカーのどれかを1枚出します。出せるときでも、代わりに1枚引いてかまいません。引いた後は、1枚出すかパスします。"],
  "turn.den": ["Play a card of the table card’s suit or rank, or a Joker. You must play if you can. If you cannot, draw one card, and play nothing that turn.", "場札と同じスートか同じ数字のカード、またはジョーカーを1枚出します。出せるときは必ず出します。出せないときは1枚引き、その番には出せません。"],
  "turn.lastCard": ["You can never play your last card.", "最後の1枚は出せません。"],

  special: ["Special cards", "特殊カード"],
  "special.text": ["A card takes effect only if nobody calls it.", "効果が働くのは、誰もそのカードであがらなかったときだけです。"],
  "dobon.2": ["The next player draws two and misses a turn, or adds a 2 or a Joker and passes the whole debt on.", "次の人は2枚引いて番を終えます。2かジョーカーを重ねれば、上乗せして次へ回せます。"],
  "dobon.joker": ["The next player draws four and misses a turn, or passes the debt on with another Joker. Once it is drawn, any card may follow.", "次の人は4枚引いて番を終えます。ジョーカーを重ねれば次へ回せます。引かれた後は、何でも出せます。"],
  "dobon.3": ["The next player is skipped.", "次の人を飛ばします。"],
  "dobon.9": ["Play changes direction.", "逆回りになります。"],
  "dobon.8": ["It goes on any card, and any card may follow. It does not cancel a debt.", "どのカードにも出せ、次は何でも出せます。ただし、2やジョーカーのペナルティからは逃げられません。"],
  "den.2": ["The next player draws two instead of playing, and cannot pass them on.", "次の人は出さずに2枚引きます。次へは回せません。"],
  "den.8": ["It must match like any other card, and you name the next suit. Another 8 may also follow.", "場札に合うときだけ出せ、次のスートを指定します。8を続けて出すこともできます。"],
  "den.joker": ["It goes on any card unless you owe two, and any card may follow. Nobody can call it.", "2のペナルティを受けていなければいつでも出せ、次は何でも出せます。ジョーカーではあがれません。"],

  waits: ["Waits", "待ち"],
  "waits.dobon": ["A wait is a number that your hand could call. Any hand makes its sum. A hand of exactly two cards also makes their difference, their product, and their quotient if it is whole.", "手札であがれる数を「待ち」といいます。基本は手札の合計です。ちょうど2枚のときは、差・積・割り切れる商も待ちになります。"],
  "waits.limits": ["Only 1 to 13, and 26 for a Joker, can be called. A 3 or a 9 in your hand blocks an ordinary call.", "あがれる数は1〜13と、ジョーカーの26だけです。手札に3か9があると、通常のあがりはできません。"],
  "waits.den": ["Your wait is the number that you could call: the sum of your hand, if that is 1 to 13. Den has no reach, so you need not announce it.", "手札であがれる数を「待ち」といいます。手札の合計が1〜13なら、それが待ちです。でんにリーチはなく、前もって宣言する必要はありません。"],
  waitsOn: ["Waits on {numbers}", "待ちは {numbers}"],
  noWait: ["No wait", "待ちなし"],
  tooHigh: ["{sum} is too high", "{sum} は大きすぎます"],
  barred: ["It holds a 3", "3を持っています"],

  "reach.text": ["Reach tells the others that you have a wait, but not which. You must already be in reach when a card is played to make an ordinary call on it.", "リーチは、待ちがあることを全員に知らせる宣言です。待ちの数は明かしません。通常のあがりには、カードが出る前からリーチしている必要があります。"],
  "reach.lapses": ["It is declared for you, unless you turn that off in the table’s menu. It costs nothing, and you go on playing and drawing. It lapses, for all to see, when you have no ordinary wait left.", "テーブルのメニューで切り替えないかぎり、自動で宣言されます。点はかからず、リーチ後も出したり引いたりできます。通常の待ちがなくなると解除され、それも全員に伝わります。"],

  calls: ["Calling", "あがり方"],
  "calls.pause": ["After a card is played, the game pauses for everyone who might call it. You are asked even when you cannot, so the pause gives nothing away. Speed does not matter: everyone who calls in time wins.", "カードが出ると、あがる可能性のある人の宣言を少し待ちます。手札が読まれないよう、あがれないときも尋ねられます。早い者勝ちではなく、時間内に宣言した全員があがりです。"],
  "calls.asked": ["For an ordinary card, only players in reach are asked. For a Joker or the turned-up card, reach does not matter.", "ふつうのカードで尋ねられるのは、リーチしている人だけです。ジョーカーと最初の場札では、リーチしていなくても尋ねられます。"],
  "calls.dobon": ["You are in reach, and someone else plays one of your waits.", "リーチ中に、ほかの人が待ちの数のカードを出したとき。"],
  "calls.counter": ["Your card is called, but the cards you have left make it too, so you win instead. You need no reach, and 3s and 9s do not matter. It cannot be countered again.", "ドボンされたカードの数を、自分の残りの手札でも作れれば逆転勝ちです。リーチは不要で、3や9があってもかまいません。さらに返すことはできません。"],
  onJoker: ["On a Joker", "ジョーカーへのドボン"],
  "calls.joker": ["A hand that adds up to 26 calls a Joker without reach, even with a 3 or a 9. This wait does not put you in reach.", "合計が26の手札は、リーチなしで、3や9があってもジョーカーであがれます。この待ちではリーチになりません。"],
  "calls.tenho": ["The hand you are dealt makes the turned-up card. You need no reach, but a 3 or a 9 blocks it, and there is no counter.", "配られた手札で最初の場札の数を作れるとき。リーチは不要ですが、3か9があるとあがれません。ドボン返しはありません。"],
  "calls.den": ["Someone else plays the card that your hand adds up to.", "手札の合計と同じ数のカードを、ほかの人が出したとき。"],
  "calls.selfDraw": ["You draw, and your hand now adds up to the table card.", "カードを引いた直後に、手札の合計が場札の数と同じになったとき。"],

  scoring: ["Scoring", "得点"],
  "scoring.text": ["A call is worth the card’s number × the cards in the caller’s hand. The player of that card pays it to each caller.", "あがりの点は「カードの数 × あがった人の手札の枚数」です。そのカードを出した人が、あがった人それぞれに払います。"],
  "scoring.example": ["12 × 3 cards = 36 points", "12 × 3枚 = 36点"],
  "scoring.counter": ["Each caller pays you double what their call was worth.", "ドボンした人それぞれが、自分のあがりの点の2倍を払います。"],
  "scoring.tenho": ["Those who did not call share the cost equally, rounded up.", "あがらなかった人で等分して払います。端数は切り上げです。"],
  "scoring.selfDraw": ["The player of the table card pays. If it is your own card or the turned-up one, the others share the cost equally, rounded up.", "場札を出した人が払います。自分が出したカードか最初の場札なら、ほかの全員で等分します。端数は切り上げです。"],
  "scoring.burst": ["If your hand reaches ten cards, the round ends and you pay everyone 10.", "手札が10枚になったらラウンド終了で、ほかの全員に10点ずつ払います。"],
  "exhausted.dobon": ["When its last card is drawn, the round ends and nobody pays, unless that card bursts a hand.", "山札の最後の1枚が引かれたら、得点なしで終わります。その1枚でバーストしたときは、バーストが優先です。"],
  "exhausted.den": ["Whoever draws its last card may still call. If they do not, the round ends and nobody pays.", "山札の最後の1枚を引いた人は、まだあがれます。あがらなければ、得点なしで終わります。"],
});
