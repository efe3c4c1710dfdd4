/** A player's name: bots, ghosts and machines are labelled, and namesakes are told apart. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";

const DELETED = "Deleted player";
/** @type {Record<string, string>} */
const BOTS = { beginner: t("Beginner bot"), regular: t("Regular bot"), expert: t("Expert bot") };
/** Cyrillic and Greek letters, and signs, that pass for the Latin letter in the same place. */
const TWINS = "АВЕКМНОРСТХЅІЈаеорсухѕіјΑΒΕΖΗΙΚΜΝΟΡΤΥΧονI|";
const LATIN = "ABEKMHOPCTXSlJaeopcyxsijABEZHlKMNOPTYXovll";
/** @type {Map<string, string>} */
const looks = new Map();

/** Equal for names that a reader cannot tell apart. @param {string} name */
export function lookOf(name) {
  if (!looks.has(name)) {
    const seen = name.normalize("NFKD").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
    const letters = [...seen.trim().replace(/\s+/g, " ")];
    looks.set(name, letters.map((letter) => LATIN[TWINS.indexOf(letter)] ?? letter).join(""));
  }
  return looks.get(name);
}

/** @param {Wire.Someone} player */
export const tagOf = (player) => `#${player.id.replace(/^(bot|ghost)-/, "").slice(0, 4)}`;

/** @param {Wire.Someone} player */
const labelOf = (player) => (player.bot ? t("bot") : player.ghost ? t("ghost") : "");

/** The names that the server gives are put into the reader's language. @param {Wire.Someone} player */
export const nameOf = ({ name, bot }) =>
  (bot && BOTS[bot]) || (name === DELETED ? t("Deleted player") : name);

/** @param {Wire.Someone} player */
export const spokenName = (player) =>
  player.ghost ? t("{name}’s ghost", { name: nameOf(player) }) : nameOf(player);

/** @param {{player: Wire.Someone, among?: Wire.Someone[], linked?: boolean}} props */
export function Name({ player, among = [], linked }) {
  const label = labelOf(player);
  const look = lookOf(player.name);
  const namesake = among.some(
    (other) => lookOf(other.name) === look && other.id !== player.id && labelOf(other) === label,
  );
  const name = html`<bdi>${nameOf(player)}</bdi>`;
  return html`<span class="name">
    ${linked && !label && player.name !== DELETED ? html`<a href="/player/${player.id}">${name}</a>` : name}
    ${namesake && html`<small class="tag">${tagOf(player)}</small>`}
    ${label && html`<small class="label">${label}</small>`}
    ${player.machine && !player.bot && html`<small class="label">${t("machine")}</small>`}
  </span>`;
}

/** @param {{players: Wire.Someone[], among?: Wire.Someone[]}} props */
export const Names = ({ players, among = players }) =>
  html`<span class="names">
    ${players.map((player) => html`<${Name} player=${player} among=${among} />`)}
  </span>`;
