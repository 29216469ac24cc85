/** `hidden-dependency` for the Google Cloud API that a resource needs. */
import { describe, expect, test } from "vitest";
import { applyFix, findingsOf, fixedFiles } from "../support/fixture";
import { call, found, messages, waiters } from "./cloud-findings";
import { resources } from "./variants";

describe("an API", () => {
  const api = (more = "", service = "compute") => `service = "${service}.googleapis.com"\n${more}`;
  const PROVIDER = 'variable "project" {}\nprovider "google" {\nproject = var.project\n}\n';
  const NETWORK = "google_compute_network.a";
  const API = "google_project_service.a";

  test.each([
    ["", "project = var.project", 1],
    ["project = var.project", "", 1],
    ["project = var.project", "provider = google-beta\nproject = var.project", 1],
    ["project = google_project.a.project_id", "project = google_project.a.id", 1],
    ["project = google_project.a.project_id", "project = google_project.b.project_id", 0],
    ['project = "other"', "", 0],
  ])("in %j, with a network in %j", (ofApi, ofNetwork, count) => {
    expect(found(PROVIDER + resources({ [API]: api(ofApi), [NETWORK]: ofNetwork }))).toHaveLength(count);
  });

  test.each([
    ["", "", 1],
    ["project_id = var.project", "project = var.project", 1],
    ['project_id = "other"', "", 0],
    ["", 'project = "other"', 0],
  ])("in the project that a data source with %j looks up, with a job in %j", (ofData, ofJob, count) => {
    const blocks = {
      [API]: api("project = data.google_project.a.project_id", "run"),
      "google_cloud_run_v2_job.a": ofJob,
    };
    expect(found(`${PROVIDER}data "google_project" "a" {\n${ofData}\n}\n${resources(blocks)}`)).toHaveLength(count);
  });

  test("is reported at its first use alone", () => {
    const disk = { "google_compute_disk.a": `description = ${NETWORK}.id` };
    expect(waiters(resources({ [API]: api(), [NETWORK]: "", ...disk }))).toEqual([NETWORK]);
  });

  test.each([
    ["google_project_service.b", resources({ "google_project_service.b": api("", "container") })],
    ["module.apis", 'module "apis" {\nsource = "acme/apis/google"\n}\n'],
    ["data.google_compute_network.old", 'data "google_compute_network" "old" {}\n'],
  ])("may be enabled already after %s", (address, block) => {
    const network = `resource "google_compute_network" "a" {\ndepends_on = [${address}]\n}\n`;
    expect(messages(resources({ [API]: api() }) + network + block)).toEqual([]);
  });

  test("gives one finding for a module, whose fix reaches each resource in any file", () => {
    const before = {
      "main.tf": resources({ [API]: api(), [NETWORK]: "" }),
      "disks.tf": resources({ "google_compute_disk.a": "", "google_compute_disk.other": 'project = "other"' }),
    };
    expect(messages(before)).toEqual([expect.stringContaining("1 more resource needs to wait")]);
    const { files } = applyFix(before, { code: "hidden-dependency" });
    expect(Object.values(files).map((text) => text.match(/depends_on/g).length)).toEqual([1, 1]);
    expect(messages(files)).toEqual([]);
  });

  test("is not awaited by what it waits for", () => {
    expect(messages(resources({ [API]: api(`depends_on = [${NETWORK}]`) }))).toEqual([]);
  });

  test("is reported once for a module, at its call, with the input to use", () => {
    const inside = resources({ [NETWORK]: "project = var.id", "google_compute_disk.a": "project = var.id" });
    const findings = found({
      "main.tf": PROVIDER + resources({ [API]: api("project = var.project") }) + call("id = var.project"),
      "app/main.tf": `variable "id" {}\n${inside}`,
    });
    expect(findings.map(({ place, fixes }) => [place.path, fixes])).toEqual([["/project/main.tf", []]]);
    expect(findings[0].message).toContain(`In the call module.app, write id = ${API}.project.`);
  });

  describe("that two blocks enable", () => {
    const module = (network, apis = { a: "var.a", b: "var.b" }) => ({
      "main.tf": PROVIDER + call("a = var.project\nb = var.project"),
      "app/main.tf": `variable "a" {}\nvariable "b" {}\n${resources({
        ...Object.fromEntries(
          Object.entries(apis).map(([name, project]) => [
            `google_project_service.${name}`,
            api(`project = ${project}`),
          ]),
        ),
        [NETWORK]: `project = var.b\n${network}`,
      })}`,
    });

    test.each(["a", "b"])("is there after %s", (name) => {
      expect(messages(module(`depends_on = [google_project_service.${name}]`))).toEqual([]);
    });

    test("is awaited at the one whose project is written the same", () => {
      expect(messages(module(""))).toEqual([expect.stringContaining("wait for google_project_service.b. ")]);
      expect(messages(module("", { a: "var.a" }))).toEqual([]);
    });
  });

  test.each(["for_each = var.project\nservice = each.key", api("project = lower(var.project)")])(
    "may be the one of an awaited block with %j",
    (body) => {
      const more = { "google_project_service.more": body };
      const network = { [NETWORK]: "depends_on = [google_project_service.more]" };
      expect(messages(PROVIDER + resources({ [API]: api(), ...more, ...network }))).toEqual([]);
    },
  );

  test("and the others of its block share one finding, whose fix gives each its reason", () => {
    const before = resources({
      [API]: 'for_each = toset(["compute", "pubsub", "redis"])\nservice = "${each.key}.googleapis.com"',
      [NETWORK]: "",
      "google_pubsub_topic.a": "",
      "google_redis_instance.a": `authorized_network = ${NETWORK}.id`,
    });
    expect(messages(before)).toHaveLength(1);
    const text = applyFix(before, { code: "hidden-dependency" }).files["main.tf"];
    expect(text.match(/until \w+/g)).toEqual(["until compute", "until pubsub"]);
    expect(messages(text)).toEqual([]);
  });

  test.each([
    ["nothing else", {}, [expect.stringContaining("Or add module.apis to the depends_on of module.app,")]],
    ["a disk of its own", { "google_compute_disk.a": `depends_on = [${API}]` }, []],
  ])("in a module beside its user that holds %s", (_, own, expected) => {
    const files = {
      "main.tf": `${PROVIDER}${call("")}module "apis" {\nsource = "./apis"\n}\n`,
      "apis/main.tf": resources({ [API]: api(), ...own }),
      "app/main.tf": resources({ [NETWORK]: "" }),
    };
    expect(messages(files)).toEqual(expected);
  });

  test("has its fix although another call of the module creates nothing", () => {
    const findings = found({
      "main.tf": PROVIDER + call("n = 1") + call("n = 0").replace('"app"', '"idle"'),
      "app/main.tf": `variable "n" {}\n${resources({ [API]: api(), [NETWORK]: "count = var.n" })}`,
    });
    expect(findings.map(({ fixes }) => fixes.length)).toEqual([1]);
  });

  test.each([
    ["0 : 0", 0],
    ["1 : 0", 1],
  ])("with a network whose count is c ? %s", (branches, count) => {
    const network = { [NETWORK]: `count = var.project == "" ? ${branches}` };
    expect(found(PROVIDER + resources({ [API]: api(), ...network }))).toHaveLength(count);
  });
});

test("two fixes that would close a cycle together are not both applied", () => {
  const pair = (own, other) => ({
    [`google_compute_network.${own}`]: `project = "${own}"`,
    [`google_project_service.${own}`]: `project = "${own}"
service = "compute.googleapis.com"
depends_on = [google_compute_network.${other}]`,
  });
  const text = resources({ ...pair("a", "b"), ...pair("b", "a") });
  expect(found(text)).toHaveLength(2);
  const after = findingsOf(fixedFiles(text, { code: "hidden-dependency" }));
  expect(after.map(({ code }) => code)).not.toContain("cycle");
});
