"""What keeps somebody from using a page, as axe-core and a tape measure find it.

Each function looks at the page as it stands, and returns a line for each fault.
"""

from axe_playwright_python.base import AXE_SCRIPT

_WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
_RUN_AXE = """async ([runOnly, without]) => {
  const rules = Object.fromEntries(without.map((rule) => [rule, { enabled: false }]));
  const { violations } = await axe.run({ runOnly, rules, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) =>
    `${id}: ${node.target} ${node.html.slice(0, 120)} ${node.failureSummary.replace(/\\s+/g, " ")}`));
}"""
# A desktop, the same at 200% zoom, and the narrowest that WCAG asks for.
_WIDTHS = (1280, 640, 320)
_LAYOUT = """() => {
  const root = document.documentElement;
  const faults = [];
  if (root.scrollWidth > root.clientWidth) {
    const isOut = (box) => box.getBoundingClientRect().right > root.clientWidth;
    const first = [...document.querySelectorAll("body *")].find(isOut);
    faults.push(`the page scrolls sideways: ${first?.outerHTML.slice(0, 120)}`);
  }
  for (const box of document.querySelectorAll("body :not(svg *, input, select, textarea, .unseen)")) {
    const isWider = box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1;
    const isTaller = box.clientHeight > 1 && box.scrollHeight > box.clientHeight + 1;
    if (!isWider && !isTaller) continue;
    const { overflowX, overflowY } = getComputedStyle(box);
    const hasText = [...box.childNodes].some((node) => node instanceof Text && node.data.trim());
    const isCut = (isWider && /hidden|clip/.test(overflowX)) || (isTaller && /hidden|clip/.test(overflowY));
    if ((isCut && box.innerText?.trim()) || (isWider && hasText && overflowX === "visible"))
      faults.push(`text does not fit: ${box.outerHTML.slice(0, 120)}`);
  }
  return faults;
}"""
_MARKUP = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const skip = document.querySelector("a, button, input");
  const untied = all(".field > .errorlist").filter(({ id }) => !all(`[aria-describedby~="${id}"]`).length);
  const unnamed = all("input[type=password]:not([autocomplete])");
  const links = all("#errors a").map((link) => link.getAttribute("href"));
  const astray = links.filter((link) => !document.getElementById(link.slice(1)));
  return [
    !document.title.split("|")[0].trim() && "the title does not name the page",
    !(skip.hash && document.querySelector(`main${skip.hash}`)) && "the first link does not skip the menu",
    all(".errorlist").length && !document.activeElement.matches("#errors") && "the errors have no focus",
    ...untied.map(({ id }) => `the error ${id} is not tied to its field`),
    ...unnamed.map(({ name }) => `the field ${name} has no autocomplete`),
    ...astray.map((link) => `the error's link ${link} leads nowhere`),
  ].filter(Boolean);
}"""


def axe_faults(page, only=_WCAG_22_AA, without=()):
    """`only` is a list of axe-core's tags, or of its rules."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)  # not a script tag, which the site's Content-Security-Policy refuses
    return page.evaluate(_RUN_AXE, [only, list(without)])


def faults_in_both_schemes(page):
    """Every rule in the light scheme, and the rules on colour again in the dark one."""
    page.emulate_media(color_scheme="dark")
    in_the_dark = [f"dark {fault}" for fault in axe_faults(page, _COLOUR_RULES)]
    page.emulate_media(color_scheme="light")
    return axe_faults(page) + in_the_dark


def faults_of_markup(page):
    """What axe-core leaves to a person, as far as a script can tell."""
    return page.evaluate(_MARKUP)


def faults_of_layout(page):
    """At each width, what makes the page scroll sideways, and text that its box cuts or cannot hold."""
    faults = []
    for width in _WIDTHS:
        page.set_viewport_size({"width": width, "height": 800})
        faults += [f"at {width} px {fault}" for fault in page.evaluate(_LAYOUT)]
    return faults


def all_faults(page, with_colours=True):
    """With every fold open. axe-core runs at the narrowest width, where targets lie closest."""
    unfold(page)
    faults = faults_of_layout(page) + faults_of_markup(page)
    return faults + (
        faults_in_both_schemes(page) if with_colours else axe_faults(page, without=_COLOUR_RULES)
    )


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
