/** Passing messages: toasts for the eye, and announcements for a screen reader. */
import { Observable } from "./observable.js";

const TOAST_MS = 4500;

class Notices extends Observable {
  toast = "";
  announcement = "";
  #timer = 0;

  /** @param {string} text */
  show(text) {
    this.toast = text;
    clearTimeout(this.#timer);
    if (text) this.#timer = setTimeout(() => this.show(""), TOAST_MS);
    this.changed();
  }

  /** @param {string} text */
  announce(text) {
    this.announcement = text;
    this.changed();
  }
}

export const notices = new Notices();
