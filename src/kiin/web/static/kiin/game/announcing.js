// One log tells a screen reader of everything, so that it is heard once and in order.
import { all, one } from "../dom.js";

const MOST_KEPT = 20;
const log = one("#announcements", HTMLElement);
/** @type {WeakMap<HTMLElement, string>} */
const announced = new WeakMap();

/** @param {unknown[]} sentences those that are empty are left out */
export function announce(...sentences) {
  const text = sentences.filter(Boolean).join(" ");
  if (!text) return;
  log.appendChild(document.createElement("p")).textContent = text;
  if (log.children.length > MOST_KEPT) log.firstElementChild?.remove();
}

/** Announces each `data-announce` part that has appeared or changed, unless the page has only just opened. */
export function announceNotes() {
  for (const note of all("[data-announce]")) {
    const text = note.closest("[hidden]") ? "" : spokenText(note);
    if (text !== (announced.get(note) ?? text)) announce(text);
    announced.set(note, text);
  }
}

/** @param {Element} element */
export const spokenText = (element) => heard(element).replace(/\s+/g, " ").trim();

/**
 * @param {Node} node
 * @returns {string}
 */
function heard(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches("[hidden], [aria-hidden], [data-unannounced], button")) return "";
  const text = node.getAttribute("aria-label") ?? [...node.childNodes].map(heard).join("");
  return node.matches("p, li, .line") ? ` ${text} ` : text;
}
