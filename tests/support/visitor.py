"""Somebody who uses the pages, without a browser."""

import html
import re

import httpx

PASSWORD = "tengen-on-move-one"


class Visitor:
    def __init__(self, url, language="en"):
        headers = {"Accept-Language": language}
        self.http = httpx.Client(
            base_url=url, headers=headers, follow_redirects=True, trust_env=False, verify=False, timeout=60
        )

    def close(self):
        self.http.close()

    def get(self, path, **query):
        return self.http.get(path, params=query or None)

    def read(self, path, **query):
        return words(self.get(path, **query).raise_for_status())

    def read_pages(self, path, **query):
        """Other tests fill the shared club, and may push a row off the first page."""
        pages = [self.get(path, **query).raise_for_status()]
        while 'rel="next"' in pages[-1].text:
            pages.append(self.get(path, **query, page=len(pages) + 1).raise_for_status())
        return " ".join(map(words, pages))

    def post(self, path, page="/", files=None, **fields):
        """Submits a form as if from `page`."""
        shown = self.get(page)
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', shown.text)[1]
        return self.http.post(
            path,
            data={"csrfmiddlewaretoken": token, **fields},
            files=files,
            headers={"Referer": str(shown.url)},
        )

    def link(self, path, pattern):
        """The first address on the page that matches."""
        return re.search(pattern, self.get(path).text)[0]

    def sign_in(self, name, password=PASSWORD):
        return self.post("/sign-in", username=name, password=password)

    @property
    def is_signed_in(self):
        return self.get("/account").url.path == "/account"

    @property
    def cookies(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())}


def words(response):
    """The page's text."""
    return " ".join(
        html.unescape(re.sub(r"<script.*?</script>|<[^>]+>", " ", response.text, flags=re.S)).split()
    )
