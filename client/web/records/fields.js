/** People and machines are ranked apart, and people are shown first. */
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { Tabs } from "../parts/controls.js";

/** @typedef {NonNullable<Wire.Follow["field"]>} Field */

const FIELDS = [
  ["people", t("People")],
  ["machines", t("Machines")],
];

/** @param {{field: Field, onChange: (field: Field) => void}} props */
export const FieldTabs = ({ field, onChange }) =>
  html`<${Tabs} label=${t("Field")} value=${field} choices=${FIELDS} onChange=${onChange} />`;
