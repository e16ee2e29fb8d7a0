"""What keeps somebody from using a page, as axe-core and a tape measure find it.

Each function looks at the page as it stands, and returns a line for each fault.
"""

from axe_playwright_python.base import AXE_SCRIPT

_WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
_RUN_AXE = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) =>
    `${id}: ${node.target} ${node.html.slice(0, 120)} ${node.failureSummary.replace(/\\s+/g, " ")}`));
}"""


def axe_faults(page, only=_WCAG_22_AA):
    """`only` is a list of axe-core's tags, or of its rules."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)  # not a script tag, which the site's Content-Security-Policy refuses
    return page.evaluate(_RUN_AXE, only)


def faults_in_both_schemes(page):
    """Every rule in the light scheme, and the rules on colour again in the dark one."""
    page.emulate_media(color_scheme="dark")
    in_the_dark = [f"dark {fault}" for fault in axe_faults(page, _COLOUR_RULES)]
    page.emulate_media(color_scheme="light")
    return axe_faults(page) + in_the_dark
