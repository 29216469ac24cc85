data "terraform_remote_state" "network" {
  backend = "s3"
  config = {
    bucket = "states"
    key    = "network.tfstate"
  }
}

variable "zones" {
  type = number
}

resource "aws_subnet" "app" {
  count      = var.zones
  vpc_id     = data.terraform_remote_state.network.outputs.vpc_id
  cidr_block = "10.0.${count.index}.0/24"
}
