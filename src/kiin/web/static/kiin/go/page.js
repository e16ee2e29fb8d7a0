// A game of Go: placing stones, and marking the dead ones.
/** @import {Frame, Mark, OpenFrame} from "../game/shapes.js" */
import { one, show } from "../dom.js";
import { announce } from "../game/announcing.js";
import { askQuestion, submitted } from "../game/buttons.js";
import { asPoints } from "../game/figures.js";
import { Page, start } from "../game/page.js";
import { PASS, SIDES } from "../game/shapes.js";
import { disc, square } from "../game/svg.js";
import { filled, listed, words } from "../game/words.js";
import { look } from "./look.js";
import { voiceOn } from "./voice.js";

const DIAMOND = "M0-.26l.26.26-.26.26-.26-.26z";
const TRIANGLE = "M0-.36l.35.6h-.7z";
const CROSS = "M-.26-.26l.52.52m0-.52l-.52.52";
const { side } = start;
const triedPass = one("#try-pass", HTMLElement);
const voice = voiceOn(start.layout);
const named = (/** @type {string[]} */ points = []) => listed(points.map(voice.point));
let announcedDead = start.view.count?.dead ?? [];

const page = new Page({
  look,
  voice,
  drawsChoice: false,
  sketch,
  name: (_, move) => voice.point(move),
  label: ({ move }) => (move === PASS ? triedPass.textContent : voice.point(move)),
  draw,
  aim,
  press,
  isMarking,
  act,
});
const { board, table } = page;

/**
 * @param {OpenFrame} frame
 * @param {string} move
 */
function sketch({ pieces, captures, turn, takes }, move) {
  if (move === PASS) return { pieces, captures };
  const taken = takes?.[move] ?? [];
  const left = Object.entries(pieces).filter(([point]) => !taken.includes(point));
  const prisoners = Object.entries(captures[turn]).map(([kind, stones]) => [kind, stones + taken.length]);
  return { pieces: { ...Object.fromEntries(left), [move]: turn }, captures: { ...captures, [turn]: Object.fromEntries(prisoners) } };
}

/** @param {string[]} dead */
function announceMarking(dead) {
  const told = (/** @type {string} */ wording, /** @type {string[]} */ points) => points.length && filled(wording, { points: named(points) });
  announce(
    told(words.markedDead, dead.filter((point) => !announcedDead.includes(point))),
    told(words.markedAlive, announcedDead.filter((point) => !dead.includes(point))),
  );
  announcedDead = dead;
}

/** @returns {boolean} */
function isMarking() {
  const { may, referred, phase } = table.view;
  return side ? may[side].includes("mark") : start.isOfficer && referred && phase === "counting";
}

/**
 * @param {Frame} frame
 * @returns {Record<string, unknown>}
 */
function draw(frame) {
  const { count, accepted, marking } = table.view;
  const lead = count?.lead ?? 0;
  board.single("dead", frame.count?.dead ?? []);
  board.mark("over", marks(frame));
  if (count) announceMarking(count.dead);
  else announcedDead = [];
  show({ lead: asPoints(Math.abs(lead)), gaps: named(count?.open_borders), weak: named(count?.weak_points) });
  for (const each of SIDES) {
    const captures = Object.values(frame.captures[each]).reduce((sum, stones) => sum + stones, 0);
    show({ captures }, one(`[data-side=${each}]`, HTMLElement));
    if (count) show({ ...count[each], territory: count[each].territory.length }, one(`[data-score=${each}]`, HTMLElement));
  }
  return {
    "last-pass": frame.last?.move === PASS,
    "chosen-pass": table.choice?.last?.move === PASS,
    "may-move": table.open,
    "last-black": frame.last?.side === "black",
    counted: count && marking !== "awaited",
    seki: frame.count?.seki.length,
    estimating: marking === "awaited",
    proposed: marking === "proposed",
    "open-borders": count?.open_borders.length,
    "weak-points": count?.weak_points.length,
    "black-leads": lead > 0,
    "white-leads": lead < 0,
    [`${count?.winner}-wins`]: true,
    accepted: side && accepted.includes(side),
    "other-accepted": accepted.some((other) => other !== side),
  };
}

/**
 * @param {Frame} frame
 * @returns {Mark[]}
 */
function marks({ count, last }) {
  if (!count) return [[last?.move, disc(0.22), "last"]];
  if (table.view.marking === "awaited") return [];
  /** @type {(points: string[], outline: string, style: string) => Mark[]} */
  const on = (points, outline, style) => points.map((point) => [point, outline, style]);
  const isSafe = (/** @type {string} */ point) => !count.weak_points.includes(point);
  return [
    ...SIDES.flatMap((each) => on(count[each].territory.filter(isSafe), square(0.34), `owned-${each}`)),
    ...on(count.seki, DIAMOND, "seki"),
    ...on(count.open_borders, CROSS, "open-border"),
    ...on(count.weak_points, TRIANGLE, "weak-point"),
  ];
}

/**
 * The cross-hairs stay visible around a finger.
 * @param {string | null} hovered
 * @param {boolean} isByKeys
 */
function aim(hovered, isByKeys) {
  const move = table.open && table.choice?.last?.move;
  const chosen = move === PASS ? null : move;
  const point = chosen ?? hovered;
  const { x = 0, y = 0 } = board.placeOf(point) ?? {};
  const hairs = `M${-x} 0h${board.farCorner.x}M0 ${-y}v${board.farCorner.y}${square(1.1)}`;
  board.mark("aim", chosen || isByKeys ? [[point, hairs, "aim"]] : []);
  if (point && table.open?.legal.includes(point)) board.ghost(point, table.open.turn);
}

/**
 * @param {string} point
 * @param {boolean} isByFinger
 */
function press(point, isByFinger) {
  const { open, view, choice } = table;
  if (!open) {
    if (point in view.pieces) page.send({ type: "mark_group", point, is_dead: !view.count?.dead.includes(point) });
  } else if (point in open.pieces) {
    void table.choose(null);
  } else {
    table.make(point, isByFinger && point !== choice?.last?.move);
  }
}

/**
 * @param {string} name
 * @returns {boolean}
 */
function act(name) {
  if (name === PASS) {
    table.commit(PASS);
  } else if (name.startsWith("settle-")) {
    const reason = one("#reason", HTMLInputElement).value;
    page.send({ type: "settle", dead: name === "settle-count" ? table.view.count?.dead : null, reason });
  } else {
    return false;
  }
  return true;
}

// Enter in the reason's box submits its form, so the form only asks.
one("#settle", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  askQuestion(`settle-${submitted(event)}`);
});
one("#accept", HTMLElement).addEventListener("click", () => page.send({ type: "accept", dead: table.view.count?.dead }));
triedPass.addEventListener("click", () => table.make(PASS));
page.open();
