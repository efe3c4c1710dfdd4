/** What this device is called in its player's list, such as "Safari on iPhone". */
import { t } from "./language.js";

// Each browser also names those that it imitates, so the order matters.
const BROWSERS = {
  Edg: "Edge",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  CriOS: "Chrome",
  Chrome: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  CrOS: "ChromeOS",
  Mac: "Mac",
  Windows: "Windows",
  Linux: "Linux",
};

/** @param {Record<string, string>} names */
const first = (names) =>
  Object.entries(names).find(([sign]) => navigator.userAgent.includes(sign))?.[1];

const [browser, system] = [first(BROWSERS) ?? t("A browser"), first(SYSTEMS)];

export const DEVICE = system ? t("{browser} on {system}", { browser, system }) : browser;
