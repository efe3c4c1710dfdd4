/** Line icons, drawn on a grid of 24. */
import { html } from "../app/html.js";

const PATHS = {
  friend:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18.5 14.8c2 1 3 3 3 5.2",
  bell: "M4.5 17.5c1.5-1.5 1.5-3 1.5-7.5a6 6 0 0 1 12 0c0 4.5 0 6 1.5 7.5zM10 21h4",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  bolt: "M13 2.5 4.5 13.5H11l-1 8 9.5-12H12.5z",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4M10.5 4h3M9 13v2M15 13v2",
  calendar:
    "M6 5h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4M16 3v4M9.5 15.5l2 2 3.5-4",
  card: "M7.5 3h9a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M12 8.5l2.5 3.5-2.5 3.5L9.5 12z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  sliders:
    "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M9 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  undo: "M8.5 14 4 9.5 8.5 5M4 9.5h10.5a5 5 0 0 1 0 10H11",
  redo: "M15.5 14 20 9.5 15.5 5M20 9.5H9.5a5 5 0 0 0 0 10H13",
  restart: "M4.5 4v5h5M4.8 9A8 8 0 1 1 4 12.5",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  collect: "M5 4h14M12 20V9M7 13.5 12 9l5 4.5",
  flag: "M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4.2 4.2 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4.2 4.2 0 0 0 6 6l1-1",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5c.5-3 5-2.5 5 0 0 2-2.5 2-2.5 4M12 17v.01",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8.5 14.5c2 2.5 5 2.5 7 0M9 9.5v.5M15 9.5v.5",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  previous: "M14.5 5.5 8 12l6.5 6.5",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  play: "M7.5 5v14L19 12z",
  pause: "M8.5 5v14M15.5 5v14",
};

/** @param {{name: keyof typeof PATHS}} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/** @param {{icon: keyof typeof PATHS, label: string}} props */
export const IconButton = ({ icon, label, ...rest }) =>
  html`<button class="quiet" aria-label=${label} title=${label} ...${rest}>
    <${Icon} name=${icon} />
  </button>`;
