/** What a move says about the arguments that an import does not read back. */
import { expect, test } from "vitest";
import { app, attempt, moved } from "./root-moves";

const resource = (type, body) => app(`resource "${type}" "x" {\n${body}\n}`);
const refresh = (collection) => `dynamic "instance_refresh" {\n for_each = ${collection}\n content {}\n}`;
const ADMIN = "bootstrap_cluster_creator_admin_permissions";

test.each([
  ["aws_s3_bucket", "force_destroy = true", "force_destroy"],
  ["aws_s3_bucket", "force_destroy = false", undefined],
  ["aws_s3_bucket", "count = 2\nforce_destroy = count.index == 1", "force_destroy"],
  ["aws_cloudfront_distribution", "wait_for_deployment = false", "wait_for_deployment"],
  ["aws_db_instance", "", "skip_final_snapshot"],
  ["aws_db_instance", "skip_final_snapshot = true", undefined],
  ["aws_autoscaling_group", refresh("[]"), "wait_for_capacity_timeout"],
  ["aws_autoscaling_group", refresh("[1]"), "instance_refresh and wait_for_capacity_timeout"],
  ["aws_ecs_service", 'cluster = "arn:c"\ntask_definition = "arn:t"', "task_definition"],
  ["aws_ecs_service", 'cluster = "arn:c"\ntask_definition = "web:1"', undefined],
  ["aws_eks_cluster", `access_config { ${ADMIN} = true }`, undefined],
  ["aws_eks_cluster", `access_config {}\nlifecycle { ignore_changes = [access_config[0].${ADMIN}] }`, undefined],
])("%s with %j is updated for %s", (type, body, names) => {
  expect(/does not read (.*?) back/.exec(moved(resource(type, body), `${type}.x`).said)?.[1]).toBe(names);
});

test.each([
  ["aws_sns_topic", 'display_name = sensitive("a")', true],
  ["aws_lambda_function", 'environment { variables = { KEY = sensitive("a") } }', true],
  ["aws_sns_topic", 'display_name = sensitive("a")\nlifecycle { ignore_changes = [display_name] }', false],
  ["aws_ssm_parameter", 'value = sensitive("a")', false],
])("%s with %j is updated to mark a value: %s", (type, body, isUpdated) => {
  expect(moved(resource(type, body), `${type}.x`).steps.join().includes(`also update ${type}.x`)).toBe(isUpdated);
});

test.each([
  ["aws_cognito_user_pool_client", "generate_secret = false", "generate_secret"],
  ["aws_ecs_service", 'cluster = "web"', "cluster"],
  ["aws_eks_cluster", "access_config {}", `access_config[0].${ADMIN}`],
  ["aws_instance", 'user_data_base64 = "eA=="\nuser_data_replace_on_change = true', "user_data_base64 and user_data"],
])("%s with %j would be replaced for %s", (type, body, name) => {
  expect(attempt(resource(type, body), `${type}.x`).refused).toContain(`does not read ${name} back`);
});
