/** The player's inbox, which the server keeps up to date on every page. */
import { Observable } from "../app/observable.js";
import { connection } from "./connection.js";

class Inbox extends Observable {
  /** Newest first. Null until the server has answered. @type {Wire.InboxItem[] | null} */
  items = null;
  unread = 0;
  /** @type {string | undefined} */
  #owner;

  constructor() {
    super();
    connection.on("online", () => {
      if (this.#owner !== connection.player?.id) this.#take({ items: null, unread: 0 });
      connection.send({ type: "open_inbox" });
    });
    connection.on("inbox", (reply) => this.#take(reply));
  }

  /** @param {Wire.InboxItem[]} items */
  markRead(items) {
    const ids = items.filter((item) => !item.read).map((item) => item.id);
    if (ids.length) connection.send({ type: "mark_read", ids });
  }

  /** @param {{items: Wire.InboxItem[] | null, unread: number}} news */
  #take({ items, unread }) {
    this.#owner = connection.player?.id;
    Object.assign(this, { items, unread });
    this.changed();
  }
}

export const inbox = new Inbox();

/** Whether an item still asks something of the player. @param {Wire.InboxItem} item */
export const isOpen = (item) => !item.read || item.urgent || item.stage === "offered";
