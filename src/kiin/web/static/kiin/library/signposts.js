/** @import {Node} from "./tree.js" */
import { one } from "../dom.js";

const MOST_MARKED = 200;

/** The buttons that lead to a position's variations, and to every comment and fork of the game. */
export class Signposts {
  #label;
  #goTo;

  /**
   * @param {(node: Node) => string | HTMLElement} label
   * @param {(node: Node) => void} goTo
   */
  constructor(label, goTo) {
    this.#label = label;
    this.#goTo = goTo;
  }

  /**
   * @param {Node[]} nodes
   * @param {Node} shown
   */
  draw(nodes, shown) {
    const forks = shown.children.some((child) => child !== shown.next) ? shown.children : [];
    const isMarked = (/** @type {Node} */ { isMain, view, remarks, children }) =>
      remarks.length || (isMain && (view.comment || children.some((child) => !child.isMain && child.index !== null)));
    const marked = nodes.filter(isMarked).sort((a, b) => a.view.ply - b.view.ply).slice(0, MOST_MARKED);
    const { numbered = "" } = one("#marked", HTMLElement).dataset;
    this.#fill("#forks", forks, shown.next, (node) => [this.#label(node)]);
    this.#fill("#marked", marked, shown, (node) => [`${numbered.replace("#", String(node.view.ply))} `, this.#label(node)]);
    return { forks: forks.length, marked: marked.length };
  }

  /**
   * @param {string} selector
   * @param {Node[]} nodes
   * @param {Node | undefined} current
   * @param {(node: Node) => (string | HTMLElement)[]} label
   */
  #fill(selector, nodes, current, label) {
    const list = one(selector, HTMLElement);
    // Buttons are kept where they can be, so that the keyboard keeps its place.
    while (list.children.length > nodes.length) list.lastElementChild?.remove();
    for (const [at, node] of nodes.entries()) {
      const button = /** @type {HTMLElement} */ (list.children[at] ?? list.appendChild(document.createElement("button")));
      button.replaceChildren(...label(node));
      button.className = node.isMain ? "small" : "small aside";
      button.ariaCurrent = node === current ? "true" : null;
      button.onclick = () => this.#goTo(node);
    }
  }
}
