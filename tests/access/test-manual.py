#!/usr/bin/env python3
"""Checks the built manual: every page is there, and every link, anchor and picture leads somewhere.

Usage: test-manual.py MANUAL-FOLDER
"""

import os
import sys
import unittest
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

MANUAL = Path(sys.argv.pop(1)).resolve()
SOURCE = Path(os.environ["G_TEST_SRCDIR"])


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def all(self, tag):
        return [attributes for name, attributes in self.elements if name == tag]

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.elements if attribute in attributes]


PAGES = {path: Page(path) for path in MANUAL.rglob("*.html")}


class Manual(unittest.TestCase):
    def test_every_page_is_made(self):
        for source in (SOURCE / "docs").rglob("*.md"):
            self.assertIn(MANUAL / source.relative_to(SOURCE).with_suffix(".html"), list(PAGES))

    def test_links_lead_somewhere(self):
        for path, page in PAGES.items():
            for link in map(urlsplit, page.values("href")):
                if link.scheme:
                    continue
                with self.subTest(page=path.name, link=link.geturl()):
                    target = (path.parent / unquote(link.path)).resolve() if link.path else path
                    self.assertTrue(target.is_file() and MANUAL in target.parents)
                    if link.fragment:
                        self.assertIn(unquote(link.fragment), PAGES[target].values("id"))

    def test_pictures_are_local_and_described(self):
        for path, page in PAGES.items():
            for picture in page.all("img"):
                with self.subTest(page=path.name, picture=picture["src"]):
                    self.assertTrue((path.parent / picture["src"]).is_file())
                    self.assertTrue(picture["alt"])

    def test_a_page_has_tables_pictures_and_contents(self):
        page = PAGES[MANUAL / "docs/lab.html"]
        self.assertTrue(page.all("table") and page.all("img"))
        self.assertIn({"href": "lab.html", "aria-current": "page"}, page.all("a"))
        self.assertIn({"href": "contributing/architecture.html"}, page.all("a"))


unittest.main()
