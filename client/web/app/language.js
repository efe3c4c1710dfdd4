/**
 * The reader's language. A message is written in English where it is used, and a catalogue gives
 * it in another language. docs/contributing/extending.md has the rules.
 */
import { preferences } from "./preferences.js";

/** Each in its own words. @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  de: "Deutsch",
  fr: "Français",
  pt: "Português",
  ja: "日本語",
};

const asked = [preferences.values.language, ...navigator.languages];
const found = asked.find((tag) => tag.split("-")[0] in LANGUAGES) ?? "en";
const english = found.startsWith("en");

/** For `Intl`: the language of the page, with the reader's region. */
export let locale = english ? "en-GB" : found;
/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};

/** Call this before importing any module that has a message. Offline, the page stays English. */
export async function loadLanguage() {
  if (english) return;
  try {
    const url = new URL(`../languages/${found.split("-")[0]}.json`, import.meta.url);
    catalogue = await (await fetch(url)).json();
    document.documentElement.lang = found;
  } catch {
    locale = "en-GB";
  }
}

/** @typedef {Record<string, string | number>} Values */

/** @param {string} message @param {Values} [values] for its {names} */
export const t = (message, values) => parts(message, values).join("");

/** For values that are links or other markup.
 * @template T @param {string} message @param {Record<string, T | string | number>} [values] */
export function parts(message, values = {}) {
  const text = catalogue[message];
  return filled(typeof text === "string" ? text : message.split("##")[0], values);
}

/** Puts what the server said into the reader's language, where the catalogue has it.
 * @template {{message: string, reason?: string | null, params?: Values | null}} T @param {T} said */
export function worded(said) {
  const text = catalogue[said.params ? (said.reason ?? "") : said.message];
  if (typeof text !== "string") return said;
  const values = Object.entries(said.params ?? {}).map(([name, value]) => [
    name,
    typeof value === "number" ? number(value) : value,
  ]);
  return { ...said, message: filled(text, Object.fromEntries(values)).join("") };
}

/** @param {number} count @param {string} one @param {string} other @param {Values} [values] */
export function plural(count, one, other, values) {
  const text = form(catalogue[other] ?? { one, other }, count, "cardinal");
  return filled(text, { ...values, count: number(count) }).join("");
}

/** @param {number} place */
export function ordinal(place) {
  const forms = { one: "{place}st", two: "{place}nd", few: "{place}rd", other: "{place}th" };
  return form(catalogue["{place}th"] ?? forms, place, "ordinal").replace("{place}", number(place));
}

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const number = (value, options) => value.toLocaleString(locale, options);

/** "Ann, Bo and Cy". @param {string[]} items */
export const list = (items) => new Intl.ListFormat(locale).format(items);

/** @param {string | Record<string, string>} forms @param {number} count @param {Intl.PluralRuleType} type */
function form(forms, count, type) {
  if (typeof forms === "string") return forms;
  return forms[new Intl.PluralRules(locale, { type }).select(count)] ?? forms.other;
}

/** @template T @param {string} text @param {Record<string, T>} values */
const filled = (text, values) =>
  text.split(/\{(\w+)\}/).map((part, i) => (i % 2 ? values[part] : part));
