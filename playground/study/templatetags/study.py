from django import template

from playground.core.markdown import render_inline, render_markdown

register = template.Library()
register.filter("markdown", render_markdown)
register.filter("inline_markdown", render_inline)
