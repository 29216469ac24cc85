import { expect, test } from "vitest";
import { findingsOf } from "../support/fixture";
import { fixIn, KEYS, resources, VARIANTS } from "./variants";

const mixed = (owner, inline, standalone, link) =>
  resources({
    [`${owner}.a`]: `name = "a"\nlocation = "northeurope"\nresource_group_name = "group"\n${inline}`,
    [`${standalone}.b`]: `resource_group_name = "group"\n${link} = ${owner}.a.name`,
  });

const RULES = ["azurerm_network_security_group", "azurerm_network_security_rule", "network_security_group_name"];
const ROUTES = ["azurerm_route_table", "azurerm_route", "route_table_name"];

test.each(
  Object.keys(VARIANTS).flatMap((variant) => [
    [variant, ...RULES, 'security_rule {\nname = "web"\npriority = 100\n}', "securityRules"],
    [variant, ...ROUTES, 'route {\nname = "web"\nnext_hop_type = "None"\n}', "routes"],
  ]),
)("%s: what %s holds inline moves out, with its imports", (variant, owner, standalone, link, inline, segment) => {
  const { text } = fixIn(variant, mixed(owner, inline, standalone, link), {
    code: "conflicting-owners",
    allowNew: ["missing-argument"],
  });
  const [moved] = new RegExp(`^resource "${standalone}" "a_web".*?^}`, "ms").exec(text);
  expect(moved).toContain(`${link} = ${owner}.a${KEYS[variant] ?? ""}.name`);
  expect(moved).toContain('resource_group_name = "group"');
  expect(text).toContain(`id>/${segment}/web"`);
});

test("a rule that may leave one of two alternatives empty is not split", () => {
  const [owner, ...rest] = RULES;
  const inline = 'security_rule {\nsource_port_range = lower("")\nsource_port_ranges = ["80"]\n}';
  const [finding] = findingsOf(mixed(owner, inline, ...rest)).filter(({ code }) => code === "conflicting-owners");
  expect(finding.fixes).toEqual([]);
  expect(finding.related[0].message).toContain("sets both source_port_range and source_port_ranges");
});
