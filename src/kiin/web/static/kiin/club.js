// On every page of a signed-in member: keeps the lobby or the notices, and the tab's count, up to date.
import { Connection } from "./connection.js";
import { all, refill } from "./dom.js";
import { chime } from "./sound.js";
import { Waiting } from "./waiting.js";

const lobby = document.getElementById("lobby");
const notices = document.getElementById("notices");
const openGame = document.getElementById("game")?.dataset.game;
const waiting = new Waiting(!openGame);
let isStale = !lobby;
let isPressing = false;
let isFetching = false;

async function refresh() {
  const part = lobby ?? notices;
  if (!part || !isStale || isPressing || isFetching || document.hidden) return;
  isStale = false;
  isFetching = true;
  await refill(part);
  isFetching = false;
  if (openGame) for (const notice of all(`[data-game="${openGame}"]`, part)) notice.remove();
  void refresh();
}

/** @param {{type: string, game: number, timed?: boolean, waits: boolean}} message */
function hear(message) {
  if (message.type === "here") void waiting.look();
  if (message.type === "turn") waiting.note(message.game, message.waits);
  if (message.type === "started") {
    chime();
    // A clock is running, so whoever is waiting in the lobby goes straight to the board.
    if (lobby && message.timed) location.assign(`/games/${message.game}`);
  }
  if (message.type === "notice" || (lobby && message.type === "lobby")) isStale = true;
  void refresh();
}

new Connection("/live/club", hear, () => {
  isStale = true;
  waiting.doubt();
});
document.addEventListener("visibilitychange", refresh);
addEventListener("pointerdown", () => (isPressing = true));
for (const release of ["pointerup", "pointercancel"]) {
  addEventListener(release, () => {
    isPressing = false;
    void refresh();
  });
}
