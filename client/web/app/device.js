/** What this device is called in its player's list, such as "Safari on iPhone". */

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

export const DEVICE = [first(BROWSERS) ?? "A browser", first(SYSTEMS)].filter(Boolean).join(" on ");
