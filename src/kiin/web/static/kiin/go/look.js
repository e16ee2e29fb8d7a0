/** @import {Look} from "../game/shapes.js" */
import { shape } from "../game/svg.js";
import { coordinates } from "./points.js";

const STONES = `
  <radialGradient id="slate" cx=".36" cy=".3" r=".72">
    <stop stop-color="#6d6d70"/><stop offset=".45" stop-color="#27272a"/><stop offset="1" stop-color="#09090a"/>
  </radialGradient>
  <radialGradient id="shell" cx=".38" cy=".32" r=".78">
    <stop offset=".3" stop-color="#fff"/><stop offset=".75" stop-color="#ebe7db"/><stop offset="1" stop-color="#bfb8a5"/>
  </radialGradient>
  <circle id="shadow" cx=".035" cy=".055" r=".485" fill="#2b1a00" opacity=".32"/>
  <g id="piece-black"><use href="#shadow"/><circle r=".485" fill="url(#slate)"/></g>
  <g id="piece-white"><use href="#shadow"/><circle r=".475" fill="url(#shell)" stroke="#8d8571" stroke-width=".015"/></g>`;

/** @type {Look} */
export const look = {
  defs: STONES,
  // A finger aimed at the edge often lands just outside it.
  reach: 0.9,
  symbol: (kind) => `#piece-${kind}`,

  // Coordinates go on two sides only, which leaves a phone's width to the stones.
  ground(layout, board) {
    const { columns, rows } = coordinates(layout);
    const { x: right, y: bottom } = board.farCorner;
    const type = 0.16 + columns.length * 0.018;
    const [near, far, aside] = [0.6 + type * 1.35, 0.72, -0.52 - type * 0.7];
    // Two figures are as wide as one kanji, and 十九 needs more.
    const extra = type * 0.7 * (Math.max(...rows.map((name) => (Number(name) ? 1 : name.length))) - 1);
    const lines = [...columns.map((_, x) => `M${x} 0V${bottom}`), ...rows.map((_, y) => `M0 ${y}H${right}`)];
    const coordinate = { class: "coordinate", "font-size": type, "aria-hidden": "true" };
    const parts = [
      shape("path", { d: lines.join(""), class: "lines" }),
      shape("rect", { width: right, height: bottom, class: "lines edge" }),
      ...layout.stars.flatMap((star) => board.placeOf(star) ?? []).map(({ x, y }) => shape("circle", { cx: x, cy: y, r: 0.11, class: "star" })),
      ...columns.map((name, x) => shape("text", { x, y: aside, ...coordinate }, name)),
      ...rows.map((name, y) => shape("text", { x: aside - extra / 2, y, ...coordinate }, name)),
    ];
    return { box: [-near - extra, -near - extra / 2, extra + near + right + far, extra + near + bottom + far], parts };
  },
};
