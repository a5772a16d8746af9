"""Drives the stage as a visitor does."""

from playwright.sync_api import expect


def open_stage(page, scenario, frame=None):
    link = page.request.post("/api/scenarios", data={"version": 1, **scenario}).json()
    page.goto(f"/s/{link['id']}" + (f"?frame={frame}" if frame else ""))
    expect(headline(page)).to_be_visible()


def headline(page):
    return page.locator(".headline.now")


def node(page, name):
    return page.locator(f'.board [data-node="{name}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def wait_for_stillness(page):
    """A spinner never ends, so it is not waited for."""
    page.evaluate("""async () => {
        const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations < Infinity);
        await Promise.allSettled(ending.map((animation) => animation.finished));
    }""")


def step_until(page, words):
    """Returns how many presses it took."""
    for presses in range(40):
        said = headline(page).inner_text()
        if words in said:
            return presses
        button(page, "Step").click()
        expect(headline(page)).not_to_have_text(said, use_inner_text=True)
    raise AssertionError(f"No headline said: {words}")
