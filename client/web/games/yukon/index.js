/** Yukon, in every size: the plainest game of piles, with no stock and no cells. */
import { piles } from "../piles/index.js";
import { lesson } from "./lesson.js";

/** @type {Family<Wire.YukonView>} */
export const family = { ...piles, kind: "yukon", collects: true, lesson };
