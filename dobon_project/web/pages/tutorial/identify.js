// The API has no tutorial flag, so a tutorial is recognised by its settings in `script.js`.

/** Whether this is the viewer's own tutorial. @param {Game} game */
export const isTutorial = (game) =>
  game.practice &&
  game.players === 2 &&
  game.rounds === 2 &&
  game.turn_seconds === 3600 &&
  game.reaction_seconds === 3600 &&
  !game.rules.opening_claim &&
  game.you?.seat === 0 &&
  Boolean(game.seats[1]?.bot_level);
