/**
 * A switch that this browser remembers.
 * @param {string} name
 * @param {boolean} isUsuallyOn
 */
export function remembered(name, isUsuallyOn) {
  const key = `kiin-${name}`;
  return {
    get: () => (localStorage.getItem(key) ?? (isUsuallyOn ? "on" : "off")) === "on",
    set: (/** @type {boolean} */ isOn) => localStorage.setItem(key, isOn ? "on" : "off"),
  };
}
