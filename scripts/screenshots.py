"""Retakes the pictures in docs/images/, by doing what the manual says.

From the checkout: python -m scripts.screenshots [WALK...]
"""

import io
import re
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin

from PIL import Image
from playwright.sync_api import Page, expect

from benchmarks.browsers import chromium
from benchmarks.servers import ROOT, Podium

IMAGES = ROOT / "docs" / "images"
SAMPLE_DUMP = ROOT / "docs" / "examples" / "cluster.yaml"
CLASS_CODE = re.compile(r"^[A-Z0-9]{6}$")
STILLS_PER_MOVE = 4

# The stage's animations are paused and set by hand, so that the film is the same on a slow machine.
STEP_AND_PAUSE = """async (button) => {
    button.click();
    await new Promise(requestAnimationFrame);
    window.paused = document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < Infinity);
    window.paused.forEach((each) => each.pause());
}"""
SEEK = """(share) => {
    const end = Math.max(...window.paused.map((each) => each.effect.getComputedTiming().endTime));
    window.paused.forEach((each) => (share < 1 ? (each.currentTime = share * end) : each.finish()));
}"""


def still(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def in_few_colours(picture: Image.Image) -> Image.Image:
    return picture.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    gap, left = 16, 0
    row = Image.new("RGB", (sum(each.width + gap for each in pictures) - gap, pictures[0].height), "gray")
    for each in pictures:
        row.paste(each, (left, 0))
        left += each.width + gap
    return row


def save(name: str, *pages: Page) -> None:
    for page in pages:
        page.mouse.move(0, 0)
        page.wait_for_load_state("networkidle")
    in_few_colours(side_by_side([still(page) for page in pages])).save(IMAGES / f"{name}.png", optimize=True)


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.click()


def follow(page: Page, name: str) -> None:
    page.get_by_role("link", name=name).first.click()
    page.wait_for_load_state("networkidle")


def run(page: Page, command: str) -> None:
    line = page.get_by_role("textbox", name="Command")
    line.fill(command)
    line.press("Enter")
    expect(page.locator("#terminal-waiting > *")).to_have_count(0)


def step_until(page: Page, phase: str) -> None:
    while not page.locator('.phase[data-state="now"] .now', has_text=phase).count():
        press(page, "Step")


def film(page: Page) -> None:
    """The README's moving picture: a command is typed, and its first pod goes through a cycle."""
    page.set_viewport_size({"width": 1200, "height": 680})
    page.goto("/examples/prefer-ssd?frame=1")
    page.locator(".cm-editor").wait_for()
    frames = [(still(page), 900)]
    for keys in re.findall(".{1,3}", "kubectl apply -f web.yaml"):
        page.get_by_role("textbox", name="Command").press_sequentially(keys)
        frames.append((still(page), 150))
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: "/examples/" not in url)
    page.goto(urljoin(page.url, "?frame=2.0"))  # where it waits for Step, rather than playing by itself
    page.locator(".cm-editor").wait_for()
    frames.append((still(page), 1500))
    page.emulate_media(reduced_motion="no-preference")
    while not page.locator('.phase[data-state="now"]', has_text="Bind").count():
        page.get_by_role("button", name="Step", exact=True).evaluate(STEP_AND_PAUSE)
        for index in range(1, STILLS_PER_MOVE + 1):
            page.evaluate(SEEK, index / STILLS_PER_MOVE)
            frames.append((still(page), 90))
        frames.append((frames[-1][0], 1000))
    frames.append((frames[-1][0], 1500))
    # With one palette, a frame needs to store only the pixels that changed.
    palette = in_few_colours(side_by_side([picture for picture, _ in frames[::12]]))
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture, _ in frames)
    first.save(IMAGES / "cycle.gif", save_all=True, append_images=rest, duration=[ms for _, ms in frames], loop=0)


def using(page: Page) -> None:
    page.goto("/")
    step_until(page, "Score 4 of 4")
    expect(page.locator(".cm-line.lit").first).to_be_visible()
    save("workbench", page)

    page.goto("/examples/missing-label?frame=1")
    press(page, "Why is it Pending?")
    page.locator("#sheet [data-steps]").first.wait_for()
    save("pending", page)

    page.goto("/examples/taints?frame=2")
    page.get_by_role("button", name="Nodes", exact=True).click()
    press(page, "Change worker-2")
    page.get_by_role("dialog").wait_for()
    save("node", page)


def cka(page: Page) -> None:
    page.goto("/")
    follow(page, "Study for the CKA")
    follow(page, "Start with lesson 1")
    page.get_by_role("radio", name="node02").check()
    press(page, "Commit and watch")
    page.get_by_text("You were right").wait_for()
    page.goto(urljoin(page.url, "?frame=1.0"))
    step_until(page, "Score 3 of 3")
    save("lesson", page)

    follow(page, "Practice")
    press(page, "A selector that matches nothing")
    run(page, "kubectl get pods -n harbor")
    run(page, "kubectl get nodes -L disktype")
    run(page, "kubectl get deployment checkout -n harbor -o yaml | grep -A1 nodeSelector")
    press(page, "Why is it Pending?")
    expect(page.locator("#sheet")).to_contain_text("It looks like a typo")
    press(page, "Close")
    patch = '{"spec": {"template": {"spec": {"nodeSelector": {"disktype": "ssd"}}}}}'
    run(page, f"kubectl patch deployment checkout -n harbor \\\n  -p '{patch}'")
    run(page, "kubectl get deployment checkout -n harbor")
    page.goto(urljoin(page.url, "?frame=4"))  # the end of the patch
    press(page, "Check my work")
    page.get_by_text("3 of 3 points").wait_for()
    save("exercise", page)


def stuck_pod(page: Page) -> None:
    page.goto("/")
    follow(page, "Explain my cluster")
    page.get_by_label("Or choose files").set_input_files(SAMPLE_DUMP)
    press(page, "Import")
    follow(page, "Open in the playground")
    page.get_by_text("least harmful").wait_for()
    save("diagnosis", page)

    page.locator("#sheet").get_by_role("button", name="Apply").first.click()
    expect(page.locator("#terminal-screen")).to_contain_text("node/node-c uncordoned")
    run(page, "kubectl get deployments -n shop")
    press(page, "What if")
    page.get_by_text("we lose nodes").click()
    page.get_by_role("textbox", name="Or type names").fill("node-c")
    press(page, "Try it")
    page.get_by_text("Open on the stage").wait_for()
    save("what-if", page)
    press(page, "Close")
    press(page, "Share")
    page.get_by_text("Download YAML").wait_for()


def first_class(page: Page) -> None:
    page.goto("/")
    follow(page, "Teach a class")
    press(page, "Present")
    code = page.get_by_role("dialog").get_by_text(CLASS_CODE).inner_text()
    page.set_viewport_size({"width": 1000, "height": 640})
    phone = page.context.browser.new_page(viewport={"width": 390, "height": 640}, reduced_motion="reduce")
    phone.goto(urljoin(page.url, "/join"))
    phone.get_by_role("textbox").fill(code)
    press(phone, "Join")
    press(page, "Go to the demo")
    press(page, "Next")
    page.get_by_role("heading", name="Filter, score, bind").wait_for()
    press(page, "Next")
    press(phone, "node02")
    page.get_by_text("1 vote.").wait_for()
    save("poll", page, phone)

    press(page, "Reveal")
    phone.get_by_text("You were right").wait_for()
    page.locator("summary", has_text="Class").click()
    press(page, "End the class")
    press(page, "End and share the replay")
    page.set_viewport_size({"width": 1280, "height": 760})
    page.goto("/teach")
    page.get_by_role("link", name="Results").wait_for()
    press(page, "Edit a copy")
    follow(page, "Where will")
    page.get_by_text("Rehearse from here").wait_for()
    save("outline", page)
    page.get_by_role("textbox", name="Question").fill("Which node gets web?")
    press(page, "Save")
    page.wait_for_url(re.compile("done=save"))
    press(page, "Rehearse from here")
    page.wait_for_url("**/projector", wait_until="networkidle")
    press(page, "Next")
    page.get_by_role("button", name="Reveal").wait_for()


def main() -> None:
    walks = {walk.__name__: walk for walk in (film, using, cka, stuck_pod, first_class)}
    expect.set_options(timeout=30_000)
    with tempfile.TemporaryDirectory() as folder, Podium(Path(folder)) as server, chromium() as browser:
        for name in sys.argv[1:] or walks:
            size = {"width": 1280, "height": 760}
            with browser.new_page(base_url=server.url, viewport=size, reduced_motion="reduce") as page:
                walks[name](page)


if __name__ == "__main__":
    main()
