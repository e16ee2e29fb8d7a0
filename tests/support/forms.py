"""Sending a page's form from the browser, whatever its fields and the browser's own checks allow."""

_SEND_EMPTY = """(form) => {
  for (const field of form.querySelectorAll("input:not([type=hidden]), select, textarea")) field.value = "";
  HTMLFormElement.prototype.submit.call(form);
}"""
_SEND = """({ path, fields, files }) => {
  const forms = [...document.querySelectorAll("main form[method=post]")];
  const form = forms.find(({ action }) => action.endsWith(path)) ?? document.querySelector("form.language");
  form.action = path;
  form.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of Object.entries(fields)) formData.set(name, value);
    for (const [name, [file, text]] of Object.entries(files)) formData.set(name, new File([text], file));
  });
  HTMLFormElement.prototype.submit.call(form);
}"""


def send_empty(page):
    """The first form that must refuse that. Says whether the page has one."""
    forms = page.locator("main form[method=post]:has([required])")
    if not forms.count():
        return False
    with page.expect_navigation():
        forms.first.evaluate(_SEND_EMPTY)
    return True


def send(page, path, fields, files):
    """With what the page's own form for `path` holds, if it has one. Returns the answer."""
    with page.expect_navigation() as arrival:
        page.evaluate(_SEND, {"path": path, "fields": fields, "files": files})
    return arrival.value
