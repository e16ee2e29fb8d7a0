// Figures as the reader's language says them.
export const isJapanese = document.documentElement.lang === "ja";

/** @param {number} milliseconds */
function split(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return [Math.floor(seconds / 60), seconds % 60];
}

/**
 * As on a clock's face.
 * @param {number} milliseconds
 */
export function asTime(milliseconds) {
  const [minutes, seconds] = split(milliseconds);
  return `${minutes}:${String(seconds).padStart(2, "0")}`;
}

/**
 * As in a sentence.
 * @param {number} milliseconds
 */
export function asDuration(milliseconds) {
  if (!isJapanese) return asTime(milliseconds);
  const [minutes, seconds] = split(milliseconds);
  return (minutes ? `${minutes}分` : "") + (seconds || !minutes ? `${seconds}秒` : "");
}

/**
 * A speech engine would take 1:30 for a time of day.
 * @param {number} milliseconds
 */
export function asSpokenDuration(milliseconds) {
  if (isJapanese) return asDuration(milliseconds);
  const [minutes, seconds] = split(milliseconds);
  const inWords = (/** @type {number} */ count, unit = "") => count.toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
  return [minutes && inWords(minutes, "minute"), (seconds || !minutes) && inWords(seconds, "second")].filter(Boolean).join(" ");
}

const UNITS = ["", ..."一二三四五六七八九"];

/** @param {number} number from 1 to 99 */
export const inKanji = (number) => (number >= 20 ? UNITS[Math.floor(number / 10)] : "") + (number >= 10 ? "十" : "") + UNITS[number % 10];

/**
 * Japanese players say 6目半 and 半目, not 6.5.
 * @param {number} points
 */
export function asPoints(points) {
  if (!isJapanese) return String(points);
  if (points % 1 !== 0.5) return `${points}目`;
  return points > 1 ? `${Math.floor(points)}目半` : "半目";
}
