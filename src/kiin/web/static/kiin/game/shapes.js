// What the server sends. The source is presentation/board_view.py.

/**
 * @typedef {"black" | "white"} Side
 * @typedef {{style: string, columns: string[], rows: string[], stars: string[]}} Layout
 * @typedef {{side: Side, move: string}} Played
 * @typedef {{kind: "main" | "byoyomi" | "reserve", length: number, reserves: number}} Stage
 * @typedef {{stages: Stage[], spent: number, running: boolean}} Clock
 * @typedef {{territory: string[], prisoners: number, komi: number, total: number}} Score
 * @typedef {{dead: string[], seki: string[], lead: number, winner: Side | null, black: Score, white: Score}} Count
 * @typedef {{author: string, text: string}} Said
 */

/**
 * @typedef {object} Frame One position, as it is drawn.
 * @property {number} ply
 * @property {Played | null} last
 * @property {Record<string, string>} pieces
 * @property {Record<Side, number>} captures
 * @property {Count | null} [count]
 */

/**
 * @typedef {object} Situation
 * @property {number} seq
 * @property {"playing" | "counting" | "finished"} phase
 * @property {Side} turn
 * @property {string[]} legal
 * @property {Record<Side, string[]>} may
 * @property {Record<Side, Clock | null>} clocks
 * @property {Side[]} accepted
 * @property {boolean} referred
 * @property {Side | null} offer
 * @property {{side: Side, grace: number} | null} absent
 */

/**
 * @typedef {Frame & Situation} View
 * @typedef {{id: number, side: Side | null, isOfficer: boolean, layout: Layout, view: View}} Start
 */

/** @type {Side[]} */
export const SIDES = ["black", "white"];
export const PASS = "pass";
