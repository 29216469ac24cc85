# Hover over a resource's header, or over a reference to it, to see its Layer.

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "app" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.1.0/24"

  depends_on = [aws_vpc.main]
}

module "alarms" {
  source  = "./modules/alarms"
  service = aws_ecs_service.web.name

  depends_on = [aws_ecs_cluster.main]
}
