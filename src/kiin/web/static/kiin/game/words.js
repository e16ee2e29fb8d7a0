// The board's wording in the page's language (see presentation/board_words.py).
/** @import {Side} from "./shapes.js" */
import { one } from "../dom.js";

/** @type {Record<"words" | "marks" | "pieces", Record<string, string>>} */
export const { words, marks, pieces } = JSON.parse(one("#words", HTMLScriptElement).text);

/**
 * @param {string} wording
 * @param {Record<string, string | number>} values
 */
export const filled = (wording, values) => wording.replace(/{(\w+)}/g, (_, name) => String(values[name]));

/** @param {unknown[]} parts those that are empty are left out */
export const listed = (parts) => parts.filter(Boolean).join(words.comma);

/** @param {string} text */
export const sentence = (text) => filled(words.sentence, { text });

/** @param {Side} side */
export const sideName = (side) => one(`[data-side=${side}] > i`, HTMLElement).getAttribute("aria-label") ?? "";

/**
 * A move as it is printed, which a screen reader would stumble over, with what it is to say instead.
 * @param {string} mark its side's, such as ▲
 * @param {string} written
 * @param {string} spoken
 */
export function readAs(mark, written, spoken) {
  const whole = document.createElement("span");
  whole.setAttribute("role", "img");
  whole.setAttribute("aria-label", spoken);
  whole.append(Object.assign(document.createElement("span"), { className: "side-mark", textContent: mark }));
  whole.append(Object.assign(document.createElement("span"), { lang: "ja", textContent: written }));
  return whole;
}
