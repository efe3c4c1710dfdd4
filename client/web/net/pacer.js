/** Sends frames in order, never faster than the server allows. */

// The network bunches frames together, so stay clear of the limit.
const MARGIN = 0.75;

export class Pacer {
  /** @type {string[]} */
  #waiting = [];
  #timer = 0;
  #filled = performance.now();

  /** @param {WebSocket} socket @param {number} perSecond @param {number} burst */
  constructor(socket, perSecond, burst) {
    this.socket = socket;
    this.perMs = (perSecond * MARGIN) / 1000;
    this.burst = Math.max(1, burst * MARGIN);
    this.allowance = this.burst - 1; // the hello has been sent
  }

  /** @param {string} frame */
  send(frame) {
    this.#waiting.push(frame);
    this.#flush();
  }

  #flush() {
    clearTimeout(this.#timer);
    if (this.socket.readyState !== WebSocket.OPEN) return;
    const now = performance.now();
    this.allowance = Math.min(this.burst, this.allowance + (now - this.#filled) * this.perMs);
    this.#filled = now;
    for (const frame of this.#waiting.splice(0, Math.floor(this.allowance))) {
      this.socket.send(frame);
      this.allowance -= 1;
    }
    if (this.#waiting.length) {
      this.#timer = setTimeout(() => this.#flush(), (1 - this.allowance) / this.perMs);
    }
  }
}
