from django.apps import AppConfig

from playground.core.sources import register_source


class ScenariosConfig(AppConfig):
    name = "playground.scenarios"

    def ready(self) -> None:
        from playground.scenarios import sources
        from playground.storage.holdings import register_holder

        register_holder(self.get_model("Workspace"))
        register_source("workspace", sources.open_workspace)
        register_source("example", sources.open_example)
