/** @import {Held, Layout, Look, Side} from "../game/shapes.js" */
/** @import {Board} from "../game/board.js" */
import { SIDES } from "../game/shapes.js";
import { shape } from "../game/svg.js";
import { words } from "../game/words.js";
import { CARVINGS, KINDS, ownedBy, ownerOf } from "./pieces.js";
import { rankName } from "./usi.js";

// The wood beyond the squares: wider on the two sides that carry coordinates.
const [PLAIN, LETTERED] = [0.64, 0.96];
const STAND = 1.12;
const SLOT = 1.16;
const CAPTION = 1.25;

/**
 * @param {Side} side
 * @param {boolean} isFlipped
 */
const isNear = (side, isFlipped) => (side === "white") === isFlipped;

/**
 * The middle of the far and the near piece stand.
 * @param {Board} board
 */
const stands = (board) => ({ far: -LETTERED - STAND / 2, near: board.farCorner.y + PLAIN + STAND / 2 });

/**
 * The squares, their stars and their coordinates.
 * @param {Layout} layout
 * @param {Board} board
 * @param {number} type the size of the coordinates
 */
export function grid({ columns, rows, stars }, board, type) {
  const [width, height] = [columns.length, rows.length];
  const lines = [...columns.map((_, x) => `M${x - 0.5} -.5v${height}`), ...rows.map((_, y) => `M-.5 ${y - 0.5}h${width}`)];
  const coordinate = { class: "coordinate", "font-size": type, "aria-hidden": "true" };
  // A star is at a corner of its square: the lower right, as Black sees it.
  const corner = board.isFlipped ? -0.5 : 0.5;
  return [
    shape("path", { d: lines.join(""), class: "lines" }),
    shape("rect", { x: -0.5, y: -0.5, width, height, class: "lines edge" }),
    ...stars
      .flatMap((star) => board.placeOf(star) ?? [])
      .map(({ x, y }) => shape("circle", { cx: x + corner, cy: y + corner, r: 0.07, class: "star" })),
    ...columns.map((file, x) => shape("text", { x, y: -0.74, ...coordinate }, file)),
    ...rows.map((rank, y) => shape("text", { x: width - 0.27, y, ...coordinate, ...upright(rankName(rank)) }, rankName(rank))),
  ];
}

/**
 * 十一 and 十二 run down the margin, which is one character wide.
 * @param {string} name
 * @returns {Record<string, string>}
 */
const upright = (name) => (name.length > 1 ? { "writing-mode": "tb" } : {});

/** @type {Look} */
export const look = {
  defs: CARVINGS,
  reach: 0.62,
  symbol: (piece, isFlipped) => `#piece-${isNear(ownerOf(piece), isFlipped) ? "up" : "down"}-${piece}`,

  ground(layout, board) {
    const [width, height] = [layout.columns.length, layout.rows.length];
    const whole = width - 1 + PLAIN + LETTERED;
    const caption = words.inHand;
    const parts = [
      ...Object.values(stands(board)).flatMap((y) => [
        shape("rect", { x: -PLAIN, y: y - STAND / 2, width: whole, height: STAND, class: "stand" }),
        shape("text", { x: CAPTION / 2 - PLAIN, y, class: "caption", "font-size": Math.min(0.33, 1.8 / caption.length) }, caption),
      ]),
      ...grid(layout, board, 0.33),
    ];
    return { box: [-PLAIN, -LETTERED - STAND, whole, height - 1 + PLAIN + LETTERED + 2 * STAND], parts };
  },

  hands: ({ captures }, board) =>
    SIDES.flatMap((side) => {
      const y = stands(board)[isNear(side, board.isFlipped) ? "near" : "far"];
      return Object.keys(KINDS)
        .filter((kind) => captures[side][kind])
        .map((kind, slot) => held(ownedBy(side, kind), captures[side][kind], CAPTION - PLAIN + (slot + 0.5) * SLOT, y));
    }),
};

/**
 * @param {string} piece
 * @param {number} count
 * @param {number} x
 * @param {number} y
 * @returns {Held}
 */
function held(piece, count, x, y) {
  const badge = [
    shape("circle", { cx: x + 0.44, cy: y - 0.28, r: 0.24, class: "how-many" }),
    shape("text", { x: x + 0.44, y: y - 0.29, "font-size": 0.36, class: "how-many" }, String(count)),
  ];
  return { point: `${piece}*`, kind: piece, count, x, y, label: count > 1 ? badge : [] };
}
