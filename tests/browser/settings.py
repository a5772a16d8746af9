"""The tests' server. No static file changes during a run, and a page would ask about some seventy of them again."""

from playground.settings import *  # noqa: F403

WHITENOISE_MAX_AGE = 3600
