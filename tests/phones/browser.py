"""Phones, as pages in headless Chromium with touch."""

import shutil
from contextlib import contextmanager
from time import perf_counter, sleep

from playwright.sync_api import sync_playwright

from festival_desktop.engine.chance import Chance

SMALL, USUAL = (360, 740), (390, 844)
_SENSES = """() => {
    const shown = (query) => [...document.querySelectorAll(query)].filter((each) => each.offsetParent);
    const free = (query) => shown(query).filter((each) => each.ariaDisabled !== "true");
    return {
        state: document.body.dataset.state,
        moves: free("[data-move]").map((each) => each.dataset.move),
        regions: shown("[data-region][aria-pressed=false]").map((each) => each.dataset.region),
        confirms: free("[data-action=confirm]").length > 0,
        busy: shown("[aria-disabled]").length > 0,
        offline: shown(".pill").length > 0,
        painted: !document.querySelector("img:not([src])"),
    };
}"""


@contextmanager
def chromium(program=None):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program or shutil.which("chromium"))
        yield browser
        browser.close()


class Phone:
    def __init__(self, browser, link, size=SMALL, idle=lambda: sleep(0.005), seed=0, context=None):
        """`idle` is what to do while it waits. With another phone's `context`, it is a second tab there."""
        viewport = {"width": size[0], "height": size[1]}
        self.context = context or browser.new_context(viewport=viewport, has_touch=True, is_mobile=True)
        self.page, self.errors, self._idle, self.chance = self.context.new_page(), [], idle, Chance(seed)
        self.page.set_default_timeout(20_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda note: "Security" in note.text and self.errors.append(note.text))
        self.page.goto(link)

    def second_tab(self):
        return Phone(None, self.page.url, idle=self._idle, context=self.context)

    @property
    def sees(self):
        assert not self.errors
        return self.page.evaluate(_SENSES)

    @property
    def words(self):
        return self.page.inner_text("#app")

    def is_answered(self):
        """The laptop has dealt with its last move."""
        return self.page.evaluate("JSON.parse(sessionStorage.getItem('pending')) === null")

    def wait(self, done, what, seconds=60):
        deadline = perf_counter() + seconds
        while not (found := done()):
            assert perf_counter() < deadline, f"timed out waiting for {what}: {self.words}"
            self._idle()
        return found

    def wait_for(self, query):
        return self.wait(lambda: self.page.locator(query).count(), query)

    def tap(self, query):
        """With a real touch at its middle, once it is in sight and not held back."""
        script = """(query) => {
            const target = document.querySelector(query);
            if (!target || target.ariaDisabled === "true") return null;
            target.scrollIntoView({ block: "nearest", inline: "center" });
            const { left, top, width, height } = target.getBoundingClientRect();
            const point = [left + width / 2, top + height / 2];
            return (target.closest(".stage") ?? target).contains(document.elementFromPoint(...point)) && point;
        }"""
        point = self.wait(lambda: self.page.evaluate(script, query), f"{query} to be free to tap")
        self.page.touchscreen.tap(*point)
        return point

    def sit(self, seat):
        self.tap(f'[data-seat="{seat}"]')
        self.tap("[data-action=confirm]")

    def play(self, move):
        self.tap(f'[data-move="{move}"]')
        if self.page.locator("[data-action=confirm]").count():
            self.tap("[data-action=confirm]")

    def pick(self):
        """One of the legal moves, in any region of the board. None if it has no choice now."""
        seen = self.sees
        if seen["moves"] and seen["regions"] and (region := self.chance.pick([None, *seen["regions"]])):
            self.tap(f'[data-region="{region}"]')
            seen = self.sees
        return self.chance.pick(seen["moves"]) if seen["moves"] else None
