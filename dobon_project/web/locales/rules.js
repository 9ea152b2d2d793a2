// The text of the rules page, as headings with bullet points. docs/rules.md has every corner case.

/** @type {Record<string, [string, string[]][]>} */
export default {
  en: [
    [
      "The idea",
      [
        "Take turns playing a card of the table card’s suit or rank. You never play your last card.",
        "You win by calling a card whose number your hand makes. A is 1, J 11, Q 12 and K 13.",
        "A call is worth the card’s number × the cards in your hand, paid by whoever played it.",
        "After a card, play pauses for calls. You are asked even if you cannot call, so that the pause tells nobody anything.",
      ],
    ],
    [
      "Dobon: your turn",
      [
        "Play a card, or draw one and then play or pass. An 8 or a Joker goes on anything, and anything goes on an 8.",
        "A 3 skips the next player, and a 9 turns play round.",
        "A 2 makes the next player owe two cards, and a Joker four. They can pass the debt on: a 2 or a Joker on a 2, or a Joker on a Joker.",
        "A tenth card bursts your hand, and you pay everyone 10. If the stock runs out, nobody scores.",
      ],
    ],
    [
      "Dobon: calling",
      [
        "A hand makes its sum. Two cards also make their difference, product and whole quotient. A Joker is 26.",
        "To call, you must already be in reach, and hold no 3 and no 9. Reach is declared for you unless you turn that off.",
        "A hand that adds up to 26 calls a Joker without reach, whatever it holds.",
        "Counter: if you are called and the cards you have left make that number too, you win double instead.",
        "Tenhō: your dealt hand may call the turned-up card. The others share the payment.",
      ],
    ],
    [
      "Den",
      [
        "You must play if you can. If not, draw one card, and play nothing.",
        "A 2 makes the next player draw two. An 8 must match, and names the next suit. A Joker goes on anything and counts 0.",
        "Call Den when your hand adds up to the table card: as someone else plays it, or right after you draw.",
        "There is no reach, counter or burst.",
      ],
    ],
  ],
  ja: [
    [
      "基本",
      [
        "順番に、場札と同じスートか同じ数字のカードを出します。最後の 1 枚は出せません。",
        "手札で作れる数のカードが出たら、あがりを宣言して勝ちです。A は 1、J は 11、Q は 12、K は 13 です。",
        "得点は「カードの数 × 手札の枚数」で、そのカードを出した人が払います。",
        "カードが出ると、宣言を少し待ちます。待ち時間から手札が読まれないよう、あがれないときも尋ねられます。",
      ],
    ],
    [
      "ドボン：自分の番",
      [
        "1 枚出すか、1 枚引いてから出すかパスします。8 とジョーカーはいつでも出せ、8 の次は何でも出せます。",
        "3 は次の人を飛ばし、9 は逆回りにします。",
        "2 は次の人に 2 枚、ジョーカーは 4 枚引かせます。2 には 2 かジョーカーを、ジョーカーにはジョーカーを重ねて、罰を回せます。",
        "手札が 10 枚になるとバーストで、全員に 10 点ずつ払います。山札がなくなると流局です。",
      ],
    ],
    [
      "ドボン：あがり",
      [
        "手札の合計を使います。2 枚なら差・積・割り切れる商も使えます。ジョーカーは 26 です。",
        "あがるには、先にリーチしていて、手札に 3 も 9 もないことが必要です。リーチは、設定を変えないかぎり自動です。",
        "合計が 26 の手札は、リーチなしで、3 や 9 があってもジョーカーであがれます。",
        "ドボン返し：あがられたとき、残りの手札でもその数を作れれば、逆に 2 倍の得点をもらえます。",
        "天和：配られた手札で最初の場札にあがれます。ほかの全員で等分して払います。",
      ],
    ],
    [
      "でん",
      [
        "出せるときは必ず出します。出せないときは 1 枚引き、その番には出せません。",
        "2 は次の人に 2 枚引かせます。8 は場札に合うときだけ出せ、次のスートを指定します。ジョーカーはいつでも出せ、0 と数えます。",
        "手札の合計が場札の数と同じなら、ほかの人が出したときか、自分が引いた直後に「でん」であがれます。",
        "リーチ、返し、バーストはありません。",
      ],
    ],
  ],
};
