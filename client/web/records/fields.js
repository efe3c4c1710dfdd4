/** People and machines are ranked apart, and people are shown first. */
import { html } from "../app/html.js";
import { Tabs, choicesOf } from "../parts/controls.js";

/** @typedef {NonNullable<Wire.Follow["field"]>} Field */

/** @param {{field: Field, onChange: (field: Field) => void}} props */
export const FieldTabs = ({ field, onChange }) =>
  html`<${Tabs} label="Field" value=${field} choices=${choicesOf("people", "machines")} onChange=${onChange} />`;
