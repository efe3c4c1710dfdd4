/** The choices of how the table looks and plays, for Settings and for the table itself. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { preferences } from "../app/preferences.js";
import { Select, Switch } from "./controls.js";

const THEMES = [
  ["auto", t("Auto##follow the device")],
  ["light", t("Light")],
  ["dark", t("Dark")],
];

/** The props that tie a control to a preference. @param {keyof typeof preferences.values} name */
export const bound = (name) => ({
  value: preferences.values[name],
  onChange: (/** @type {unknown} */ value) => preferences.set({ [name]: value }),
});

export function TableSettings() {
  useObserved(preferences);
  return html`<${Select} label=${t("Theme")} choices=${THEMES} ...${bound("theme")} />
    <${Switch} label=${t("A click picks a card up")} note=${t("Then click its place, or double-click to play it")} ...${bound("clickSelects")} />
    <${Switch} label=${t("Safe cards go up by themselves")} note=${t("Only in solo games")} ...${bound("autoCollect")} />
    <${Switch} label=${t("Four-colour deck")} note=${t("Green clubs, orange diamonds")} ...${bound("fourColour")} />
    <${Switch} label=${t("Left-handed table")} note=${t("The stock and the cells change sides")} ...${bound("leftHanded")} />
    <${Switch} label=${t("Sounds")} ...${bound("sound")} />
    <${Switch} label=${t("Reduce motion")} note=${t("Always on if your device asks for it")} ...${bound("reducedMotion")} />`;
}
