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
