/** @import {Node} from "./tree.js" */
import { all, one } from "../dom.js";

/** @type {Record<string, number>} */
const STEPS = { first: -Infinity, back: -1, on: 1, last: Infinity, Home: -Infinity, ArrowLeft: -1, ArrowRight: 1, End: Infinity };
/** @type {Record<string, number>} */
const TURNS = { ArrowUp: -1, ArrowDown: 1 };

/**
 * Wires the buttons, the slider and the keys.
 * @param {() => Node} shown
 * @param {(node: Node) => void} goTo
 * @returns {{step: (name: string) => void, placeSlider: () => void}}
 */
export function wireStepping(shown, goTo) {
  const slider = one(".replay input", HTMLInputElement);
  const goToStep = (/** @type {number} */ step) => {
    const { line } = shown();
    goTo(line[Math.max(0, Math.min(step, line.length - 1))]);
  };
  const step = (name = "") => goToStep(shown().path.length - 1 + STEPS[name]);
  for (const button of all("[data-step]")) button.addEventListener("click", () => step(button.dataset.step));
  slider.addEventListener("input", () => goToStep(slider.valueAsNumber));
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea, dialog *");
    if (event.defaultPrevented || event.altKey || isTyping) return;
    const others = shown().parent?.children ?? [];
    if (event.key in STEPS) step(event.key);
    else if (event.key in TURNS && others.length > 1) goTo(others[(others.indexOf(shown()) + TURNS[event.key] + others.length) % others.length]);
    else return;
    event.preventDefault();
  });
  const placeSlider = () => {
    slider.max = String(shown().line.length - 1);
    slider.valueAsNumber = shown().path.length - 1;
  };
  return { step, placeSlider };
}
