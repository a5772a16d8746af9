from django.urls import path

from playground.links import api, sharing, views

app_name = "links"
urlpatterns = [
    path("api/scenarios", api.create),
    path("api/scenarios/<slug:link_id>", api.delete),
    path("s/<slug:link_id>", views.page, name="page"),
    path("s/<slug:link_id>.yaml", views.scenario_file, name="yaml"),
    path("s/<slug:link_id>.json", views.result, name="json"),
    path("s/<slug:link_id>.png", views.picture, name="picture"),
    path("s/<slug:link_id>/embed", views.embed, name="embed"),
    path("links", sharing.mine, name="mine"),
    path("links/new", sharing.share, name="share"),
    path("links/<slug:link_id>/delete", sharing.delete, name="delete"),
]
