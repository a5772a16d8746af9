from django.apps import AppConfig

from playground.core.sources import register_source


class LinksConfig(AppConfig):
    name = "playground.links"

    def ready(self) -> None:
        from playground.links import sources

        register_source("link", sources.open_link)
