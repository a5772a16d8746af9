"""The workbench, driven as a learner drives it."""

from playwright.sync_api import expect


class Workbench:
    def __init__(self, page, path="/"):
        self.page = page
        self.input = page.get_by_role("textbox", name="Command")
        self.screen = page.locator("#terminal-screen")
        self.editor = page.locator(".cm-content")
        self.dialog = page.locator("dialog[open]")
        self.headline = page.locator(".headline:visible")
        page.goto(path)
        page.locator(".cm-editor").wait_for(state="attached")

    def type(self, text):
        """Returns what was printed last."""
        self.input.fill(text)
        self.input.press("Enter")
        expect(self.page.locator("#terminal-waiting > *")).to_have_count(0)
        return self.screen.locator(":scope > :last-child")

    def open_editor(self, line):
        self.type(line)
        expect(self.editor).to_be_focused()

    def write(self, text):
        """Pastes over all that the editor holds."""
        if self.page.get_by_role("button", name="Use ordinary keys").is_visible():
            self.press("Use ordinary keys")
        self.editor.focus()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(text)

    def press(self, name):
        """In the open dialog, if there is one. That is decided at the click, since a dialog may be about to close."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        scope.get_by_role("button", name=name, exact=True).click()

    def choose(self, menu, item):
        self.page.locator("summary", has_text=menu).click()
        self.page.locator(".menu[open] .menu-items").get_by_text(item, exact=True).click()

    def node(self, name):
        return self.page.locator(f'.node[data-node="{name}"]')
