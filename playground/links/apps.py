from django.apps import AppConfig

from playground.core.sources import register_source


class LinksConfig(AppConfig):
    name = "playground.links"

    def ready(self) -> None:
        from playground.links import sources
        from playground.storage.holdings import register_holder

        register_holder(self.get_model("Link"))
        register_source("link", sources.open_link)
