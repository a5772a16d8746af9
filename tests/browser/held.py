"""Requests that wait until a test lets them go."""

from tests.browser.contexts import PATIENCE_MS

LOOK_EVERY_MS = 20


class Held:
    def __init__(self, page, pattern):
        self.page, self.pattern, self.routes = page, pattern, []
        page.route(pattern, lambda route: self.routes.append(route))

    def wait(self):
        """Playwright has no event for it: a request is announced before it reaches its route."""
        for _ in range(PATIENCE_MS // LOOK_EVERY_MS):
            if self.routes:
                return
            self.page.wait_for_timeout(LOOK_EVERY_MS)
        raise AssertionError(f"Nothing asked for {self.pattern}")

    def release_one(self):
        self.wait()
        self.routes.pop(0).continue_()

    def release(self):
        """Later requests are not held."""
        self.wait()
        while self.routes:
            self.release_one()
        self.page.unroute(self.pattern)
