/** @import {Frame, Layout} from "./shapes.js" */
import { SIDES } from "./shapes.js";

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

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function shape(name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** Draws positions, and turns places on the screen into points. One unit is one line's spacing. */
export class Board {
  /** @type {Map<string, {x: number, y: number}>} */
  #places = new Map();
  /** @type {Map<string, SVGElement>} */
  #drawn = new Map();
  #pieces = shape("g");
  #marks = shape("g");
  #aim = shape("g");
  #layout;

  /**
   * @param {SVGSVGElement} svg
   * @param {Layout} layout
   */
  constructor(svg, layout) {
    this.svg = svg;
    this.#layout = layout;
    layout.rows.forEach((row, y) => layout.columns.forEach((column, x) => this.#places.set(column + row, { x, y })));
    svg.innerHTML = `<defs>${STONES}</defs>`;
    svg.append(this.#grid(), this.#pieces, this.#marks, this.#aim);
  }

  /** @param {Frame} frame */
  draw({ pieces, last, count }) {
    for (const [point, piece] of this.#drawn) {
      if (piece.dataset.kind === pieces[point]) continue;
      piece.remove();
      this.#drawn.delete(point);
    }
    const dead = new Set(count?.dead);
    for (const [point, kind] of Object.entries(pieces)) {
      if (!this.#drawn.has(point)) this.#drawn.set(point, this.#pieces.appendChild(this.#piece(point, kind)));
      this.#drawn.get(point)?.classList.toggle("dead", dead.has(point));
    }
    this.#marks.replaceChildren();
    if (count) {
      for (const side of SIDES) this.#mark(count[side].territory, "M-.17-.17h.34v.34h-.34z", `owned-${side}`);
      this.#mark(count.seki, "M0-.26l.26.26-.26.26-.26-.26z", "seki");
    } else if (last) {
      this.#mark([last.move], "M0-.22a.22.22 0 1 0 0 .44a.22.22 0 1 0 0-.44z", "last");
    }
  }

  /**
   * Shows where a piece would go. The cross-hairs stay visible around a finger.
   * @param {string | null} point
   * @param {string | null} kind
   * @param {boolean} hasCrossHairs
   */
  aim(point, kind, hasCrossHairs) {
    this.#aim.replaceChildren();
    const place = this.#places.get(point ?? "");
    if (!point || !place) return;
    if (hasCrossHairs) {
      const { x, y } = place;
      const [right, bottom] = this.#farCorner();
      const lines = `M0 ${y}H${right}M${x} 0V${bottom}M${x - 0.55} ${y - 0.55}h1.1v1.1h-1.1z`;
      this.#aim.append(shape("path", { d: lines, class: "aim" }));
    }
    if (kind) this.#aim.appendChild(this.#piece(point, kind)).classList.add("ghost");
  }

  /** @param {MouseEvent} event */
  pointUnder(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    // A finger aimed at the edge often lands just outside it.
    const [right, bottom] = this.#farCorner();
    const isNear = x > -0.9 && y > -0.9 && x < right + 0.9 && y < bottom + 0.9;
    return isNear ? this.#nearest(x, y) : null;
  }

  /**
   * The point some steps from another, or the centre if there is none to start from.
   * @param {string | null} point
   * @param {number} across
   * @param {number} down
   */
  step(point, across, down) {
    const place = this.#places.get(point ?? "");
    const [right, bottom] = this.#farCorner();
    return place ? this.#nearest(place.x + across, place.y + down) : this.#nearest(right / 2, bottom / 2);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #nearest(x, y) {
    const pick = (/** @type {string[]} */ names, /** @type {number} */ at) =>
      names[Math.max(0, Math.min(names.length - 1, Math.round(at)))];
    return pick(this.#layout.columns, x) + pick(this.#layout.rows, y);
  }

  #farCorner() {
    return [this.#layout.columns.length - 1, this.#layout.rows.length - 1];
  }

  /**
   * @param {string} point
   * @param {string} kind
   */
  #piece(point, kind) {
    return shape("use", { href: `#piece-${kind}`, ...this.#places.get(point), "data-point": point, "data-kind": kind });
  }

  /**
   * @param {string[]} points
   * @param {string} outline
   * @param {string} style
   */
  #mark(points, outline, style) {
    for (const point of points) {
      const place = this.#places.get(point);
      if (!place) continue;
      const transform = `translate(${place.x} ${place.y})`;
      this.#marks.append(shape("path", { d: outline, transform, class: style, "data-point": point }));
    }
  }

  /** Coordinates go on two sides only, which leaves a phone's width to the stones. */
  #grid() {
    const { columns, rows, stars } = this.#layout;
    const [right, bottom] = this.#farCorner();
    const type = 0.16 + columns.length * 0.018;
    const [near, far] = [0.6 + type * 1.35, 0.72];
    this.svg.setAttribute("viewBox", `${-near} ${-near} ${near + right + far} ${near + bottom + far}`);
    const lines = [...columns.map((_, x) => `M${x} 0V${bottom}`), ...rows.map((_, y) => `M0 ${y}H${right}`)];
    const grid = shape("g", { "font-size": type, "aria-hidden": "true" });
    grid.append(
      shape("path", { d: lines.join(""), class: "lines" }),
      shape("rect", { width: right, height: bottom, class: "lines edge" }),
    );
    for (const star of stars) {
      const { x = 0, y = 0 } = this.#places.get(star) ?? {};
      grid.append(shape("circle", { cx: x, cy: y, r: 0.11, class: "star" }));
    }
    const aside = -0.52 - type * 0.7;
    columns.forEach((name, x) => (grid.appendChild(shape("text", { x, y: aside })).textContent = name));
    rows.forEach((name, y) => (grid.appendChild(shape("text", { x: aside, y })).textContent = name));
    return grid;
  }
}
