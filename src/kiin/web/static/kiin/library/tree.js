/** @import {Frame} from "../game/shapes.js" */

/** @typedef {Frame & {parent: number | null, comment: string, legal?: string[]}} NodeView */
/** @typedef {{id: number, author: string, text: string, isOwn: boolean}} Remark */

/** A position in a record, in a player's variation, or in a line that is only tried. */
export class Node {
  /** @type {Node[]} */
  children = [];
  /** The child that stepping forward goes to. @type {Node | undefined} */
  next;
  /** @type {Remark[]} */
  remarks = [];
  isMain = false;
  isSaved = false;

  /**
   * @param {NodeView} view its pieces are those that differ from the parent's
   * @param {Node | undefined} parent
   * @param {number | null} index in the record, if it is the record's own
   */
  constructor(view, parent, index) {
    this.view = view;
    this.parent = parent;
    this.index = index;
    parent?.children.push(this);
  }

  /** From the first position to this one. */
  get path() {
    const path = [];
    for (let /** @type {Node | undefined} */ node = this; node; node = node.parent) path.push(node);
    return path.reverse();
  }

  /** The same, and on to the end of the line that is being followed. */
  get line() {
    const line = this.path;
    for (let node = this.next; node; node = node.next) line.push(node);
    return line;
  }

  /** @returns {Frame} */
  get frame() {
    const changes = Object.assign({}, ...this.path.map(({ view }) => view.pieces));
    return { ...this.view, pieces: Object.fromEntries(Object.entries(changes).filter(([, kind]) => kind)) };
  }

  /** As the server knows it: a node of the record, and moves from there. */
  get place() {
    const { path } = this;
    const recorded = path.filter(({ index }) => index !== null);
    const moves = path.slice(recorded.length).map(({ view }) => view.last?.move ?? "");
    return { node: recorded[recorded.length - 1].index ?? 0, moves };
  }

  /** Makes this the line that stepping follows. */
  follow() {
    for (const node of this.path) if (node.parent) node.parent.next = node;
  }
}

/**
 * @param {{nodes: NodeView[], recorded: number, mainEnd: number, remarks: (Remark & {at: number})[]}} start
 * @returns {Node[]} the record's own come first
 */
export function growTree({ nodes: views, recorded, mainEnd, remarks }) {
  /** @type {Node[]} */
  const nodes = [];
  for (const [index, view] of views.entries()) {
    const node = new Node(view, nodes[view.parent ?? -1], index < recorded ? index : null);
    node.isSaved = true;
    if (node.parent && view.parent !== mainEnd) node.parent.next ??= node;
    nodes.push(node);
  }
  for (const node of nodes[mainEnd].path) node.isMain = true;
  for (const remark of remarks) nodes[remark.at].remarks.push(remark);
  return nodes;
}

/**
 * @param {{node: number, moves: string[]}} place
 * @returns {URLSearchParams}
 */
export function asQuery({ node, moves }) {
  return new URLSearchParams({ node: String(node), ...(moves.length ? { moves: moves.join(" ") } : {}) });
}
