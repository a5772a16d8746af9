import json
import re

from playwright.sync_api import expect

from benchmarks.clients import Visitor
from tests.playground.demo import DEMO, HOSTILE


def test_share_open_at_the_frame_embed_and_delete(new_page, server, axe, console_errors):
    maker, reader = new_page(), new_page()
    ref = Visitor(server.url).upload(json.dumps(DEMO | {"title": HOSTILE, "description": HOSTILE}))
    maker.goto(f"/s/{ref.removeprefix('link-')}")
    maker.locator("#terminal-input").fill("kubectl get pods")
    maker.keyboard.press("Enter")
    maker.wait_for_url("**/w/**")
    maker.goto(maker.url.partition("?")[0] + "?frame=2.1.1")
    sentence = maker.locator(".headline:visible").inner_text()
    maker.get_by_role("button", name="Share").click()
    link, iframe = (maker.get_by_role("textbox", name=name).input_value() for name in ("Link", "Embed in a page"))
    axe(maker)

    reader.goto(link)
    expect(reader.locator(".headline:visible")).to_have_text(sentence)
    expect(reader.locator("h1")).to_have_text(HOSTILE)

    blog = new_page()
    blog.goto(f"http://localhost:{server.port}/static/base/tokens.css")  # another site, with no CSP of its own
    blog.set_content(iframe)
    player = blog.frame_locator("iframe")
    expect(player.locator(".headline:visible")).to_have_text(sentence)
    player.locator("[data-player=skip]").click()
    expect(player.locator(".subject")).to_contain_text("kubectl get pods")
    assert blog.context.cookies() == []
    expect(player.get_by_role("link", name="Open in Podium")).to_have_attribute("href", re.compile(r"\?frame=[3-9]"))

    maker.get_by_role("link", name="Your links").click()
    expect(maker.get_by_role("link", name=HOSTILE)).to_be_visible()
    maker.locator("summary", has_text="Delete").click()
    maker.get_by_role("button", name="Yes, delete it").click()
    expect(maker.get_by_text("You have no links")).to_be_visible()
    blog.set_content(iframe)
    expect(player.get_by_text("Its maker has deleted it")).to_be_visible()
    assert reader.reload().status == 404
    expect(reader.locator("h1")).to_have_text("Nothing here")
    axe(reader)
    console_errors[:] = [error for error in console_errors if "404" not in error]
