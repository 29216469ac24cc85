variable "environment" {
  type = string
}

variable "cidr" {
  description = "The addresses of the VPC."
  type        = string
}

variable "retention" {
  type    = number
  default = 7
}

locals {
  name = "shop-${var.environment}"
  tags = { Environment = var.environment }
}
