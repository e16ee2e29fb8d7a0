import { look } from "../chushogi/look.js";
import { parse } from "../chushogi/usi.js";
import { label, voice } from "../chushogi/voice.js";
import { withPieces } from "./pieces.js";
import { Viewer } from "./viewer.js";

new Viewer({
  ...withPieces,
  look,
  voice,
  label,
  route(_, move) {
    const { from, via, to } = parse(move);
    return via ? [from, via, to] : [from, to];
  },
});
