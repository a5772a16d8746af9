"""Markdown from anyone, as safe HTML."""

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

# Raw HTML stays text, and there are no images: pages load nothing from another host.
PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("image")
CLEANER = nh3.Cleaner(url_schemes={"http", "https", "mailto"}, link_rel="noopener noreferrer nofollow")
LONGEST = 20_000


def render_markdown(text: str) -> SafeString:
    return mark_safe(CLEANER.clean(PARSER.render(text[:LONGEST])))


def render_inline(text: str) -> SafeString:
    """One line, without a paragraph around it."""
    return mark_safe(CLEANER.clean(PARSER.renderInline(text[:LONGEST])))
