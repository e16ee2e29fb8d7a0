// What the server sends (see presentation/board_view.py and frames.py), and what a family of games supplies.
/** @import {Board} from "./board.js" */

/**
 * @typedef {"black" | "white"} Side
 * @typedef {{style: string, columns: string[], rows: string[], stars: string[]}} Layout
 * @typedef {{side: Side, move: string, text: string, isNoted?: boolean, note?: string}} Played
 * @typedef {{kind: "main" | "byoyomi" | "reserve", length: number, reserves: number}} Stage
 * @typedef {{stages: Stage[], spent: number, running: boolean}} Clock
 * @typedef {{territory: string[], prisoners: number, komi: number, total: number}} Score
 * @typedef {{dead: string[], seki: string[], open_borders: string[], weak_points: string[], lead: number, winner: Side | null, black: Score, white: Score}} Count
 * @typedef {{points: number, points_needed: number, pieces: number | null, pieces_needed: number | null, goal: string | null}} Race
 * @typedef {{author: string, text: string}} Said
 */

/**
 * @typedef {object} Frame One position, as it is drawn.
 * @property {number} ply
 * @property {Side} turn
 * @property {Played | null} last
 * @property {Record<string, string>} pieces
 * @property {Record<Side, Record<string, number>>} captures
 * @property {Count | null} [count]
 * @property {string | null} [check] where a king is in check
 * @property {Partial<Record<Side, Race>>} [races]
 * @property {number} [number] the moves so far, without the steps of a set-up
 * @property {string[]} [barred] the captures of a lion that a rule forbids
 * @property {Record<string, string> | null} [warning] in each language
 * @property {{stage: string, left: number} | null} [setUp]
 * @property {string | null} [ending] how a move that is only tried would end the game
 */

/**
 * @typedef {object} Situation
 * @property {number} seq
 * @property {"playing" | "counting" | "finished"} phase
 * @property {Record<Side, string[]>} may
 * @property {Record<Side, Clock | null>} clocks
 * @property {"awaited" | "blank" | "proposed" | "chosen"} marking
 * @property {Side[]} accepted
 * @property {boolean} referred
 * @property {Side | null} offer
 * @property {{side: Side, grace: number} | null} absent
 */

/**
 * @typedef {Frame & {legal: string[], takes?: Record<string, string[]>}} OpenFrame
 * @typedef {OpenFrame & Situation} View
 * @typedef {{id: number, side: Side | null, isOfficer: boolean, isTimed: boolean, layout: Layout, view: View}} Start
 * @typedef {{x: number, y: number}} Place
 * @typedef {[point: string | null | undefined, outline: string, style: string]} Mark
 * @typedef {Place & {point: string, kind: string, count: number, label: SVGElement[]}} Held
 */

/**
 * @typedef {object} Look How a family's board and pieces are drawn.
 * @property {string} defs
 * @property {number} reach how far from a point a press may land
 * @property {(kind: string, isFlipped: boolean) => string} symbol
 * @property {(seen: Layout, board: Board) => {box: number[], parts: SVGElement[]}} ground
 * @property {(frame: Frame, board: Board) => Held[]} [hands]
 */

/**
 * @typedef {object} Voice How a family's board is put into words that a speech engine can read.
 * @property {(point: string) => string} point
 * @property {(kind: string) => Side} ownerOf
 * @property {(kind: string, count: number) => string} piece with its owner
 * @property {(played: Played) => string} move with its side
 * @property {(kinds: string[]) => string} taken a sentence on what a move has captured
 */

/**
 * @typedef {object} Family How a family of games is shown and handled.
 * @property {Look} look
 * @property {Voice} voice
 * @property {boolean} drawsChoice whether a move that awaits confirming is drawn as if made
 * @property {(frame: OpenFrame, move: string) => Pick<Frame, "pieces" | "captures">} sketch a move, until the server answers
 * @property {(frame: Frame, move: string) => string} name likewise
 * @property {(played: Played) => string | Node} label
 * @property {(frame: Frame, hasArrived: boolean) => Record<string, unknown>} draw adds the family's own parts, and
 *   answers their flags. `hasArrived` says that a move which the member did not make has just led here.
 * @property {(point: string | null, isByKeys: boolean) => void} aim
 * @property {(point: string, isByFinger: boolean) => void} press
 * @property {(point: string) => void} [lift] a mouse has begun to drag from this point
 * @property {() => void} [letGo] puts back a piece that has been picked up
 * @property {(point: string) => void} [inspect] a press on a board that takes no moves just now
 * @property {() => boolean} [isMarking] whether the board takes presses that are not moves
 * @property {(name: string) => boolean} [act] answers whether the button was the family's own
 */

/** @type {Side[]} */
export const SIDES = ["black", "white"];
export const PASS = "pass";
