import { one } from "../dom.js";

/** On a phone the dock lies over the page's foot, so the page makes room for it and starts at the board. */
export function fitAroundDock() {
  const dock = one("#dock", HTMLElement);
  const isFixed = () => getComputedStyle(dock).position === "fixed";
  const masthead = one(".masthead", HTMLElement);
  const { style } = document.documentElement;
  const fit = () => {
    style.setProperty("--dock", `${isFixed() ? dock.offsetHeight : 0}px`);
    // A long menu takes two rows, and a desktop's board shrinks to fit below it.
    style.setProperty("--masthead", `${masthead.offsetHeight}px`);
  };
  const observer = new ResizeObserver(() => {
    fit();
    // The dock may have grown over the keyboard's place. A text field has it even when touched.
    if (isFixed()) document.querySelector(":focus-visible:not(input, textarea, #dock *, dialog *)")?.scrollIntoView({ block: "nearest" });
  });
  for (const part of [dock, masthead]) observer.observe(part);
  fit();
  const bottomOf = (/** @type {string} */ part) => one(part, Element).getBoundingClientRect().bottom;
  // A piece guide must stay clear of the dock even when that has grown by a row.
  const [lowest, spare] = document.querySelector("#guide:not([hidden])") ? ["#guide", dock.offsetHeight] : [".seat.near", 0];
  const hidden = isFixed() ? bottomOf(lowest) + spare - dock.getBoundingClientRect().top : bottomOf("#board") - innerHeight;
  // The page may open with a confirmation, which must not be scrolled away unread.
  const above = (document.querySelector("main > [role=status]") ?? one("#game", HTMLElement)).getBoundingClientRect().top;
  if (hidden > 0) scrollBy(0, above);
}
