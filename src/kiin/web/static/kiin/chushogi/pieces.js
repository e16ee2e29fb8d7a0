// What the server says of each kind of piece, by its name in USI.
import { one } from "../dom.js";

/**
 * @typedef {[down: number, right: number][]} Offsets
 * @typedef {[leaps: Offsets, slides: Offsets, lionLines: Offsets]} Gait
 * @typedef {{face: string, name: string, spoken: string, moves: string, promotion: string, gait: Gait}} Guide
 */

/** @type {Record<string, Guide>} */
export const GUIDES = JSON.parse(one("#guides", HTMLScriptElement).text);

/** @param {string} piece */
export const guideOf = (piece) => GUIDES[piece.toUpperCase()];
