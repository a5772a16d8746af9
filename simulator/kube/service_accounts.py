"""What every namespace is given, so that its pods can reach the API server."""

DEFAULT_ACCOUNT = "default"
ROOT_CA = "kube-root-ca.crt"
TOKEN_VOLUME_PREFIX = "kube-api-access-"
TOKEN_PATH = "/var/run/secrets/kubernetes.io/serviceaccount"
