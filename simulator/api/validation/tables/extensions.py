"""The kinds that extend or tune the API server. Their CEL expressions are not compiled."""

from __future__ import annotations

import base64

from simulator.api.validation import faults
from simulator.api.validation.faults import Faults
from simulator.api.validation.tables.network import domain_name
from simulator.api.validation.tables.rules import (
    DNS_LABEL,
    NOT_NEGATIVE,
    PATH_SEGMENT,
    PORT,
    QUALIFIED_NAME,
    REQUIRED,
    SELECTOR,
    SERVICE_NAME,
    SUBDOMAIN,
    EvenIfMissing,
    Rule,
    all_of,
    banned,
    between,
    called,
    differs,
    each,
    equals,
    fields,
    has,
    items,
    lacks,
    missing,
    must,
    needed,
    one_of,
    present,
    spec,
    unique,
    when,
)
from simulator.kube.objects import FieldPath, Manifest

FAILURE_POLICY = one_of("Fail", "Ignore")
MATCH_POLICY = one_of("Equivalent", "Exact")
CONDITIONS = all_of(each(name=needed(QUALIFIED_NAME), expression=REQUIRED), unique("name"))
KEY_USAGES = (
    "any,cert sign,client auth,code signing,content commitment,crl sign,data encipherment,decipher only,"
    "digital signature,email protection,encipher only,ipsec end system,ipsec tunnel,ipsec user,key agreement,"
    "key encipherment,microsoft sgc,netscape sgc,ocsp signing,s/mime,server auth,signing,timestamping"
).split(",")
FLOW_VERBS = ("create", "delete", "deletecollection", "get", "list", "patch", "proxy", "update", "watch")


def star_alone(others: str) -> Rule:
    return must(
        lambda listed: "*" not in listed or len(listed) == 1, f"if '*' is present, must not specify other {others}"
    )


MATCHED = each(
    operations=needed(star_alone("operations"), items(one_of("*", "CONNECT", "CREATE", "DELETE", "UPDATE"))),
    apiGroups=needed(star_alone("API groups")),
    apiVersions=needed(star_alone("API versions"), items(REQUIRED)),
    resources=needed(items(REQUIRED)),
    scope=one_of("*", "Cluster", "Namespaced"),
)
MATCH = fields(
    matchPolicy=MATCH_POLICY,
    namespaceSelector=SELECTOR,
    objectSelector=SELECTOR,
    resourceRules=MATCHED,
    excludeResourceRules=MATCHED,
)


def review_versions(path: FieldPath, versions: list[str]) -> Faults:
    seen = set()
    for index, version in enumerate(versions):
        if version in seen:
            yield faults.invalid((*path, index), version, "duplicate version")
        else:
            yield from SERVICE_NAME((*path, index), version)
        seen.add(version)


def client(path: FieldPath, config: Manifest) -> Faults:
    if ("url" in config) == ("service" in config):
        yield faults.required(path, "exactly one of url or service is required")
    elif "service" in config:
        absolute = must(lambda value: value.startswith("/"), "must start with a '/'")
        # The real messages swap these two.
        yield from fields(
            name=called("namespace", REQUIRED), namespace=called("name", REQUIRED), port=PORT, path=absolute
        )((*path, "service"), config["service"])
    elif not config["url"].startswith("https://"):
        why = "'https' is the only allowed URL scheme; desired format: https://host[/path]"
        yield faults.invalid((*path, "url"), config["url"].rpartition("://")[0], why)


WEBHOOKS = fields(
    webhooks=all_of(
        each(
            MATCH,
            name=domain_name(3),
            rules=MATCHED,
            failurePolicy=FAILURE_POLICY,
            sideEffects=needed(one_of("None", "NoneOnDryRun"), why="must specify one of None, NoneOnDryRun"),
            timeoutSeconds=between(1, 30, "the timeout value must be between 1 and 30 seconds"),
            reinvocationPolicy=one_of("IfNeeded", "Never"),
            clientConfig=client,
            matchConditions=CONDITIONS,
            admissionReviewVersions=needed(
                review_versions,
                must(lambda listed: {"v1", "v1beta1"} & set(listed), "must include at least one of v1, v1beta1"),
                why="must specify one of v1, v1beta1",
            ),
        ),
        unique("name"),
    )
)
SOME_CHECK = needed(why="validations or auditAnnotations must contain at least one item")


def certificate_request(path: FieldPath, encoded: str) -> Faults:
    if b"-----BEGIN CERTIFICATE REQUEST-----" not in base64.b64decode(encoded + "===", validate=False):
        yield faults.invalid(path, encoded or None, "PEM block type must be CERTIFICATE REQUEST")


def signer_name(path: FieldPath, name: str) -> Faults:
    domain, *rest = name.split("/")
    if len(rest) != 1:
        yield faults.invalid(
            path, name, "must be a fully qualified domain and path of the form 'example.com/signer-name'"
        )
    else:
        yield from (*domain_name(2)(path, domain), *SUBDOMAIN(path, rest[0]))


def api_service_name(_: FieldPath, manifest: Manifest) -> Faults:
    wanted = f"{manifest['spec'].get('version', '')}.{manifest['spec'].get('group', '')}"
    for field in ("generateName", "name"):
        if (name := manifest["metadata"].get(field, wanted)) != wanted:
            yield faults.invalid(("metadata", field), name, f'must be `spec.version+"."+spec.group`: "{wanted}"')


def subject_of_kind(kind: str, field: str, rule: Rule) -> Rule:
    given = when(lacks(field), fields(**{field: needed(why=f"{field} is required when subject kind is '{kind}'")}))
    other = when(
        equals("kind", *{"User", "Group", "ServiceAccount"} - {kind}),
        fields(**{field: banned(f"{field} is forbidden when subject kind is not '{kind}'")}),
    )
    return all_of(when(equals("kind", kind), given, fields(**{field: rule})), other)


def flow_verbs(path: FieldPath, verbs: list[str]) -> Faults:
    if "*" not in verbs and not set(verbs) <= set(FLOW_VERBS):
        yield faults.unsupported(path, faults.shown(verbs), FLOW_VERBS, "")


VERBS = needed(star_alone("verbs"), flow_verbs, why="verbs must contain at least one value")
FLOW_RULES = each(
    when(
        lacks("resourceRules", "nonResourceRules"),
        missing("at least one of resourceRules and nonResourceRules has to be non-empty"),
    ),
    subjects=needed(
        each(
            subject_of_kind("User", "user", present("name")),
            subject_of_kind("Group", "group", present("name")),
            subject_of_kind(
                "ServiceAccount",
                "serviceAccount",
                fields(name=needed(when(lambda name: name != "*", SUBDOMAIN)), namespace=needed(DNS_LABEL)),
            ),
            kind=one_of("Group", "ServiceAccount", "User"),
        ),
        why="subjects must contain at least one value",
    ),
    resourceRules=each(
        present("apiGroups", "resources"),
        when(
            differs("clusterScope", True),
            fields(
                namespaces=needed(why="resource rules that are not cluster scoped must supply at least one namespace")
            ),
        ),
        verbs=VERBS,
        namespaces=items(when(lambda name: name != "*", DNS_LABEL)),
    ),
    nonResourceRules=each(
        verbs=VERBS,
        nonResourceURLs=needed(
            items(must(lambda url: url == "*" or url.startswith("/"), "must start with slash")),
            why="nonResourceURLs must contain at least one value",
        ),
    ),
)
LIMITED = fields(
    nominalConcurrencyShares=NOT_NEGATIVE,
    lendablePercent=between(0, 100),
    borrowingLimitPercent=NOT_NEGATIVE,
    limitResponse=fields(
        when(
            equals("type", "Reject"), fields(queuing=banned("must be nil if limited.limitResponse.type is not Limited"))
        ),
        when(
            equals("type", "Queue"),
            fields(queuing=needed(why="must not be empty if limited.limitResponse.type is Limited")),
        ),
        type=EvenIfMissing(one_of("Queue", "Reject")),
    ),
)
RULES: dict[str, Rule] = {
    "MutatingWebhookConfiguration": WEBHOOKS,
    "ValidatingWebhookConfiguration": WEBHOOKS,
    "ValidatingAdmissionPolicy": spec(
        when(lacks("validations", "auditAnnotations"), fields(validations=SOME_CHECK, auditAnnotations=SOME_CHECK)),
        failurePolicy=FAILURE_POLICY,
        paramKind=present("apiVersion", "kind"),
        matchConstraints=needed(MATCH, present("resourceRules")),
        matchConditions=CONDITIONS,
        validations=each(
            expression=needed(why="expression is not specified"),
            reason=one_of("Forbidden", "Invalid", "RequestEntityTooLarge", "Unauthorized"),
        ),
    ),
    "ValidatingAdmissionPolicyBinding": spec(
        policyName=needed(SUBDOMAIN),
        paramRef=fields(
            when(has("selector"), fields(name=banned("name and selector are mutually exclusive"))),
            when(has("name"), fields(selector=banned("name and selector are mutually exclusive"))),
            when(
                lacks("name", "selector"),
                missing("one of name or selector must be specified"),
            ),
            name=PATH_SEGMENT,
            selector=SELECTOR,
            parameterNotFoundAction=needed(one_of("Deny", "Allow")),
        ),
        matchResources=MATCH,
        validationActions=needed(
            items(one_of("Audit", "Deny", "Warn")),
            unique(),
            must(
                lambda actions: not {"Deny", "Warn"} <= set(actions),
                "must not contain both Deny and Warn (repeating the same validation failure information in the "
                "API response and headers serves no purpose)",
            ),
            why="at least one validation action is required",
        ),
    ),
    "CertificateSigningRequest": spec(
        request=certificate_request,
        usages=needed(items(one_of(*KEY_USAGES)), unique()),
        signerName=needed(signer_name),
        expirationSeconds=must(
            lambda seconds: seconds >= 600, "may not specify a duration less than 600 seconds (10 minutes)"
        ),
    ),
    "APIService": fields(
        api_service_name,
        spec=fields(
            when(
                differs("version", "v1"),
                fields(group=needed(why="only v1 may have an empty group and it better be legacy kube")),
            ),
            when(
                has("caBundle"),
                fields(insecureSkipTLSVerify=must(lambda skips: not skips, "may not be true if caBundle is present")),
            ),
            group=SUBDOMAIN,
            version=EvenIfMissing(SERVICE_NAME),
            groupPriorityMinimum=between(1, 20_000, "must be positive and less than 20000"),
            versionPriority=between(1, 1000, "must be positive and less than 1000"),
            service=fields(present("namespace", "name"), port=PORT),
        ),
    ),
    "FlowSchema": spec(
        matchingPrecedence=all_of(
            between(1, 10_000),
            must(lambda rank: rank != 1, "only the schema named 'exempt' may have matchingPrecedence 1"),
        ),
        distinguisherMethod=fields(type=one_of("ByNamespace", "ByUser")),
        priorityLevelConfiguration=fields(name=needed(SUBDOMAIN, why="must reference a priority level")),
        rules=FLOW_RULES,
    ),
    "PriorityLevelConfiguration": spec(
        when(
            equals("type", "Limited"),
            fields(
                exempt=banned("must be nil if the type is Limited"),
                limited=needed(LIMITED, why="must not be empty when type is Limited"),
            ),
        ),
        type=one_of("Exempt", "Limited"),
    ),
}
