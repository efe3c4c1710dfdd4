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
    /** The only card that a foundation takes next. */
    takes?: string;
    /** Pieces with one pile are carried together, and reached with Up and Down. */
    pile?: number;
    /** Lies in a pile that is built on: holding it shows what fits. */
    builds?: boolean;
    /** Out of play. Cards that go home together leave one by one. */
    home?: boolean;
    /** Lies exactly under another card. */
    buried?: boolean;
    /** Shows only its top edge. */
    covered?: boolean;
    /** Printed on the piece: how many cards the stock holds. */
    count?: number;
  };

  type Table = {
    pieces: Piece[];
    /** Where a dragged card may be let go, by the end of its move. */
    zones: Record<string, Box>;
    /** More than was offered when a pile is too long to fit and stay readable. */
    height: number;
  };
}
