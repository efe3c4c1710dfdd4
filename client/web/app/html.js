/** The template tag that every component is written in. */
import htm from "htm";
import { h } from "preact";

export const html = htm.bind(h);
