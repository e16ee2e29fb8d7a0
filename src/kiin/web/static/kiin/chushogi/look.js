/** @import {Look} from "../game/shapes.js" */
import { grid, look as shogi } from "../shogi/look.js";
import { carvings } from "../shogi/pieces.js";
import { GUIDES } from "./pieces.js";

// Narrower than shogi's, as every pixel of a phone's width is needed for the squares.
const [PLAIN, LETTERED] = [0.56, 0.98];
const SMALL = ["P", "I", "+P", "+I"];

const faces = Object.entries(GUIDES).map(([kind, { face }]) => [kind, { face, size: SMALL.includes(kind) ? 0.98 : 1.07 }]);

/** @type {Look} */
export const look = {
  // With 92 pieces on small squares, the way that one points is not enough to tell whose it is.
  defs: carvings(Object.fromEntries(faces), { outline: "M0-46L35-36L44 45H-44L-35-36z", type: 66, whiteWood: "#fffdf4" }),
  reach: shogi.reach,
  symbol: shogi.symbol,

  ground(layout, board) {
    const whole = layout.columns.length - 1 + PLAIN + LETTERED;
    return { box: [-PLAIN, -LETTERED, whole, whole], parts: grid(layout, board, 0.38) };
  },
};
