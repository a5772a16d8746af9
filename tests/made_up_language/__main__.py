"""The `podium` command, with the made-up language as its only one."""

import os

from playground.cli import main
from playground.settings import DATA_DIR
from tests.made_up_language import CODE, SETTINGS, write_catalogs

if __name__ == "__main__":
    write_catalogs(DATA_DIR)
    os.environ.update(DJANGO_SETTINGS_MODULE=SETTINGS, OFFERED_LANGUAGES=CODE)
    main()
