import { look } from "../chushogi/look.js";
import { parse } from "../chushogi/usi.js";
import { withPieces } from "./pieces.js";
import { Viewer } from "./viewer.js";

new Viewer({
  ...withPieces,
  look,
  route(_, move) {
    const { from, via, to } = parse(move);
    return via ? [from, via, to] : [from, to];
  },
});
