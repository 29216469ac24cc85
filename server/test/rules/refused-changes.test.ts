/** Each verdict here is that of Terraform 1.15, with the first version applied. */
import { describe, expect, test } from "vitest";
import { findingsOf } from "../support/fixture";
import { block, brief, call, data, lifecycle, resource } from "./blocks";

const found = (code, base, now) => findingsOf(now, { base }).filter((finding) => finding.code === code);
const KEPT = data("kept", 1);

describe("provider-removed", () => {
  const code = "provider-removed";
  const ALIAS = block('provider "null"', 'alias = "b"');
  const EMPTY = block('provider "null"');
  const ALIASED = resource("null_resource.r", "provider = null.b");
  const PLAIN = resource("null_resource.r");
  const withModule = (root, inner) => ({ "main.tf": KEPT + root, "m/main.tf": inner });
  const CALL = call("m", "./m");
  const FORGET = block("removed", "from = null_resource.r", lifecycle("destroy = false"));

  test.each([
    ["an alias goes with its resource", KEPT + ALIAS + ALIASED, KEPT],
    ["the resource is only forgotten", KEPT + ALIAS + ALIASED, KEPT + FORGET],
    ["a call goes whose module has an empty block", withModule(CALL, EMPTY + PLAIN), KEPT + EMPTY],
    [
      "a call goes with the alias that it passed",
      withModule(ALIAS + call("m", "./m", "providers = { null = null.b }"), PLAIN),
      KEPT,
    ],
    ["a module loses its block and its resource", withModule(CALL, EMPTY + PLAIN + KEPT), withModule(CALL, KEPT)],
    ["such a call is renamed", withModule(CALL, EMPTY + PLAIN), withModule(call("n", "./m"), EMPTY + PLAIN)],
    [
      "a module inherited the block from one that goes",
      { ...withModule(CALL, EMPTY + CALL), "m/m/main.tf": PLAIN },
      KEPT + EMPTY,
    ],
  ])("is an error where %s", (_, base, now) => {
    expect(found(code, base, now).map(({ severity }) => severity)).toEqual(["error"]);
  });

  const PASSING = EMPTY + call("m", "./m", "providers = { null = null }");
  const MOVED = call("n", "./m") + block("moved", "from = module.m", "to = module.n");
  test.each([
    ["the root's default block goes", KEPT + EMPTY + PLAIN, KEPT],
    ["the block stays", KEPT + ALIAS + ALIASED, KEPT + ALIAS],
    ["the resource's block stays, without instances", KEPT + ALIAS + ALIASED, resource("null_resource.r", "count = 0")],
    ["it had no instances", KEPT + ALIAS + resource("null_resource.r", "provider = null.b", "count = 0"), KEPT],
    ["only a data source used it", KEPT + ALIAS + block('data "null_data_source" "d"', "provider = null.b"), KEPT],
    ["the empty block stood for one that was passed", withModule(PASSING, EMPTY + PLAIN), KEPT + EMPTY],
    ["the call now passes one in its place", withModule(CALL, EMPTY + PLAIN + KEPT), withModule(PASSING, KEPT)],
    ["the call is moved", withModule(CALL, EMPTY + PLAIN), withModule(MOVED, EMPTY + PLAIN)],
  ])("is silent where %s", (_, base, now) => {
    expect(found(code, base, now)).toEqual([]);
  });

  test("a block that is half typed is not taken for gone", () => {
    expect(found(code, KEPT + ALIAS + ALIASED, KEPT + block('provider "null"', "alias ="))).toEqual([]);
  });

  test("it stands where the block was, and is a warning for a module out of sight", () => {
    const base = KEPT + ALIAS + call("far", "acme/far/aws", "providers = { null = null.b }");
    expect(brief(found(code, base + data("last", 1), KEPT + data("last", 1)))).toEqual([`main.tf:4 warning ${code}`]);
  });
});

describe("destroy-cycle", () => {
  const code = "destroy-cycle";
  const FIRST = lifecycle("create_before_destroy = true");
  const A = data("a", 1);
  const READS_A = "terraform_data.a.id";
  const key = (trigger) => resource("null_resource.key", `triggers = { v = ${trigger} }`);
  const account = (input) => resource("terraform_data.account", `input = ${input}`);
  const TLS = resource("tls_private_key.key", 'algorithm = "ED25519"');
  const PROXY = block('provider "tls"', "proxy { username = terraform_data.account.output }");

  /** The deployed version, the one between that the message advises, and the wanted one. */
  const LOOPS = [
    [
      "a dependent gains the setting as its dependency goes",
      A + data("b", READS_A),
      A + data("b", 2, FIRST),
      data("b", 2, FIRST),
      "terraform_data.a",
    ],
    [
      "the setting's source goes as its heir is replaced",
      A + data("b", READS_A, FIRST),
      A,
      data("a", 2),
      "terraform_data.a",
    ],
    [
      "a dependency is turned round",
      A + data("b", READS_A),
      A + data("b", 2),
      data("a", "terraform_data.b.id") + data("b", 2),
      "terraform_data.a",
    ],
    [
      "a provider comes to read a former dependent",
      TLS + account("tls_private_key.key.id"),
      PROXY + TLS + account('"x"'),
      PROXY + account('"x"'),
      "tls_private_key.key",
    ],
  ];

  test.each(LOOPS)(
    "is an error where %s, and the two applies that it advises have none",
    (_, base, between, now, kept) => {
      const findings = found(code, base, now);
      expect(findings.map(({ severity }) => severity)).toEqual(["error"]);
      expect(findings[0].message).toContain(`first keep ${kept} as it is`);
      expect([...found(code, base, between), ...found(code, between, now)]).toEqual([]);
    },
  );

  test("what is only forgotten is ordered like a destruction, but is never created first", () => {
    const forget = (label) => block("removed", `from = terraform_data.${label}`, lifecycle("destroy = false"));
    const base = A + data("b", READS_A, FIRST);
    expect(found(code, base, forget("a") + data("b", 2, FIRST))).toMatchObject([{ severity: "error" }]);
    expect(found(code, base, data("a", 2) + forget("b"))).toEqual([]);
  });

  test("the related locations go round the loop", () => {
    const [{ related }] = found(code, A + data("b", READS_A), data("b", 2, FIRST));
    expect(related.map(({ message }) => message.split(/(?<=\.) /)[0]).sort()).toEqual([
      "The creation of terraform_data.b waits for the destruction of terraform_data.a.",
      "The destruction of terraform_data.a waits for the destruction of terraform_data.b.",
      "The destruction of terraform_data.b waits for the creation of terraform_data.b.",
    ]);
  });

  test("the state's dependency may run through locals, modules and resources that stay", () => {
    const module = { "m/main.tf": `variable "in" {}\n${block('output "out"', "value = var.in")}` };
    const between = (input) =>
      call("m", "./m", `in = ${input}`) + resource("terraform_data.c", "depends_on = [module.m]");
    const base = { ...module, "main.tf": A + between(READS_A) + data("b", 1, "depends_on = [terraform_data.c]") };
    expect(found(code, base, { ...module, "main.tf": between(1) + data("b", 2, FIRST) })).toHaveLength(1);
  });

  const SEED = (v) => data("seed", v) + block('provider "null"', "note = terraform_data.seed.id");
  test.each([
    ["the setting was deployed earlier", A + data("b", READS_A, FIRST), data("b", 2, FIRST)],
    ["the dependency inherits it", A + data("b", READS_A), data("a", 2) + data("b", READS_A, FIRST)],
    [
      "a provider comes to read a former dependent of what is replaced",
      TLS + account("tls_private_key.key.id"),
      PROXY + TLS.replace("ED25519", "ECDSA") + account('"x"'),
    ],
    ["neither has it", A + data("b", READS_A), data("b", 2)],
    ["a provider is configured from what is replaced", SEED(1) + key(1), SEED(2) + key(2)],
    [
      "a dependency between two providers is turned round",
      key(1) + data("b", "null_resource.key.id"),
      key("terraform_data.b.id") + data("b", 2),
    ],
  ])("is silent where %s", (_, base, now) => {
    expect(found(code, base, now)).toEqual([]);
  });

  test("it is no error where a change on the loop, or the setting, is out of sight", () => {
    const severities = (base, now) => found(code, base, now).map(({ severity }) => severity);
    const canary = data("b", READS_A, FIRST);
    const variable = block('variable "v"');
    expect(severities(variable + A + canary, variable + data("a", "var.v"))).toEqual(["info"]);
    const far = call("far", "acme/far/aws", `in = ${READS_A}`);
    expect(severities(A + canary + far, data("a", 2) + far)).toEqual(["warning"]);
  });
});

describe("a value that is known once its resource is deployed", () => {
  const source = (trigger) => block('variable "v"') + data("a", trigger);
  const severities = (base, now) =>
    findingsOf(now, { base }).flatMap(({ code, severity }) => (code.startsWith("will-") ? [] : `${severity} ${code}`));

  describe.each([
    ["count-unknown", data("b", 1, "count = length(terraform_data.a.id) > 0 ? 1 : 0")],
    ["for-each-unknown", data("b", 1, "for_each = toset([terraform_data.a.id])")],
    ["import-invalid", data("b", 1) + block("import", "to = terraform_data.b", "id = terraform_data.a.id")],
  ])("%s", (code, reader) => {
    test("is an info where that resource stays, also for a new block", () => {
      expect(severities(source(1) + reader, source(1) + reader)).toEqual([`info ${code}`]);
      expect(findingsOf(source(1) + reader, { base: source(1) })).toMatchObject([
        { severity: "info", message: expect.stringMatching(/^Only a fresh deployment fails/) },
      ]);
    });

    test("is an error where it is new or replaced, and without a base", () => {
      for (const base of [KEPT.replace("kept", "b"), source(2), undefined])
        expect(severities(base, source(1) + reader)).toContain(`error ${code}`);
    });

    test("is a warning where it is perhaps replaced", () => {
      expect(severities(source(1), source("var.v") + reader)).toEqual([`warning ${code}`]);
    });
  });
});
