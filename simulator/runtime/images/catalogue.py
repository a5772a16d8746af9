"""The images that courses use."""

from __future__ import annotations

from simulator.limits import MEGABYTE
from simulator.runtime.images.image import Image, Requirement, ServerProgram, TagRange
from simulator.runtime.images.userlands import ALPINE, BUSYBOX, DEBIAN, ORACLE_LINUX, SCRATCH, UBUNTU

LIBRARY = "docker.io/library"
ENTRYPOINT = "docker-entrypoint.sh"

NGINX_CONFIGURATION = """\
user  nginx;
worker_processes  auto;

error_log  /var/log/nginx/error.log notice;
pid        /run/nginx.pid;

events {
    worker_connections  1024;
}

http {
    include       /etc/nginx/mime.types;
    access_log  /var/log/nginx/access.log;
    include /etc/nginx/conf.d/*.conf;
}
"""
NGINX_SITE = """\
server {
    listen       80;
    server_name  localhost;

    location / {
        root   /usr/share/nginx/html;
        index  index.html index.htm;
    }
}
"""
NGINX_PAGE = """\
<!DOCTYPE html>
<html>
<head>
<title>Welcome to nginx!</title>
</head>
<body>
<h1>Welcome to nginx!</h1>
</body>
</html>
"""
NGINX = Image(
    f"{LIBRARY}/nginx",
    DEBIAN,
    "1.29",
    TagRange({1: 29}, last_patch=15),
    72 * MEGABYTE,
    (f"/{ENTRYPOINT}",),
    ("nginx", "-g", "daemon off;"),
    frozenset({ENTRYPOINT, "curl", "envsubst", "nginx", "openssl", "service"}),
    ServerProgram(
        "nginx",
        (80,),
        '%Y/%m/%d %H:%M:%S [notice] 1#1: using the "epoll" event method\n'
        "%Y/%m/%d %H:%M:%S [notice] 1#1: start worker processes\n",
        "%Y/%m/%d %H:%M:%S [notice] 1#1: signal 3 (SIGQUIT) received, shutting down\n"
        "%Y/%m/%d %H:%M:%S [notice] 1#1: exit\n",
        speaks_http=True,
    ),
    {
        "/etc/nginx/nginx.conf": NGINX_CONFIGURATION,
        "/etc/nginx/mime.types": "types {\n    text/html html htm;\n}\n",
        "/etc/nginx/conf.d/default.conf": NGINX_SITE,
        "/usr/share/nginx/html/index.html": NGINX_PAGE,
        "/var/cache/nginx/": "",
        "/var/log/nginx/": "",
    },
)
HTTPD = Image(
    f"{LIBRARY}/httpd",
    DEBIAN,
    "2.4",
    TagRange({2: 4}, last_patch=66),
    45 * MEGABYTE,
    command=("httpd-foreground",),
    programs=frozenset({"ab", "apachectl", "htpasswd", "httpd", "httpd-foreground"}),
    server=ServerProgram(
        "httpd-foreground",
        (80,),
        "[%a %b %d %H:%M:%S.000000 %Y] [mpm_event:notice] [pid 1:tid 1] AH00489: Apache/2.4 (Unix) configured -- "
        "resuming normal operations\n"
        "[%a %b %d %H:%M:%S.000000 %Y] [core:notice] [pid 1:tid 1] AH00094: Command line: 'httpd -D FOREGROUND'\n",
        "[%a %b %d %H:%M:%S.000000 %Y] [mpm_event:notice] [pid 1:tid 1] AH00492: caught SIGWINCH, shutting down "
        "gracefully\n",
        speaks_http=True,
        port_taken="(98)Address already in use: AH00072: make_sock: could not bind to address 0.0.0.0:{port}\n"
        "no listening sockets available, shutting down\nAH00015: Unable to open logs\n",
    ),
    files={
        "/usr/local/apache2/htdocs/index.html": "<html><body><h1>It works!</h1></body></html>\n",
        "/usr/local/apache2/conf/httpd.conf": 'Listen 80\nDocumentRoot "/usr/local/apache2/htdocs"\n',
    },
)
REDIS = Image(
    f"{LIBRARY}/redis",
    DEBIAN,
    "8.2",
    TagRange({2: 8, 3: 2, 4: 0, 5: 0, 6: 2, 7: 4, 8: 4}),
    50 * MEGABYTE,
    (ENTRYPOINT,),
    ("redis-server",),
    frozenset({ENTRYPOINT, "redis-benchmark", "redis-cli", "redis-sentinel", "redis-server"}),
    ServerProgram(
        "redis-server",
        (6379,),
        "1:C %d %b %Y %H:%M:%S.000 * oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo\n"
        "1:M %d %b %Y %H:%M:%S.000 * Server initialized\n"
        "1:M %d %b %Y %H:%M:%S.000 * Ready to accept connections tcp\n",
        "1:M %d %b %Y %H:%M:%S.000 # Redis is now ready to exit, bye bye...\n",
        port_taken="1:M %d %b %Y %H:%M:%S.000 # Warning: Could not create server TCP listening socket *:{port}: bind: "
        "Address already in use\n1:M %d %b %Y %H:%M:%S.000 # Failed listening on port {port} (tcp), aborting.\n",
    ),
    {"/data/": ""},
)
POSTGRES = Image(
    f"{LIBRARY}/postgres",
    DEBIAN,
    "18",
    TagRange({8: 4, 9: 6, **dict.fromkeys(range(10, 19), 23)}),
    160 * MEGABYTE,
    (ENTRYPOINT,),
    ("postgres",),
    frozenset({ENTRYPOINT, "createdb", "initdb", "pg_ctl", "pg_dump", "pg_isready", "postgres", "psql"}),
    ServerProgram(
        "postgres",
        (5432,),
        '%Y-%m-%d %H:%M:%S.000 UTC [1] LOG:  listening on IPv4 address "0.0.0.0", port {port}\n'
        "%Y-%m-%d %H:%M:%S.000 UTC [1] LOG:  database system is ready to accept connections\n",
        "%Y-%m-%d %H:%M:%S.000 UTC [1] LOG:  database system is shut down\n",
        (
            Requirement(
                ("POSTGRES_PASSWORD", "POSTGRES_PASSWORD_FILE", "POSTGRES_HOST_AUTH_METHOD"),
                "Error: Database is uninitialized and superuser password is not specified.\n"
                "       You must specify POSTGRES_PASSWORD to a non-empty value for the\n"
                '       superuser. For example, "-e POSTGRES_PASSWORD=password" on "docker run".\n',
                "/var/lib/postgresql/data/PG_VERSION",
            ),
        ),
        port_taken='%Y-%m-%d %H:%M:%S.000 UTC [1] LOG:  could not bind IPv4 address "0.0.0.0": Address already in use\n'
        "%Y-%m-%d %H:%M:%S.000 UTC [1] FATAL:  could not create any TCP/IP sockets\n",
    ),
    {"/var/lib/postgresql/data/": ""},
)
MYSQL = Image(
    f"{LIBRARY}/mysql",
    ORACLE_LINUX,
    "9.4",
    TagRange({5: 7, 8: 4, 9: 5}, last_patch=62),
    260 * MEGABYTE,
    (ENTRYPOINT,),
    ("mysqld",),
    frozenset({ENTRYPOINT, "mysql", "mysqladmin", "mysqld", "mysqldump"}),
    ServerProgram(
        "mysqld",
        (3306,),
        "%Y-%m-%dT%H:%M:%S.000000Z 0 [System] [MY-010931] [Server] /usr/sbin/mysqld: ready for connections. "
        "socket: '/var/run/mysqld/mysqld.sock'  port: {port}  MySQL Community Server - GPL.\n",
        "%Y-%m-%dT%H:%M:%S.000000Z 0 [System] [MY-010910] [Server] /usr/sbin/mysqld: Shutdown complete\n",
        (
            Requirement(
                (
                    "MYSQL_ROOT_PASSWORD",
                    "MYSQL_ROOT_PASSWORD_FILE",
                    "MYSQL_ALLOW_EMPTY_PASSWORD",
                    "MYSQL_RANDOM_ROOT_PASSWORD",
                ),
                "%Y-%m-%d %H:%M:%S+00:00 [ERROR] [Entrypoint]: Database is uninitialized and password option is not "
                "specified\n    You need to specify one of the following as an environment variable:\n"
                "    - MYSQL_ROOT_PASSWORD\n    - MYSQL_ALLOW_EMPTY_PASSWORD\n    - MYSQL_RANDOM_ROOT_PASSWORD\n",
                "/var/lib/mysql/ibdata1",
            ),
        ),
        port_taken="%Y-%m-%dT%H:%M:%S.000000Z 0 [ERROR] [MY-010262] [Server] Can't start server: Bind on TCP/IP port: "
        "Address already in use\n",
    ),
    {"/var/lib/mysql/": ""},
)
PAUSE = Image(
    "registry.k8s.io/pause",
    SCRATCH,
    "3.10",
    TagRange({0: 8, 1: 0, 2: 0, 3: 10}),
    320_000,
    ("/pause",),
    programs=frozenset({"pause"}),
    server=ServerProgram("pause", farewell="Shutting down, got signal: Terminated\n"),
    user=65535,
)
CURL = Image(
    "docker.io/curlimages/curl",
    ALPINE,
    "8.16.0",
    TagRange({7: 88, 8: 17}),
    11 * MEGABYTE,
    ("/entrypoint.sh",),
    ("curl",),
    frozenset({"curl", "entrypoint.sh"}),
    user=100,
)
COREDNS = Image(
    "registry.k8s.io/coredns/coredns",
    SCRATCH,
    "v1.12.1",
    size=22 * MEGABYTE,
    entrypoint=("/coredns",),
    programs=frozenset({"coredns"}),
    server=ServerProgram("coredns", (53, 8080, 8181, 9153), ".:53\n", speaks_http=True),
    user=65532,
)
KUBE_PROXY = Image(
    "registry.k8s.io/kube-proxy",
    SCRATCH,
    "v1.34.3",
    size=26 * MEGABYTE,
    command=("/usr/local/bin/kube-proxy",),
    programs=frozenset({"kube-proxy"}),
    server=ServerProgram(
        "kube-proxy",
        (10249, 10256),
        'I%m%d %H:%M:%S.000000       1 server_linux.go:53] "Using iptables proxy"\n',
        speaks_http=True,
    ),
)
KUBE_SCHEDULER = Image(
    "registry.k8s.io/kube-scheduler", SCRATCH, "v1.34.3", size=17 * MEGABYTE, programs=frozenset({"kube-scheduler"})
)
BUSYBOX_IMAGE = Image(
    f"{LIBRARY}/busybox", BUSYBOX, "1.37", TagRange({1: 37}, last_patch=4), 2 * MEGABYTE, command=("sh",)
)
AGNHOST = Image(
    "registry.k8s.io/e2e-test-images/agnhost",
    ALPINE,
    "2.53",
    size=54 * MEGABYTE,
    entrypoint=("/agnhost",),
    command=("pause",),
    programs=frozenset({"agnhost", "bash", "curl", "dig"}),
)
STRESS = Image(
    "docker.io/polinux/stress", ALPINE, size=4 * MEGABYTE, command=("/bin/sh",), programs=frozenset({"bash", "stress"})
)
# Other builds of the same programs, with tags of their own.
COPIES = {
    "registry.k8s.io/busybox": BUSYBOX_IMAGE,
    "k8s.gcr.io/busybox": BUSYBOX_IMAGE,
    "registry.k8s.io/e2e-test-images/busybox": BUSYBOX_IMAGE,
    "quay.io/prometheus/busybox": BUSYBOX_IMAGE,
    "docker.io/radial/busyboxplus": BUSYBOX_IMAGE._replace(programs=frozenset({"curl"})),
    "registry.k8s.io/nginx-slim": NGINX,
    "k8s.gcr.io/nginx-slim": NGINX,
    "public.ecr.aws/nginx/nginx": NGINX,
    "quay.io/curl/curl": CURL,
}
IMAGES = (
    *(image._replace(repository=name, tags=None) for name, image in COPIES.items()),
    AGNHOST,
    STRESS,
    NGINX,
    HTTPD,
    REDIS,
    POSTGRES,
    MYSQL,
    PAUSE,
    PAUSE._replace(repository="k8s.gcr.io/pause"),
    CURL,
    COREDNS,
    KUBE_PROXY,
    KUBE_SCHEDULER,
    BUSYBOX_IMAGE,
    Image(f"{LIBRARY}/alpine", ALPINE, "3.22", TagRange({2: 7, 3: 23}), 4 * MEGABYTE, command=("/bin/sh",)),
    Image(
        f"{LIBRARY}/ubuntu",
        UBUNTU,
        "24.04",
        TagRange(dict.fromkeys(range(10, 27), 10), has_code_names=True),
        30 * MEGABYTE,
        command=("/bin/bash",),
    ),
    Image(
        f"{LIBRARY}/debian", DEBIAN, "13", TagRange(dict.fromkeys(range(6, 14), 13)), 49 * MEGABYTE, command=("bash",)
    ),
)
CATALOGUE = {image.repository: image for image in IMAGES}
