/** Attributes that a provider's code plans anew in only some updates. */
import { describe, expect, test } from "vitest";
import { changesFor, holder, resource } from "./predicted";

const TAGS = 'tags = { a = "«1¦2»" }';
const NAME = 'display_name = "«a¦b»"';
const DESCRIPTION = 'description = "«a¦b»"';

describe.each([
  ["aws_acm_certificate", "domain_validation_options", TAGS, undefined],
  ["aws_dynamodb_table", "stream_arn", TAGS, "stream_enabled = «false¦true»"],
  ["aws_instance", "public_ip", TAGS, 'instance_type = "t3.«micro¦large»"'],
  ["aws_vpc", "ipv6_cidr_block", TAGS, "assign_generated_ipv6_cidr_block = «false¦true»"],
  ["aws_vpc_endpoint", "network_interface_ids", TAGS, 'subnet_ids = ["«a¦b»"]'],
  ["azuread_application", "app_role_ids", NAME, '«¦app_role { value = "a" }»'],
  ["azuread_application", "oauth2_permission_scope_ids", NAME, "api { requested_access_token_version = «1¦2» }"],
  ["azurerm_kubernetes_cluster", "oidc_issuer_url", TAGS, "oidc_issuer_enabled = «false¦true»"],
  ["github_repository", "full_name", DESCRIPTION, 'name = "«a¦b»"'],
  ["github_team", "slug", DESCRIPTION, 'name = "«a¦b»"'],
  ["google_logging_project_sink", "writer_identity", DESCRIPTION, "unique_writer_identity = «false¦true»"],
  ["google_service_account", "member", NAME, undefined],
])("%s.%s", (type, attribute, keeping, renewing) => {
  const changesAfter = (edit) => changesFor(resource(`${type}.a`, edit) + holder("reader", `${type}.a.${attribute}`));

  test(`stays through ${keeping}`, () => {
    expect(changesAfter(keeping)).toEqual([`update ${type}.a`]);
  });

  if (renewing)
    test(`may be new after ${renewing}`, () => {
      expect(changesAfter(renewing)).toContain("perhaps replace terraform_data.reader");
    });
});
