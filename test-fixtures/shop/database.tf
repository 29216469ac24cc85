resource "aws_db_instance" "main" {
  identifier_prefix = "shop-"
  engine            = "postgres"
  instance_class    = "db.t4g.small"
  allocated_storage = 50
  storage_encrypted = true
  kms_key_id        = aws_kms_key.orders.arn
  username          = "shop"
  db_name           = "orders"

  manage_master_user_password = true
}

resource "aws_kms_key" "orders" {
  description = "Encrypts the orders"
}

resource "aws_route53_record" "database" {
  zone_id = "Z0123456789"
  name    = "db.shop.internal"
  type    = "CNAME"
  ttl     = 60
  records = [aws_db_instance.main.address]
}
