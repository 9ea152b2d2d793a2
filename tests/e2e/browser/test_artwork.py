"""The cards and the avatars."""

from tests.support.service import needs

pytestmark = needs("chromium", "npm")


def test_each_card_and_each_bot_has_a_face_of_its_own(visit):
    count_faces = """async () => {
        const { cardFace, RANKS, SUITS } = await import("/static/web/components/game/card.js");
        const { avatar } = await import("/static/web/components/game/avatar.js");
        const { t } = await import("/static/web/locales/game.js");
        const codes = [...SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit)), "X1"];
        const bots = t("botNames").split(" ").map((name) => avatar(name, { bot: true }));
        return [
            codes.map((code) => cardFace(code).innerHTML),
            bots.map((bot) => bot.innerHTML),
            bots.map((bot) => bot.style.backgroundColor),
        ].map((faces) => new Set(faces).size);
    }"""
    assert visit("/#/rules").page.evaluate(count_faces) == [53, 8, 8]
