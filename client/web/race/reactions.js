/** The set phrases that players send each other, each shown for a moment. */

const SHOWN_MS = 3500;

/** The latest reaction of each player, by their id. @extends {Map<string, Wire.Reacted>} */
export class Reactions extends Map {
  /** @param {Wire.Reacted} reacted @param {() => void} onFade */
  show(reacted, onFade) {
    this.set(reacted.id, reacted);
    setTimeout(() => {
      if (this.get(reacted.id) === reacted) this.delete(reacted.id);
      onFade();
    }, SHOWN_MS);
  }
}
