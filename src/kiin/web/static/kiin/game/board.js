/** @import {Frame, Held, Layout, Look, Mark, Place} from "./shapes.js" */
import { shape } from "./svg.js";

const SLIDE_MILLISECONDS = 170;
const LAYERS = ["ground", "under", "pieces", "hands", "over", "aim", "focus"];

/** Draws positions, and turns places on the screen into points. One unit is the distance between two points. */
export class Board {
  isFlipped = false;
  /** @type {Map<string, Place>} */
  #places = new Map();
  /** @type {Map<string, Held>} */
  #held = new Map();
  /** @type {Map<string, SVGElement>} */
  #drawn = new Map();
  #layers = Object.fromEntries(LAYERS.map((name) => [name, shape("g", { "aria-hidden": "true" })]));
  #layout;
  #look;

  /**
   * @param {SVGSVGElement} svg
   * @param {Layout} layout
   * @param {Look} look
   */
  constructor(svg, layout, look) {
    this.svg = svg;
    this.#layout = layout;
    this.#look = look;
    svg.innerHTML = `<defs aria-hidden="true">${look.defs}</defs>`;
    svg.append(...Object.values(this.#layers));
    this.face(false);
  }

  /**
   * Empties the board and lays it out afresh.
   * @param {boolean} isFlipped whether White sits at the bottom
   */
  face(isFlipped) {
    this.isFlipped = isFlipped;
    const seen = (/** @type {string[]} */ names) => (isFlipped ? [...names].reverse() : names);
    const layout = { ...this.#layout, columns: seen(this.#layout.columns), rows: seen(this.#layout.rows) };
    layout.rows.forEach((row, y) => layout.columns.forEach((column, x) => this.#places.set(column + row, { x, y })));
    const { box, parts } = this.#look.ground(layout, this);
    this.svg.setAttribute("viewBox", box.join(" "));
    this.#layers.ground.replaceChildren(...parts);
    this.#layers.pieces.replaceChildren();
    this.#drawn.clear();
  }

  /** Turns it round, with the players' seats. */
  turn() {
    this.face(!this.isFlipped);
    for (const seat of document.querySelectorAll(".seat")) for (const place of ["near", "far"]) seat.classList.toggle(place);
  }

  /** @param {Frame} frame */
  draw(frame) {
    for (const [point, piece] of this.#drawn) {
      if (piece.dataset.kind === frame.pieces[point]) continue;
      piece.remove();
      this.#drawn.delete(point);
    }
    for (const [point, kind] of Object.entries(frame.pieces)) {
      if (!this.#drawn.has(point)) this.#drawn.set(point, this.#layers.pieces.appendChild(this.#piece(point, kind)));
    }
    const held = this.#look.hands?.(frame, this) ?? [];
    this.#held = new Map(held.map((each) => [each.point, each]));
    this.#layers.hands.replaceChildren(...held.flatMap(({ point, kind, label }) => [this.#piece(point, kind), ...label]));
  }

  /**
   * @param {string} style
   * @param {string[]} points the pieces to have it. The others lose it.
   */
  single(style, points) {
    for (const [point, piece] of this.#drawn) piece.classList.toggle(style, points.includes(point));
  }

  /**
   * @param {string} from
   * @param {string} to where the piece is already drawn
   */
  slide(from, to) {
    const [start, end] = [this.placeOf(from), this.placeOf(to)];
    if (!start || !end || matchMedia("(prefers-reduced-motion)").matches) return;
    const translate = [`${start.x - end.x}px ${start.y - end.y}px`, "0 0"];
    this.#drawn.get(to)?.animate({ translate }, { duration: SLIDE_MILLISECONDS, easing: "ease-out" });
  }

  /**
   * @param {"under" | "over" | "aim" | "focus"} layer
   * @param {Mark[]} marks
   */
  mark(layer, marks) {
    this.#layers[layer].replaceChildren();
    for (const [point, outline, style] of marks) {
      const place = this.placeOf(point);
      if (!place) continue;
      const transform = `translate(${place.x} ${place.y})`;
      this.#layers[layer].append(shape("path", { d: outline, transform, class: style, "data-point": point ?? "" }));
    }
  }

  /**
   * Shows where a piece would go, until the aim is next marked.
   * @param {string} point
   * @param {string} kind
   */
  ghost(point, kind) {
    this.#layers.aim.appendChild(this.#piece(point, kind)).classList.add("ghost");
  }

  /** @param {string | null | undefined} point on the board, or in a hand */
  placeOf(point) {
    return this.#places.get(point ?? "") ?? this.#held.get(point ?? "");
  }

  /**
   * @param {string} point
   * @returns {{kind?: string, count?: number} | undefined} what is drawn there
   */
  occupant(point) {
    return this.#held.get(point) ?? { kind: this.#drawn.get(point)?.dataset.kind };
  }

  /**
   * @param {string} style
   * @returns {string[]} the points whose mark or piece has it
   */
  marked(style) {
    return [...this.svg.getElementsByClassName(style)].flatMap((mark) => mark.getAttribute("data-point") ?? []);
  }

  /** The points by their height on the screen, from the top left. A hand is a row too. */
  get rows() {
    /** @type {Map<number, string[]>} */
    const rows = new Map();
    for (const [point, { y }] of [...this.#places, ...this.#held].sort(([, a], [, b]) => a.y - b.y || a.x - b.x)) {
      rows.set(y, [...(rows.get(y) ?? []), point]);
    }
    return rows;
  }

  get centre() {
    return this.#nearest({ x: this.farCorner.x / 2, y: this.farCorner.y / 2 }, () => true) ?? "";
  }

  get farCorner() {
    return { x: this.#layout.columns.length - 1, y: this.#layout.rows.length - 1 };
  }

  /** @param {MouseEvent} event */
  pointUnder(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    const { reach } = this.#look;
    return this.#nearest({ x, y }, (place) => Math.abs(place.x - x) < reach && Math.abs(place.y - y) < reach);
  }

  /**
   * The next point in a direction, or the same one at the edge.
   * @param {string} point
   * @param {number} across
   * @param {number} down
   */
  step(point, across, down) {
    const from = this.placeOf(point);
    if (!from) return point;
    const isAhead = (/** @type {Place} */ { x, y }) => (across ? y === from.y && (x - from.x) * across > 0 : (y - from.y) * down > 0);
    return this.#nearest(from, isAhead) ?? point;
  }

  /**
   * @param {Place} to
   * @param {(place: Place) => boolean} counts
   */
  #nearest(to, counts) {
    const distance = (/** @type {Place} */ { x, y }) => Math.hypot(x - to.x, y - to.y);
    const candidates = [...this.#places, ...this.#held].filter(([, place]) => counts(place));
    return candidates.length ? candidates.sort(([, a], [, b]) => distance(a) - distance(b))[0][0] : null;
  }

  /**
   * @param {string} point
   * @param {string} kind
   */
  #piece(point, kind) {
    const { x = 0, y = 0 } = this.placeOf(point) ?? {};
    return shape("use", { href: this.#look.symbol(kind, this.isFlipped), x, y, "data-point": point, "data-kind": kind });
  }
}
