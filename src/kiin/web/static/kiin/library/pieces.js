// What the viewers of shogi and chu shogi share.
/** @import {Family} from "./viewer.js" */
import { square } from "../game/svg.js";
import { promotionOf } from "../shogi/promotion.js";
import { isInHand } from "../shogi/usi.js";

/** @type {Pick<Family, "marks" | "complete">} */
export const withPieces = {
  marks: (route) => ({
    under: route.flatMap((point, step) => (isInHand(point) ? [] : [[point, square(0.97), step === route.length - 1 ? "last" : "origin"]])),
    over: [],
  }),
  async complete(frame, move, from) {
    const plain = move.replace(/\+$/, "");
    const promotion = await promotionOf(frame, plain, frame.pieces[from]);
    return promotion === null ? null : plain + promotion;
  },
};
