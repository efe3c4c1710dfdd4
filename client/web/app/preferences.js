/** The player's choices on this device. */
import { Observable } from "./observable.js";
import { overhear, recall, remember } from "./storage.js";

const DEFAULTS = {
  theme: "auto",
  language: "auto",
  fourColour: false,
  leftHanded: false,
  reducedMotion: false,
  sound: true,
  clickSelects: false,
  /** Whether safe cards go to the foundations by themselves, in a solo game. */
  autoCollect: false,
  variant: "tripeaks",
  /** The size last chosen in each family. */
  lastSizes: /** @type {Record<string, string>} */ ({}),
  botLevel: /** @type {NonNullable<Wire.AddBot["level"]>} */ ("regular"),
  soloDifficulty: /** @type {Wire.Create["difficulty"]} */ ("any"),
};
const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");

class Preferences extends Observable {
  values = { ...DEFAULTS, ...recall("preferences", {}) };

  get calm() {
    return this.values.reducedMotion || systemCalm.matches;
  }

  /** @param {Partial<typeof DEFAULTS>} values */
  set(values) {
    // Read again, since a page that was asleep may not have heard what another tab chose.
    remember("preferences", { ...recall("preferences", {}), ...values });
    this.load();
  }

  load() {
    this.values = { ...DEFAULTS, ...recall("preferences", {}) };
    this.apply();
    this.changed();
  }

  apply() {
    const page = document.documentElement;
    page.dataset.theme = this.values.theme;
    page.classList.toggle("four-colour", this.values.fourColour);
    page.classList.toggle("calm", this.calm);
  }
}

export const preferences = new Preferences();
overhear("preferences", () => preferences.load());
systemCalm.addEventListener("change", () => preferences.apply());
