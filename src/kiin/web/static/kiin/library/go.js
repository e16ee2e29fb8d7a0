import { one } from "../dom.js";
import { PASS } from "../game/shapes.js";
import { disc } from "../game/svg.js";
import { readAs, sideName } from "../game/words.js";
import { look } from "../go/look.js";
import { voiceOn } from "../go/voice.js";
import { start, Viewer } from "./viewer.js";

const STONES = { black: "●", white: "○" };
const { pass = "" } = one("#game", HTMLElement).dataset;
const voice = voiceOn(start.layout);

new Viewer({
  look,
  voice,
  label({ side, move }) {
    const point = move === PASS ? pass : voice.point(move);
    return readAs(STONES[side], point, `${sideName(side)} ${point}`);
  },
  route: (_, move) => [move],
  marks: ([point]) => ({ under: [], over: [[point, disc(0.22), "last"]] }),
});
