"""Chromium's contexts, used again for the static files in their caches. They keep nothing else of the last visitor."""

from collections import defaultdict

PATIENCE_MS = 60_000  # only a failing test waits this long, and a busy machine has needed over 20 seconds
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 720}}


class Contexts:
    def __init__(self, browser):
        self.browser = browser
        self.idle = defaultdict(list)  # by their options
        self.in_use = []

    def new_page(self, *, fresh=False, **options):
        """A fresh context has an empty cache and is not used again, so a test may give it a clock or a script."""
        shelf = None if fresh else self.idle[repr(options)]
        context = shelf.pop() if shelf else self.browser.new_context(**DESKTOP | options)
        self.in_use.append((context, shelf))
        context.set_default_timeout(PATIENCE_MS)
        context.set_offline(False)
        context.clear_cookies()
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Storage.clearDataForOrigin", {"origin": options["base_url"], "storageTypes": "local_storage"})
        tools.detach()
        return page

    def close_pages(self):
        while self.in_use:
            context, shelf = self.in_use.pop()
            if shelf is None:
                context.close()
                continue
            for page in context.pages:
                page.close()
            shelf.append(context)
