export const QUEUE = `
  #- queue/main.tf
  variable "name" { type = string }
  variable "delay" {
    type    = number
    default = 5
  }
  variable "audited" { default = true }

  locals {
    prefix = "q"
  }

  # Holds the jobs.
  resource "aws_sqs_queue" "this" {
    name          = "\${local.prefix}-\${var.name}"
    delay_seconds = var.delay
  }

  resource "aws_sns_topic" "audit" {
    count = var.audited ? 1 : 0
    name  = aws_sqs_queue.this.name
  }

  output "arn" { value = aws_sqs_queue.this.arn }
  output "topics" { value = aws_sns_topic.audit[*].arn }
`;

export const calling = (lines, reader = "module.jobs.arn") => `
  module "jobs" {
    source = "./queue"
    ${lines}
  }

  output "o" {
    value = ${reader}
  }
${QUEUE}`;
