import { one } from "../dom.js";

/** On a phone the dock lies over the page's foot, so the page makes room for it and starts at the board. */
export function fitAroundDock() {
  const dock = one("#dock", HTMLElement);
  const isFixed = () => getComputedStyle(dock).position === "fixed";
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--dock", `${isFixed() ? dock.offsetHeight : 0}px`);
  }).observe(dock);
  const hidden = one(".seat.near", HTMLElement).getBoundingClientRect().bottom - dock.getBoundingClientRect().top;
  const above = one("#game", HTMLElement).getBoundingClientRect().top;
  if (isFixed() && hidden > 0) scrollBy(0, above);
}
