// What players and bots are called.

import { h } from "../../lib/dom.js";
import { t } from "../../locales/game.js";

/** A generated name is too long to read, and its first digits tell guests apart. @param {{username: string}} player */
export function playerName({ username }) {
  if (/^guest-[0-9a-f]{12}$/.test(username)) return t("guestName", { tag: username.slice(6, 9) });
  return /^deleted-[0-9a-f]+$/.test(username) ? t("deletedName") : username;
}

/** `playerName` as an element that a right-to-left name cannot reorder. @param {{username: string}} player */
export function playerLabel(player) {
  return h("bdi", null, playerName(player));
}

/** @param {Game} game @param {number} seatNumber */
export function seatName(game, seatNumber) {
  const seat = findSeat(game, seatNumber);
  if (game.you?.seat === seatNumber) return t("you");
  if (!seat) return t("seatName", { number: seatNumber + 1 });
  if (seat.player) return playerName(seat.player);
  const name = t("botNames").split(" ")[botIndex(game, seatNumber)];
  const isTaken = game.seats.some(
    ({ player }) => player?.username.toLowerCase() === name.toLowerCase(),
  );
  return isTaken ? `${name} (${t("bot")})` : name;
}

/** `seatName` as an element that a right-to-left name cannot reorder. @param {Game} game @param {number} seatNumber */
export function seatLabel(game, seatNumber) {
  return h("bdi", null, seatName(game, seatNumber));
}

/**
 * The arguments of `avatar` for a seat. A bot has the same face wherever it has the same name.
 * @param {Game} game @param {number} seatNumber @returns {[string, {bot: boolean}]}
 */
export function seatFace(game, seatNumber) {
  const player = findSeat(game, seatNumber)?.player;
  if (player) return [player.id, { bot: player.bot }];
  return [t.messages.botNames[0].split(" ")[botIndex(game, seatNumber)], { bot: true }];
}

/** @param {Game} game @param {number} seatNumber */
function findSeat(game, seatNumber) {
  return game.seats.find(({ seat }) => seat === seatNumber);
}

/** The game's id varies the names, and everyone at the table sees the same ones. @param {Game} game @param {number} seatNumber */
function botIndex(game, seatNumber) {
  return (parseInt(game.id.at(-1) ?? "0", 16) + seatNumber) % 8;
}
