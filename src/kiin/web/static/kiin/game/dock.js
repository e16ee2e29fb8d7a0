import { one } from "../dom.js";

/** On a phone the dock lies over the page's foot, so the page makes room for it and starts at the board. */
export function fitAroundDock() {
  const dock = one("#dock", HTMLElement);
  const isFixed = () => getComputedStyle(dock).position === "fixed";
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--dock", `${isFixed() ? dock.offsetHeight : 0}px`);
  }).observe(dock);
  const bottomOf = (/** @type {string} */ part) => one(part, Element).getBoundingClientRect().bottom;
  // A piece guide must stay clear of the dock even when that has grown by a row.
  const [lowest, spare] = document.querySelector("#guide:not([hidden])") ? ["#guide", dock.offsetHeight] : [".seat.near", 0];
  const hidden = isFixed() ? bottomOf(lowest) + spare - dock.getBoundingClientRect().top : bottomOf("#board") - innerHeight;
  // The page may open with a confirmation, which must not be scrolled away unread.
  const above = (document.querySelector("main > [role=status]") ?? one("#game", HTMLElement)).getBoundingClientRect().top;
  if (hidden > 0) scrollBy(0, above);
}
