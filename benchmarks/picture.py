"""From Enter in the terminal until Chromium has painted the new picture, from step 5 and from step 500 on.

The cluster and the commands are those of benchmarks/terminal.py.
"""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.browsers import chromium
from benchmarks.servers import Podium
from benchmarks.terminal import FIRST_STEPS, ROUND, SESSIONS, Delays, Session, judge

TYPING_MS = 300  # as quick as Up and Enter, so the last command is still playing
# The first animation frame paints the picture, and the second begins when that is done.
START_STOPWATCH = """() => {
  const next = (name) => new Promise((resolve) => document.addEventListener(name, resolve, { once: true }));
  const nextFrame = () => new Promise(requestAnimationFrame);
  window.stopwatch = next("keydown").then(async (enter) => {
    const { detail: answer } = await next("podium:answered");
    if (answer.failed || !answer.stage) throw new Error(answer.failed || "The answer has no picture.");
    await next("podium:frame");
    await nextFrame();
    await nextFrame();
    return performance.now() - enter.timeStamp;
  });
}"""


def enter(page: Page, line: str) -> float:
    """Milliseconds from the key press until the frame after the new picture."""
    page.keyboard.insert_text(line)
    page.wait_for_timeout(TYPING_MS)
    page.evaluate(START_STOPWATCH)
    page.keyboard.press("Enter")
    return float(page.evaluate("window.stopwatch"))


def time_round(browser: Browser, session: Session) -> dict[str, float]:
    url, cookies = session.visitor.url, session.visitor.cookies
    with browser.new_context(base_url=url, viewport={"width": 1440, "height": 900}) as context:
        context.add_cookies([{"name": name, "value": value, "url": url} for name, value in cookies.items()])
        page = context.new_page()
        page.goto(session.state["url"], wait_until="networkidle")
        page.locator("#terminal-input").focus()
        return {line: enter(page, line) for line in ROUND}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=int, default=SESSIONS, help="for each of the two steps")
    sessions = parser.parse_args().sessions
    delays: Delays = {step: {line: [] for line in ROUND} for step in FIRST_STEPS}
    with tempfile.TemporaryDirectory() as folder, Podium(Path(folder)) as server, chromium() as browser:
        for number in range(sessions):
            for step in FIRST_STEPS:
                for line, delay in time_round(browser, Session(server.url, step, number)).items():
                    delays[step][line].append(delay)
    judge(delays)


if __name__ == "__main__":
    main()
