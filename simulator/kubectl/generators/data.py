"""create configmap and secret."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator

from simulator.kube.go_format import compact_json
from simulator.kube.names import config_key_errors
from simulator.kube.objects import Manifest
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import Flag, unsimulated
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.generators.common import generator, head, present

SECRET_FAILURE = "failed to create secret "
HASH = unsimulated("append-hash")
SOURCES = (
    Flag("from-literal", "KEY=VALUE. Repeat it for more.", "many"),
    Flag("from-file", "A file, KEY=FILE or a folder.", "list"),
    Flag("from-env-file", "A file of KEY=VALUE lines.", "list"),
    *HASH,
)


def file_entries(call: Call, source: str) -> Iterator[tuple[str, str]]:
    files, (key, equals, path) = call.invocation.files, source.rpartition("=")
    if "=" in key:
        raise KubectlError("key names or file paths cannot contain '='")
    if equals and not (key and path):
        raise KubectlError(f"file path for key name {key} missing" if key else f"key name for file path {path} missing")
    if not files.exists(path):
        raise KubectlError(f"error reading {path}: no such file or directory")
    if key and files.is_dir(path):
        raise KubectlError("cannot give a key name for a directory path")
    paths = [f"{path}/{name}" for name in files.list(path)] if files.is_dir(path) else [path]
    yield from ((key or one.rpartition("/")[2], call.read(one)) for one in paths if not files.is_dir(one))


def env_file_entries(call: Call, path: str) -> Iterator[tuple[str, str]]:
    """A key without "=" takes its value from the environment."""
    environment = call.invocation.session.login.environment
    for line in call.read(path).removeprefix("\ufeff").splitlines():
        key, equals, value = line.lstrip().partition("=")
        if key and not key.startswith("#"):
            yield key, value if equals else environment.get(key, "")


def entries(call: Call) -> Iterator[tuple[str, str]]:
    for source in call.many("from-file"):
        yield from file_entries(call, source)
    for source in call.many("from-literal"):
        key, equals, value = source.partition("=")
        if not key or not equals:
            raise KubectlError(f"invalid literal source {source}, expected key=value")
        yield key, value
    for path in call.many("from-env-file"):
        yield from env_file_entries(call, path)


def collected(call: Call, kind: str, name: str) -> dict[str, str]:
    if call.many("from-env-file") and (call.many("from-file") or call.many("from-literal")):
        raise KubectlError("from-env-file cannot be combined with from-file or from-literal")
    data: dict[str, str] = {}
    for key, value in entries(call):
        call.budget.spend(5 + len(value))
        if errors := config_key_errors(key):
            raise KubectlError(f'"{key}" is not a valid key name for a {kind}: {",".join(errors)}')
        if key in data:
            where = f' in Data for ConfigMap "{name}"' if kind == "ConfigMap" else ""
            shown = f'"{key}"' if where else key
            raise KubectlError(f"cannot add key {shown}, another key by that name already exists{where}")
        data[key] = value
    return data


def encoded(text: str) -> str:
    return b64encode(text.encode(errors="replace")).decode()


def config_map(call: Call, name: str) -> Manifest:
    return {**head("v1", "ConfigMap", name), **present(data=collected(call, "ConfigMap", name))}


def secret(name: str, secret_type: str, data: dict[str, str]) -> Manifest:
    return {**head("v1", "Secret", name), **present(type=secret_type, data={k: encoded(v) for k, v in data.items()})}


def generic_secret(call: Call, name: str) -> Manifest:
    return secret(name, call.text("type"), collected(call, "Secret", name))


def tls_secret(call: Call, name: str) -> Manifest:
    if not call.text("cert") or not call.text("key"):
        raise KubectlError("key and cert must be specified")
    return secret(
        name, "kubernetes.io/tls", {"tls.crt": call.read(call.text("cert")), "tls.key": call.read(call.text("key"))}
    )


def registry_secret(call: Call, name: str) -> Manifest:
    user, password, email = (call.text(f"docker-{field}") for field in ("username", "password", "email"))
    data = collected(call, "Secret", name)
    if not data and not (user and password):
        raise KubectlError(
            "either --from-file or the combination of --docker-username, --docker-password "
            "and --docker-server is required"
        )
    login = present(username=user, password=password, email=email, auth=encoded(f"{user}:{password}"))
    fields = ",".join(f'"{field}":{compact_json(value)}' for field, value in login.items())
    config = f'{{"auths":{{{compact_json(call.text("docker-server"))}:{{{fields}}}}}}}'
    return secret(name, "kubernetes.io/dockerconfigjson", {".dockerconfigjson": next(iter(data.values()), config)})


SECRETS = (
    generator(
        Command("generic", "A Secret from literals or files.", flags=(*SOURCES, Flag("type", "The Secret's type."))),
        generic_secret,
        SECRET_FAILURE,
    ),
    generator(
        Command(
            "tls",
            "A TLS Secret.",
            flags=(Flag("cert", "The certificate's file."), Flag("key", "The key's file."), *HASH),
        ),
        tls_secret,
        SECRET_FAILURE,
    ),
    generator(
        Command(
            "docker-registry",
            "A Secret for pulling images.",
            flags=(
                Flag("docker-server", "The registry.", default="https://index.docker.io/v1/"),
                *(Flag(f"docker-{field}", f"The account's {field}.") for field in ("username", "password", "email")),
                Flag("from-file", "A Docker config.json.", "list"),
                *HASH,
            ),
        ),
        registry_secret,
        SECRET_FAILURE,
    ),
)
DATA = (
    generator(
        Command("configmap", "A ConfigMap.", aliases=("cm",), flags=SOURCES), config_map, "failed to create configmap: "
    ),
    Command("secret", "A Secret.", subcommands=SECRETS),
)
