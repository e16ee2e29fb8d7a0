// A game of shogi: picking a piece up from the board or the hand, and putting it down.
/** @import {Frame, Mark} from "../game/shapes.js" */
import { all, show } from "../dom.js";
import { Page, start } from "../game/page.js";
import { SIDES } from "../game/shapes.js";
import { disc, square } from "../game/svg.js";
import { Hand } from "./hand.js";
import { look } from "./look.js";
import { Sidelines } from "./sidelines.js";
import { isInHand, name, parse, sketch, squareName } from "./usi.js";
import { label, voice } from "./voice.js";

/** @type {Page} */
const page = new Page({
  look, voice, drawsChoice: true, sketch, name, label, draw, press,
  aim: (point) => hand.aim(point),
  lift: (point) => hand.lift(point),
  letGo: () => hand.letGo(),
});
const hand = new Hand(page, parse);
const { board, table } = page;
const sidelines = new Sidelines(page, label);

/**
 * @param {Frame} frame
 * @param {boolean} hasArrived
 * @returns {Record<string, unknown>}
 */
function draw(frame, hasArrived) {
  hand.follow();
  const last = frame.last && parse(frame.last.side, frame.last.move);
  const origin = last && !isInHand(last.from) ? last.from : null;
  const races = frame.races ?? {};
  board.mark("under", [
    [origin, square(0.97), "origin"],
    [last?.to, square(0.97), frame === table.choice ? "chosen" : "last"],
    [frame.check, square(0.97), "check"],
    [hand.held?.from, square(0.97), "lifted"],
    ...SIDES.map((side) => /** @type {Mark} */ ([races[side]?.goal, square(0.84), "goal"])),
  ]);
  board.mark("over", hand.targets.map((to) => (to in frame.pieces ? [to, square(0.92), "target taking"] : [to, disc(0.17), "target"])));
  if (last && origin && hasArrived) board.slide(origin, last.to);

  for (const side of SIDES) {
    const race = races[side];
    if (!race) continue;
    const figures = { ...race, pieces: race.pieces ?? 0, pieces_needed: race.pieces_needed ?? 0, goal: race.goal ? squareName(race.goal) : "" };
    for (const part of all(`[data-race=${side}]`)) show(figures, part);
  }
  return {
    check: frame.check,
    "black-races": races.black,
    "white-races": races.white,
    "has-goal": races.black?.goal ?? races.white?.goal,
    ...sidelines.draw(frame),
  };
}

/** @param {string} point */
function press(point) {
  const from = hand.held?.from;
  if (table.choice) return void table.choose(null);
  if (!table.open || (point !== from && hand.lift(point))) return;
  if (from && from !== point && !isInHand(point)) void hand.putDown(point);
  else hand.letGo();
}

board.face(start.side === "white");
page.open();
