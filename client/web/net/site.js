/** The site's name and contact, and what its operator has announced. */
import { Observable } from "../app/observable.js";
import { connection } from "./connection.js";

/** @param {string} which */
const meta = (which) => document.querySelector(`meta[${which}]`)?.getAttribute("content");

class Site extends Observable {
  // Until the welcome, these are as the server wrote them into the page.
  name = meta('property="og:site_name"') ?? "";
  contact = meta('name="contact"') ?? "";
  notice = "";
  /** No race begins that would still be running then. */
  stopAt = 0;

  /** @param {Wire.Site} [news] */
  hear(news) {
    if (!news) return;
    this.name = news.name ?? this.name;
    this.contact = news.contact ?? "";
    this.notice = news.notice ?? "";
    this.stopAt = news.stop_at ?? 0;
    this.changed();
  }
}

export const site = new Site();

connection.on("welcome", (welcome) => site.hear(welcome.site));
connection.on("site", (news) => site.hear(news));
