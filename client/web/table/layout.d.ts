/** Where everything on a table lies, in pixels. */
declare namespace Layout {
  type Box = { x: number; y: number; w: number; h: number };

  /** A card, or with no card an empty place. */
  type Piece = Box & {
    id: string;
    card: string | null;
    z: number;
    face: import("./art.js").Face;
    /** What a screen reader says. Only pieces with a label can be reached. */
    label?: string;
    /** The moves that start here begin with one of these. */
    from?: string[];
    /** The moves that end here end with this. */
    to?: string;
    /** Leaves with a partner, so a move that ends here may also be started here. */
    pairs?: boolean;
    /** The only card that a foundation takes next. */
    takes?: string;
    /** Pieces with one pile are carried together, and reached with Up and Down. */
    pile?: number;
    /** The stock, the waste, a cell or a foundation. The cursor stays while cards come and go. */
    place?: string;
    /** Left and Right keep to a row of the table: 0 above the piles, 2 below, and otherwise 1. */
    row?: number;
    /** Cannot be picked up with the cards that lie on it. */
    pinned?: boolean;
    /** Meant to be tapped again and again, so that a double tap counts twice. */
    rapid?: boolean;
    /** Lies in a pile that is built on: holding it shows what fits. */
    builds?: boolean;
    /** Out of play. Cards that go home together leave one by one. */
    home?: boolean;
    /** Lies exactly under another card. */
    buried?: boolean;
    /** Shows only its top edge. */
    covered?: boolean;
    /** Shows only its left edge. */
    fanned?: boolean;
    /** Drawn darker. */
    shaded?: boolean;
    /** No longer named by the view, but not turned over: it keeps the face that it had. */
    seen?: boolean;
    /** Drawn on an empty place: a suit, or one of the signs in `art.js`. */
    sign?: string;
    /** Printed on the piece: how many cards the stock holds. */
    count?: number;
    /** Printed under the piece. */
    caption?: string;
  };

  type Table = {
    pieces: Piece[];
    /** Where a dragged card may be let go, by the end of its move. Otherwise on a piece with that `to`. */
    zones: Record<string, Box>;
    /** Where a card that the view no longer holds flies off to. Otherwise it stays, to be covered. */
    exit?: Box;
    /** More than was offered when a pile is too long to fit and stay readable. */
    height: number;
    spacing?: Spacing[];
    /** The names of the cells, in the order in which they are shown. */
    cells?: string[];
  };

  /** A pile's cards, how many are face down, how much shows of those and of the others,
   * and by how much they are all drawn smaller. */
  type Spacing = { cards: number; backs: number; back: number; step: number; scale: number };
}
