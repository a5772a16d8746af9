import os
import sys

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import get_resolver, path, re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "playground.settings")
django.setup(set_prefix=False)  # the imports below need it

from playground.classroom.consumers import NoSuchSocket, RoomConsumer  # noqa: E402
from playground.core.body_limit import limit_body  # noqa: E402
from playground.core.collector import tune_collector  # noqa: E402
from playground.core.handler import ThreadedHandler  # noqa: E402
from playground.core.hang_ups import notice_hang_ups  # noqa: E402
from playground.kubeapi.consumers import WorkbenchConsumer  # noqa: E402
from playground.kubeapi.server import with_kubernetes_api  # noqa: E402

sockets = URLRouter(
    [
        path("ws/rooms/<slug:code>", RoomConsumer.as_asgi()),
        path("ws/bench/<slug:ref>", WorkbenchConsumer.as_asgi()),
        re_path("", NoSuchSocket.as_asgi()),
    ]
)
pages = ThreadedHandler()
application = with_kubernetes_api(
    ProtocolTypeRouter({"http": limit_body(notice_hang_ups(pages)), "websocket": sockets})
)

get_resolver().check()  # importing every view now spares the first visitor
tune_collector()
sys.setswitchinterval(0.001)  # behind a busy thread, every query and send waits this long for its turn
