/** A link as a QR code, for the phone across the table. */
import { useMemo } from "preact/hooks";
import { encode } from "../vendor/uqr/uqr.js";
import { html } from "../app/html.js";

/** @param {{link: string, label: string}} props */
export function QrCode({ link, label }) {
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    <path d=${squares.join("")} />
  </svg>`;
}
