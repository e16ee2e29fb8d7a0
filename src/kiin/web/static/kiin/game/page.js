// The game page: keeps the server's latest view, and what the member is in the middle of doing.
/** @import {Frame, Start, View} from "./shapes.js" */
import { Connection } from "../connection.js";
import { one, refill, show } from "../dom.js";
import { chime, clack } from "../sound.js";
import { Board } from "./board.js";
import { askBeforeSettling, dropQuestions, wireButtons } from "./buttons.js";
import { addMessage, onSaying, setMessages } from "./chat.js";
import { Clocks } from "./clocks.js";
import { fitAroundDock } from "./dock.js";
import { asPoints } from "./figures.js";
import { applyFlags } from "./flags.js";
import { followPointing } from "./pointing.js";
import { Replay } from "./replay.js";
import { PASS, SIDES } from "./shapes.js";

/** @type {Start} */
const start = JSON.parse(one("#start", HTMLScriptElement).text);
const { side } = start;
const title = document.title;
const refusal = one("#refusal", HTMLElement);
const result = one("#result", HTMLElement);

let view = start.view;
let isOffline = false;
let hasChat = false;
/** The point that a finger has chosen and not yet confirmed. @type {string | null} */
let chosen = null;
/** A move that is drawn before the server has answered. @type {string | null} */
let sent = null;
/** @type {{point: string | null, isByKeys: boolean}} */
let hovered = { point: null, isByKeys: false };

const board = new Board(one("#board", SVGSVGElement), start.layout);
const replay = new Replay(`/games/${start.id}/frames`, render);
const connection = new Connection(`/live/games/${start.id}`, hear, () => {
  isOffline = true;
  sent = null;
  clocks.freeze();
  render();
});
const clocks = new Clocks(side, () => connection.look());

const isMyTurn = () => view.phase === "playing" && view.turn === side && !sent;
const mayMark = () => (side ? view.may[side].includes("mark") : start.isOfficer && view.referred && view.phase === "counting");
const isActive = () => !isOffline && !replay.frame && (isMyTurn() || mayMark());

/** @param {any} message */
function hear(message) {
  if (message.type === "view") {
    see(message);
  } else if (message.type === "chat") {
    addMessage(message);
  } else if (message.type === "chat_so_far") {
    hasChat = true;
    render();
    setMessages(message.messages);
  } else if (message.type === "refused") {
    sent = null;
    refusal.textContent = message.message;
    refusal.hidden = false;
    render();
  }
}

/** @param {View} next */
function see(next) {
  const hasMoved = next.ply !== view.ply;
  const hasNewPhase = next.phase !== view.phase;
  if (hasNewPhase || (hasMoved && next.last?.move === PASS)) chime();
  else if (hasMoved && !sent) clack();
  if (hasMoved || hasNewPhase) {
    chosen = sent = null;
    refusal.hidden = true;
  }
  // Agreeing to an offer that has been taken back would make a new one.
  if (hasNewPhase || next.offer !== view.offer) dropQuestions();
  view = next;
  isOffline = false;
  clocks.set(view);
  replay.setLength(view.ply);
  if (hasNewPhase || (side && hasMoved)) void replay.goTo(view.ply);
  if (view.phase === "finished" && !result.children.length) void showResult();
  render();
}

async function showResult() {
  await refill(result);
  show({ verdict: result.querySelector("h2")?.textContent ?? "" });
}

/** @returns {Frame} */
function shownFrame() {
  if (replay.frame) return replay.frame;
  if (!sent || !side) return view;
  const pieces = sent === PASS ? view.pieces : { ...view.pieces, [sent]: side };
  return { ...view, pieces, ply: view.ply + 1, last: { side, move: sent } };
}

function render() {
  const frame = shownFrame();
  board.draw(frame);
  board.svg.classList.toggle("active", isActive());
  aim();
  applyFlags(start, view, frame, { offline: isOffline, chat: hasChat, chosen: !!chosen, "my-turn": isMyTurn() });
  show({ ply: frame.ply, last: frame.last?.move ?? "", chosen: chosen ?? "", lead: asPoints(Math.abs(view.count?.lead ?? 0)) });
  for (const each of SIDES) {
    const seat = one(`[data-side=${each}]`, HTMLElement);
    seat.classList.toggle("to-move", view.phase === "playing" && view.turn === each);
    show({ captures: frame.captures[each] }, seat);
    const score = view.count?.[each];
    if (score) show({ ...score, territory: score.territory.length }, one(`[data-score=${each}]`, HTMLElement));
  }
  document.title = isMyTurn() ? `● ${one("#game", HTMLElement).dataset.yourMove} | ${title}` : title;
}

function aim() {
  const point = isActive() ? (chosen ?? hovered.point) : null;
  board.aim(point, view.legal.includes(point ?? "") ? side : null, !!chosen || hovered.isByKeys);
}

/** @param {object} action */
function send(action) {
  refusal.hidden = true;
  return connection.send(action);
}

/** @param {string} move */
function play(move) {
  chosen = null;
  // An illegal move is sent too, so that the server can say why it is.
  if (send({ type: "move", move, ply: view.ply }) && view.legal.includes(move)) {
    sent = move;
    if (move !== PASS) clack();
  }
  render();
}

/**
 * @param {string} point
 * @param {boolean} isByFinger
 */
function press(point, isByFinger) {
  if (mayMark()) {
    if (point in view.pieces) send({ type: "mark_group", point, is_dead: !view.count?.dead.includes(point) });
  } else if (point in view.pieces) {
    choose(null);
  } else if (isByFinger && point !== chosen && view.legal.includes(point)) {
    choose(point);
  } else {
    play(point);
  }
}

/** @param {string | null} point */
function choose(point) {
  chosen = point;
  render();
}

followPointing(board, {
  isActive,
  press,
  hover(point, isByKeys) {
    hovered = { point, isByKeys };
    aim();
  },
});
wireButtons((name) => {
  if (name === PASS) return play(PASS);
  if (!name.startsWith("settle-")) return send({ type: name });
  const reason = one("#reason", HTMLInputElement).value;
  return send({ type: "settle", dead: name === "settle-count" ? view.count?.dead : null, reason });
});
onSaying((text) => send({ type: "chat", text }));
askBeforeSettling();
one("#confirm", HTMLElement).addEventListener("click", () => chosen && play(chosen));
one("#unchoose", HTMLElement).addEventListener("click", () => choose(null));
one("#accept", HTMLElement).addEventListener("click", () => send({ type: "accept", dead: view.count?.dead }));
see(view);
fitAroundDock();
