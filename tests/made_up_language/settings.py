"""Podium's settings, with the made-up language on offer. Its catalogues are in the data folder."""

from playground.settings import *  # noqa: F403
from playground.settings import DATA_DIR, LANGUAGE_CODE, env
from tests.made_up_language import CODE

LOCALE_PATHS = [DATA_DIR / "locale"]
LANGUAGES = [(code, code) for code in env.list("OFFERED_LANGUAGES", default=[LANGUAGE_CODE, CODE])]
LANGUAGE_CODE = LANGUAGES[0][0]
WHITENOISE_MAX_AGE = env.int("STATIC_MAX_AGE", default=0)  # for the browser tests, as in tests/browser/settings.py
