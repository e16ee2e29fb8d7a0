import { one } from "../dom.js";

/**
 * Answers the server's JSON, which may be a refusal. So is the answer when the server cannot be reached.
 * @param {string} method
 * @param {string} address
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export function ask(method, address, body) {
  const headers = { "X-CSRFToken": one("#game", HTMLElement).dataset.token ?? "" };
  return fetch(address, { method, headers, body: body && JSON.stringify(body), redirect: "error" })
    .then((response) => response.json())
    .catch(() => ({ message: one("#refusal", HTMLElement).dataset.unreachable }));
}
