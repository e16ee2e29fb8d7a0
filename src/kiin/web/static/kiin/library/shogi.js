import { look } from "../shogi/look.js";
import { parse } from "../shogi/usi.js";
import { label, voice } from "../shogi/voice.js";
import { withPieces } from "./pieces.js";
import { Viewer } from "./viewer.js";

new Viewer({
  ...withPieces,
  look,
  voice,
  label,
  route(side, move) {
    const { from, to } = parse(side, move);
    return [from, to];
  },
});
