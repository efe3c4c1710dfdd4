/** All that the page knows about one family of games. Its `index.js` exports it as `family`. */
interface Family<View extends Wire.View = any> {
  /** The kind of view that it reads. Several families may read the same kind. */
  kind: View["kind"];
  /** Applies a change that the server sent. */
  changed(view: View, change: Wire.Change): View;

  /** The forecast, which shows a move at once; the server's answer always wins. A card that the
   * move uncovers stays face down. With no forecast, the board waits for the answer. */
  viewAfter(view: View, move: string, fits: Wire.Fits): View | undefined;
  /** The moves to offer on a forecast view. */
  likelyMoves(view: View, fits: Wire.Fits): string[];
  /** Whether a draw would pass a card that the forecast has turned but cannot show yet. */
  drawsBlind?(view: View): boolean;

  /** Every card and empty place, with the ends of the moves that start and stop there.
   * Only a table that can be played on knows what fits. `before` is the last layout at this size. */
  layout(
    view: View,
    width: number,
    height: number,
    fits?: Wire.Fits,
    before?: Layout.Table,
  ): Layout.Table;
  /** Which of a piece's legal moves a tap means. */
  bestMove(piece: Layout.Piece, view: View, legal: string[], fits: Wire.Fits): string | undefined;
  /** Why a piece that seems to have a move has none, where a player might wonder. */
  whyNot?(piece: Layout.Piece, view: View, fits: Wire.Fits): string | undefined;
  /** The card that a move picks up, if it is face up. */
  movedCard(view: View, move: string): string | null;
  /** Whether a card can be picked, and then its place or its partner. */
  picks?: boolean;
  /** Whether naming a rank plays the card, where there is only one. */
  playsByRank?: boolean;
  /** Keys that send the card under the cursor somewhere, with the end of that move. */
  sendKeys?: Record<string, string>;
  /** The order of the cells that makes the next card land in `target`, or else in the first empty one. */
  cellsFor?(view: View, shown?: string[], target?: Layout.Piece): string[];
  /** Whether there is a Collect button, and a right click sends cards home. */
  collects?: boolean;
  /** CSS variables for the arena and the gallery. */
  style?: Record<string, string>;

  /** How many cards are out of play. A move that raises it sounds a note. */
  cardsHome(view: View): number;
  /** Rises and falls as the server's progress does, where more than `cardsHome` counts. */
  progress?(view: View): number;
  /** The length of the chain of plays, after one view has become another. */
  chainAfter?(chain: number, before: View, after: View): number;
  /** A rival's board without its cards, in a picture 100 wide and 46 high. */
  shape(numbers: number[]): { bright: Layout.Box[]; dim: Layout.Box[]; dimOpacity: number };

  /** A move as it is spoken, given the view before it. */
  moveName(view: View, move: string): string;
  /** The cards that turned face up. */
  turnedUp(before: View, after: View): string[];
  /** Anything else to say after a move. */
  remark?(after: View, move: string, before: View): string;
  lesson: Lesson;
  /** The rows of an analysis that only this family has. */
  Findings?: import("preact").ComponentType<FindingsProps>;
}

type Lesson = {
  /** A picture is written as `table/picture.js` says. */
  steps: [picture: string, heading: string, text: string][];
  tips: string[];
  keys: [keys: string, action: string][];
  /** A sentence about a size, by the game's name. A size needs none. */
  sizes?: Record<string, string>;
};

type FindingsProps = {
  analysis: Wire.Analysed;
  goal: number;
  /** Draws a move's number, as a link to the board before it. */
  link: (n: number) => unknown;
};
