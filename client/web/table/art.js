/** The deck, drawn as SVG. Even the ranks are paths, so cards look the same on every device. */

/**
 * "full" has pips and portraits. "strip" is for narrow piles, where only the top edge shows.
 * "tall" is for narrow cards that show whole.
 * @typedef {"full" | "strip" | "tall"} Face
 */

/** @param {number} x @param {number} y @param {number} r */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

/** Filled, in a box of 100 by 100. @type {Record<string, string>} */
const SUIT_PATHS = {
  C: `${ring(50, 25, 22)}${ring(25, 58, 22)}${ring(75, 58, 22)}M40 40h20l-5 24q1 22 12 33H33q11-11 12-33z`,
  D: "M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1z",
  H: "M50 95C28 74 4 56 4 32 4 17 15 7 28 7c10 0 18 6 22 15C54 13 62 7 72 7c13 0 24 10 24 25 0 24-24 42-46 63z",
  S: "M50 2C70 22 94 37 94 58c0 13-9 21-20 21-8 0-15-4-19-10 1 12 5 21 12 28H33c7-7 11-16 12-28-4 6-11 10-19 10C15 79 6 71 6 58 6 37 30 22 50 2z",
};

/** Stroked, 28 high and 20 wide; the ten is 27 wide. @type {Record<string, string>} */
const RANK_PATHS = {
  A: "M0 28 10 0l10 28M3.5 20h13",
  2: "M2 6.5C3 2.5 6 0 10 0c4.5 0 8 3 8 7.5C18 14 9 19 2 28h16.5",
  3: "M3 0h14L9 11c5.5 0 9.5 3 9.5 8.5S14.5 28 10 28c-3.5 0-6.5-1.5-8-4.5",
  4: "M15 28V0L.5 20h19.5",
  5: "M17 0H4.5L3 13c2-1.5 4.5-2.5 7-2.5 5 0 8.5 3.5 8.5 8.5s-3.5 9-8.5 9c-3.5 0-6.5-1.5-8-4",
  6: `M13 0 3 14.7${ring(10, 19.5, 8.5)}`,
  7: "M2 0h16.5L7 28",
  8: ring(10, 6.25, 6.5) + ring(10, 20.5, 7.75),
  9: `M7 28 17 13.3${ring(10, 8.5, 8.5)}`,
  T: "M0 3.5 4 0v28M12.5 9c0-12 14.5-12 14.5 0v10c0 12-14.5 12-14.5 0z",
  J: "M16 0v20c0 5-3 8-7 8-3 0-5.5-2-6.5-5",
  Q: "M0 14C0-4.6 21-4.6 21 14S0 32.6 0 14zM12.5 19.5 22 29",
  K: "M2.5 0v28M18 0 2.5 17M8.5 11.5 19 28",
};

/** The pips of each row, from the top. @type {Record<string, number[]>} */
const PIP_ROWS = {
  2: [1, 1],
  3: [1, 1, 1],
  4: [2, 2],
  5: [2, 1, 2],
  6: [2, 2, 2],
  7: [2, 3, 2],
  8: [3, 2, 3],
  9: [3, 3, 3],
  T: [3, 2, 3, 2],
};

const paint = (/** @type {string} */ ink, /** @type {string} */ d) =>
  `<path class="${ink}" d="${d}"/>`;
const ROBE = paint("suit", "M17 132c0-17 13-27 33-27s33 10 33 27z");
const HEAD = paint("skin", "M36 72h28v17c0 9-6 16-14 16s-14-7-14-16z");
const EYES = paint("ink", ring(44, 85, 1.6) + ring(56, 85, 1.6));

/** @type {Record<string, string>} */
const PORTRAITS = {
  J: [
    paint("gold", "M56 66c1-12 10-19 24-19-1 12-9 20-24 19z"),
    paint("ink", "M32 74h36v17c0 5-3 8-7 8H39c-4 0-7-3-7-8z"),
    ROBE,
    paint("paper", "M35 106l15-4 15 4-7 9-8-6-8 6z"),
    HEAD,
    paint("suit", "M28 74c0-10 10-15 23-15 11 0 19 6 19 15z"),
    paint("gold", "M31 73h38v5H31z"),
    EYES,
    paint("line", "M46 95q4 3 8 0"),
  ].join(""),
  Q: [
    paint("ink", "M31 84c0-24 38-24 38 0 0 9 6 14 6 21s-8 9-25 9-25-2-25-9 6-12 6-21z"),
    ROBE,
    paint("skin", "M44 100h12l5 7q-11 12-22 0z"),
    HEAD,
    paint("ink", "M35 85V70h30v15q-11-2-15-11-4 9-15 11z"),
    paint("gold", `M36 71l-4-15 11 7 7-12 7 12 11-7-4 15q-14-4-28 0z${ring(50, 50, 2.6)}`),
    paint("ink", ring(44, 87, 1.6) + ring(56, 87, 1.6)),
    paint("lips", "M45.5 95.5q4.5-2 9 0-4.5 5-9 0z"),
  ].join(""),
  K: [
    paint("silver", "M31 74h38v20l3 8H28l3-8z"),
    ROBE,
    paint("gold", "M29 110l7-3 4 25h-8zM71 110l-7-3-4 25h8z"),
    HEAD,
    paint("silver", "M35 89q7 6 15 2 8 4 15-2c1 13-5 21-15 26-10-5-16-13-15-26z"),
    paint("gold", "M32 77l-3-24 12 10 9-14 9 14 12-10-3 24z"),
    paint("suit", ring(50, 69, 3)),
    EYES,
    paint("line", "M46 99h8"),
  ].join(""),
};

/** A suit, by its centre. @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size, ink = "suit") {
  const place = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return `<path class="${ink}" transform="${place}" d="${SUIT_PATHS[suit]}"/>`;
}

/** A rank, by its corner. @param {string} rank @param {number} x @param {number} y @param {number} scale */
function index(rank, x, y, scale) {
  const place = `translate(${x} ${y}) scale(${scale})`;
  return `<path class="rank" transform="${place}" d="${RANK_PATHS[rank]}"/>`;
}

/** @param {string} rank @param {string} suit */
function picture(rank, suit) {
  if (rank === "A") return paint("halo", ring(50, 85, 38)) + pip(suit, 50, 85, 50);
  if (rank in PORTRAITS) {
    const panel = `<rect class="wash" x="8" y="41" width="84" height="91" rx="5"/>`;
    return panel + PORTRAITS[rank] + pip(suit, 50, 123.5, 12, "paper");
  }
  const rows = PIP_ROWS[rank];
  const [size, step] = { 2: [30, 42], 3: [21, 28], 4: [19, 22] }[rows.length] ?? [0, 0];
  const across = rows.includes(3) ? 28 : rows.length === 2 ? 38 : 42;
  const centred = (/** @type {number} */ i, /** @type {number} */ of) => i - (of - 1) / 2;
  return rows
    .flatMap((count, row) =>
      Array.from({ length: count }, (_, i) =>
        pip(suit, 50 + centred(i, count) * across, 86 + centred(row, rows.length) * step, size),
      ),
    )
    .join("");
}

/** @param {string} drawing @param {number} height */
const svg = (drawing, height) =>
  `<svg viewBox="0 0 100 ${height}" preserveAspectRatio="none" aria-hidden="true">${drawing}</svg>`;

/** @param {string} card @param {Face} face */
export function faceSvg([rank, suit], face) {
  if (face === "tall") {
    const left = 50 - (rank === "T" ? 27 : 20) * 0.95;
    return svg(index(rank, left, 17, 1.9) + pip(suit, 50, 120, 62), 165);
  }
  // In a fan only the left edge shows, so the suit is repeated there.
  const edge = pip(suit, 21, face === "strip" ? 70 : 52, 26, "suit edge");
  if (face === "strip") {
    const body = rank in PORTRAITS ? `<g transform="translate(0 8)">${PORTRAITS[rank]}</g>` : "";
    const top = index(rank, 10, 9.5, 1.28) + pip(suit, 75, 27, 41);
    return svg(`${top}<g class="body">${body || pip(suit, 50, 96, 66)}</g>${edge}`, 140);
  }
  const top = index(rank, 11, 8.5, 0.78) + pip(suit, 79, 19.5, 25);
  return svg(`${top}<g class="body">${picture(rank, suit)}</g>${edge}`, 140);
}

/** Stroked, on a card of 100 by 140. @type {Record<string, string>} */
const SIGNS = {
  again: "M72 76a23 23 0 1 1-7-23l7 7m1-16v17H56",
  left: "M73 70H27m19-19L27 70l19 19",
  right: "M27 70h46M54 51l19 19-19 19",
};

/** What is drawn on an empty place: a suit, or a sign. @param {string} sign */
export function signSvg(sign) {
  if (sign in SUIT_PATHS) return svg(pip(sign, 50, 70, 50), 140);
  return sign in SIGNS ? svg(paint("sign", SIGNS[sign]), 140) : "";
}
