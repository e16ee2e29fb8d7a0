// The pieces' faces, by their names in USI.
/** @import {Side} from "../game/shapes.js" */

/**
 * `size` is the piece's height in a square's, and `name` is how a move calls it, if not by its face.
 * @type {Record<string, {face: string, size: number, name?: string}>}
 */
export const KINDS = {
  K: { face: "玉", size: 1 },
  R: { face: "飛", size: 0.98 },
  B: { face: "角", size: 0.98 },
  G: { face: "金", size: 0.96 },
  S: { face: "銀", size: 0.96 },
  N: { face: "桂", size: 0.93 },
  L: { face: "香", size: 0.91 },
  P: { face: "歩", size: 0.88 },
  "+R": { face: "龍", size: 0.98 },
  "+B": { face: "馬", size: 0.98 },
  "+S": { face: "全", size: 0.96, name: "成銀" },
  "+N": { face: "圭", size: 0.93, name: "成桂" },
  "+L": { face: "杏", size: 0.91, name: "成香" },
  "+P": { face: "と", size: 0.88 },
};

/**
 * @param {string} piece
 * @returns {Side}
 */
export const ownerOf = (piece) => (piece === piece.toUpperCase() ? "black" : "white");

/**
 * @param {Side} side
 * @param {string} kind
 */
export const ownedBy = (side, kind) => (side === "black" ? kind : kind.toLowerCase());

/** @param {string} piece */
export function nameOf(piece) {
  const { face, name } = KINDS[piece.toUpperCase()];
  return name ?? face;
}

/**
 * @typedef {{face: string, size: number}} Face
 * @typedef {{outline: string, type: number, whiteWood?: string}} Cut the shape of a set, and its size of type
 */

/**
 * Drawn a hundred times too large, as browsers round very small type.
 * The light comes from above whichever way a piece points.
 * @param {string} piece
 * @param {"up" | "down"} way
 * @param {Face} face
 * @param {Cut} cut
 */
function carved(piece, way, { face, size }, { outline, type, whiteWood }) {
  const wood = (ownerOf(piece) === "white" && whiteWood) || "url(#boxwood)";
  const turn = way === "down" ? "rotate(180)" : "";
  const ink = piece.startsWith("+") ? "#b3170b" : "#17110a";
  return `<g id="piece-${way}-${piece}" transform="scale(${size / 100})" stroke-linejoin="round">
    <path d="${outline}" transform="translate(2 4) ${turn}" fill="#2b1a00" opacity=".35"/>
    <path d="${outline}" transform="translate(0 1.5) ${turn}" fill="#a87b36" stroke="#6b4a1a" stroke-width="1.6"/>
    <g transform="translate(0 -2) ${turn}">
      <path d="${outline}" fill="${wood}" stroke="#7a5720" stroke-width="1.6"/>
      <text lang="ja" y="${9 + type / 3}" font-size="${type}" font-weight="bold" text-anchor="middle" fill="${ink}" stroke="${ink}" stroke-width=".6">${piece === "k" ? "王" : face}</text>
    </g>
  </g>`;
}

/**
 * @param {Record<string, Face>} kinds
 * @param {Cut} cut
 */
export const carvings = (kinds, cut) => `
  <linearGradient id="boxwood" x2="1" y2=".25">
    <stop stop-color="#fdf0c8"/><stop offset=".35" stop-color="#f8e3ab"/><stop offset=".5" stop-color="#fbebbd"/>
    <stop offset=".72" stop-color="#f5dca0"/><stop offset="1" stop-color="#efd190"/>
  </linearGradient>
  ${Object.entries(kinds)
    .flatMap(([kind, face]) => [kind, kind.toLowerCase()].map((piece) => carved(piece, "up", face, cut) + carved(piece, "down", face, cut)))
    .join("")}`;

export const CARVINGS = carvings(KINDS, { outline: "M0-46L30-35L41 45H-41L-30-35z", type: 60 });
