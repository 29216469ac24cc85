/** What tells a data source that has to wait from one that only happens to. */

/** Resources that make or enable things which they give no attribute for. Only a data source that waits can read those. */
export const MAKERS: ReadonlySet<string> = new Set([
  "aws_autoscaling_group",
  "aws_cloudformation_stack",
  "aws_cloudformation_stack_set_instance",
  "aws_elastic_beanstalk_environment",
  "aws_lambda_invocation",
  "aws_ram_resource_share_accepter",
  "aws_servicecatalog_provisioned_product",
  "azurerm_resource_group_template_deployment",
  "google_project_service",
  "google_project_service_identity",
  "helm_release",
  "kubectl_manifest",
  "kubernetes_manifest",
  "local_file",
  "local_sensitive_file",
  "time_sleep",
]);

/** Data sources that only work their arguments over, and so need nothing to exist. */
export const CALCULATORS: ReadonlySet<string> = new Set([
  "aws_arn",
  "aws_iam_policy_document",
  "cloudinit_config",
  "google_iam_policy",
  "null_data_source",
  "template_cloudinit_config",
  "template_file",
]);

/** Data sources that read the machine on which Terraform runs, and not a cloud. */
export const READS_LOCAL_FILES: ReadonlySet<string> = new Set(["archive_file", "local_file", "local_sensitive_file"]);

/** Data sources that tell about the account or the region, which no resource of a stack changes. */
export const ABOUT_THE_ACCOUNT: ReadonlySet<string> = new Set([
  "aws_availability_zones",
  "aws_billing_service_account",
  "aws_caller_identity",
  "aws_canonical_user_id",
  "aws_cloudtrail_service_account",
  "aws_elb_hosted_zone_id",
  "aws_elb_service_account",
  "aws_partition",
  "aws_region",
  "aws_regions",
  "aws_service_principal",
  "azuread_client_config",
  "azurerm_client_config",
  "google_client_openid_userinfo",
]);

/** Arguments that name a resource in the cloud. While one is unknown, the plan replaces the resource. */
export const NAMING_ARGUMENTS: ReadonlySet<string> = new Set([
  "availability_zone",
  "bucket",
  "bucket_prefix",
  "function_name",
  "name",
  "name_prefix",
]);

/** What asks its provider's API during the plan, and so fails while the provider is not configured. */
export const NEEDS_API_AT_PLAN: readonly string[] = ["kubernetes_manifest", "data.kubernetes_*"];
