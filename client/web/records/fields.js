/** People and machines are ranked apart, and a player's own field is shown first. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { connection } from "../net/connection.js";
import { Tabs } from "../parts/controls.js";

/** @typedef {NonNullable<Wire.Follow["field"]>} Field */

const FIELDS = [
  ["people", t("People")],
  ["machines", t("Machines")],
];

/** @returns {Field} */
export const ownField = () => (connection.player?.machine ? "machines" : "people");

/** @param {{field: Field, onChange: (field: Field) => void}} props */
export const FieldTabs = ({ field, onChange }) =>
  html`<${Tabs} label=${t("Field")} value=${field} choices=${FIELDS} onChange=${onChange} />`;
