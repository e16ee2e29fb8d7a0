/** @import {Node} from "./tree.js" */
import { all, one } from "../dom.js";
import { asQuery } from "./tree.js";

// Safari refuses more than a few changes of address in a second.
const SETTLE_MILLISECONDS = 300;

/** Keeps the page's address, and its links to diagrams and searches, on the position that is shown. */
export class Links {
  flags = { linking: false, copied: false };
  #box = one("#link", HTMLInputElement);
  #timer = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    one("#copy", HTMLElement).addEventListener("click", async () => {
      // A page served without HTTPS has no clipboard, so the link is shown too.
      const copied = await navigator.clipboard?.writeText(this.#box.value).then(() => true, () => false);
      this.flags = { linking: true, copied };
      onChange();
      this.#box.select();
    });
  }

  /**
   * @param {Node} node
   * @param {boolean} isFlipped
   */
  draw(node, isFlipped) {
    const query = asQuery(node.place);
    for (const link of all("[data-place]")) {
      const address = new URL(link.getAttribute("href") ?? "", location.href);
      address.searchParams.delete("moves");
      for (const [name, value] of query) address.searchParams.set(name, value);
      address.searchParams.set("near", isFlipped ? "white" : "black");
      link.setAttribute("href", address.pathname + address.search);
    }
    const isNumbered = node.isMain && (node.view.last || !node.parent);
    const address = new URL(isNumbered ? `#move=${node.view.ply}` : `#${query}`, location.href).href;
    if (address === this.#box.value) return;
    this.#box.value = address;
    this.flags.copied = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => history.replaceState(null, "", address), SETTLE_MILLISECONDS);
  }
}

/**
 * @param {Node[]} nodes
 * @returns {[Node, string[]]} the node that the page's address names, and the moves that lead on from it
 */
export function linked(nodes) {
  const query = new URLSearchParams(location.hash.slice(1));
  const main = nodes.filter(({ isMain }) => isMain);
  const numbered = main.find(({ view }) => view.ply >= Number(query.get("move"))) ?? main[main.length - 1];
  const named = query.has("node") && nodes.find(({ index }) => index === Number(query.get("node")));
  return named ? [named, query.get("moves")?.split(" ") ?? []] : [numbered, []];
}
