from django.apps import AppConfig

from playground.core.sources import register_source


class StudyConfig(AppConfig):
    name = "playground.study"

    def ready(self) -> None:
        from playground.storage.holdings import register_holder
        from playground.study import sources

        register_holder(self.get_model("Attempt"))
        register_source("lesson", sources.open_lesson)
        register_source("attempt", sources.open_attempt)
        register_source("replay", sources.open_replay)
        register_source("reference", sources.open_reference)
