// The card that tells of the piece last touched.
import { one, show } from "../dom.js";
import { shape } from "../game/svg.js";
import { guideOf } from "./pieces.js";

const chart = one("#guide svg", SVGSVGElement);
const CELLS = [-1.5, -0.5, 0.5, 1.5].map((at) => `M${at} -2.5v5M-2.5 ${at}h5`).join("");

/**
 * Dots are steps and jumps, red where the piece may step twice. Arrows are slides.
 * @param {string} piece
 * @param {boolean} pointsDown
 */
export function showGuide(piece, pointsDown) {
  const { face, name, spoken, moves, promotion, gait } = guideOf(piece);
  const [leaps, slides, lionLines] = gait;
  const startsTwoSteps = (/** @type {number[]} */ leap) => lionLines.some((line) => String(line) === String(leap));
  const turned = shape("g", { transform: pointsDown ? "rotate(180)" : "" });
  turned.append(
    ...leaps.map(([cy, cx]) => shape("circle", { cx, cy, r: 0.27, class: startsTwoSteps([cy, cx]) ? "twice" : "leap" })),
    ...slides.map(arrow),
    shape("text", { lang: "ja" }, face),
  );
  chart.replaceChildren(shape("path", { d: CELLS, class: "cells" }), turned);
  show({ "piece-name": name, "piece-spoken": spoken, "piece-moves": moves, "piece-promotion": promotion });
}

/** @param {[number, number]} direction */
function arrow([down, right]) {
  const cell = Math.hypot(down, right);
  const transform = `rotate(${(Math.atan2(down, right) * 180) / Math.PI})`;
  return shape("path", { d: `M${0.7 * cell} 0H${2.25 * cell}m-.4 -.3l.4 .3l-.4 .3`, transform, class: "slide" });
}
