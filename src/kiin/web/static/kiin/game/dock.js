import { one } from "../dom.js";

/** A long menu takes two rows, and a desktop's board shrinks to fit below it. To be called before the pieces are drawn. */
export function fitBelowMasthead() {
  const masthead = one(".masthead", HTMLElement);
  const fit = () => one("#game", HTMLElement).style.setProperty("--masthead", `${masthead.offsetHeight}px`);
  new ResizeObserver(fit).observe(masthead);
  fit();
}

/** On a phone the dock lies over the page's foot, so the page makes room for it and starts at the board. */
export function fitAroundDock() {
  const dock = one("#dock", HTMLElement);
  const isFixed = () => getComputedStyle(dock).position === "fixed";
  new ResizeObserver(() => {
    // Not through a CSS variable, which would restyle every piece.
    document.documentElement.style.scrollPaddingBottom = document.body.style.paddingBottom = `${isFixed() ? dock.offsetHeight : 0}px`;
    // The dock may have grown over the keyboard's place. A text field has it even when touched, so only a refused move's counts.
    if (isFixed()) document.querySelector(":focus-visible:not(input, textarea, #dock *, dialog *), #game:has(#refusal:not([hidden])) #typed-move:focus")?.scrollIntoView({ block: "nearest" });
  }).observe(dock);
  const bottomOf = (/** @type {string} */ part) => one(part, Element).getBoundingClientRect().bottom;
  // A piece guide must stay clear of the dock even when that has grown by a row.
  const [lowest, spare] = document.querySelector("#guide:not([hidden])") ? ["#guide", dock.offsetHeight] : [".seat.near", 0];
  const hidden = isFixed() ? bottomOf(lowest) + spare - dock.getBoundingClientRect().top : bottomOf("#board") - innerHeight;
  // The page may open with a confirmation, which must not be scrolled away unread.
  const above = (document.querySelector("main > [role=status]") ?? one("#game", HTMLElement)).getBoundingClientRect().top;
  if (hidden > 0) scrollBy(0, above);
}
