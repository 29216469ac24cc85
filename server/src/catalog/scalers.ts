/** Settings that an autoscaler owns once it is there. Conditions are those of `conditions.ts`. */

export interface Scaled {
  readonly type: string;
  readonly argument: string;
  /** Left out, the argument still has a value that each apply restores. */
  readonly hasDefault?: true;
  readonly scalers: readonly string[];
  /** The scaler's argument that reads the resource, or ends in its name. */
  readonly link: string;
  readonly when?: readonly string[];
  /** Arguments of the scaler or of the resource. Where they are equal, nothing scales. */
  readonly bounds: readonly [least: string, most: string];
}

const target = {
  scalers: ["aws_appautoscaling_target"],
  link: "resource_id",
  bounds: ["min_capacity", "max_capacity"],
} as const;

export const SCALED: readonly Scaled[] = [
  {
    ...target,
    type: "aws_ecs_service",
    argument: "desired_count",
    hasDefault: true,
    when: ["scalable_dimension=ecs:service:DesiredCount"],
  },
  {
    type: "aws_autoscaling_group",
    argument: "desired_capacity",
    scalers: ["aws_autoscaling_policy", "aws_autoscaling_schedule"],
    link: "autoscaling_group_name",
    bounds: ["min_size", "max_size"],
  },
  {
    ...target,
    type: "aws_dynamodb_table",
    argument: "read_capacity",
    when: ["scalable_dimension=dynamodb:table:ReadCapacityUnits"],
  },
  {
    ...target,
    type: "aws_dynamodb_table",
    argument: "write_capacity",
    when: ["scalable_dimension=dynamodb:table:WriteCapacityUnits"],
  },
];
