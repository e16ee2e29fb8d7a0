/**
 * The element that a page's template is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 */
export function one(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * Writes each value into the elements whose `data-show` names it.
 * @param {Record<string, string | number | Node>} values
 * @param {ParentNode} within
 */
export function show(values, within = document) {
  for (const [name, value] of Object.entries(values)) {
    for (const element of all(`[data-show="${name}"]`, within)) {
      const text = value instanceof Node ? value.textContent : String(value);
      // Rewriting the same text would make a screen reader say it again.
      if (element.textContent !== text) element.replaceChildren(value instanceof Node ? value.cloneNode(true) : String(value));
    }
  }
}

/**
 * A copy of what a `template` element holds.
 * @param {string} selector
 */
export function copyOf(selector) {
  return document.importNode(one(selector, HTMLTemplateElement).content, true);
}

/** @type {WeakMap<HTMLElement, AbortController>} */
const refills = new WeakMap();

/**
 * Fills an element with the part of a page that its `data-source` names. Only the latest request counts.
 * @param {HTMLElement} element
 * @param {string} query
 * @returns {Promise<boolean>} whether it was filled
 */
export async function refill(element, query = "") {
  refills.get(element)?.abort();
  const request = new AbortController();
  refills.set(element, request);
  try {
    const response = await fetch(`${element.dataset.source}${query}`, { signal: request.signal, redirect: "error" });
    if (!response.ok) return false;
    const fresh = document.createElement("div");
    fresh.innerHTML = await response.text();
    // Replacing a button under a finger would lose the press.
    if (gist(fresh) !== gist(element)) replaceKeepingFocus(element, fresh);
    return true;
  } catch {
    // Offline, or overtaken by a later request. The page keeps what it has.
    return false;
  }
}

/**
 * The focus goes to the link or button that does the same thing, or to the element if none does.
 * @param {HTMLElement} element
 * @param {HTMLElement} fresh
 */
function replaceKeepingFocus(element, fresh) {
  const focused = all(":focus", element).map(purpose)[0];
  element.replaceChildren(...fresh.childNodes);
  if (focused === undefined) return;
  const same = all("a, button, summary", element).find((each) => purpose(each) === focused);
  if (!same) element.tabIndex = -1;
  (same ?? element).focus({ preventScroll: true });
}

/** @param {HTMLElement} control */
function purpose(control) {
  const form = control.closest("form")?.getAttribute("action");
  return control.getAttribute("href") ?? `${form} ${control.textContent}`;
}

/**
 * The markup without its CSRF tokens, which differ every time.
 * @param {HTMLElement} element
 */
function gist(element) {
  return element.innerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "").trim();
}
