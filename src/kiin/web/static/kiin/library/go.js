import { one } from "../dom.js";
import { PASS } from "../game/shapes.js";
import { disc } from "../game/svg.js";
import { look } from "../go/look.js";
import { Viewer } from "./viewer.js";

const STONES = { black: "●", white: "○" };

new Viewer({
  look,
  label: ({ side, move }) => STONES[side] + (move === PASS ? one("#game", HTMLElement).dataset.pass : move),
  route: (_, move) => [move],
  marks: ([point]) => ({ under: [], over: [[point, disc(0.22), "last"]] }),
});
