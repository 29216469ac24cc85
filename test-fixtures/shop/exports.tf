resource "aws_s3_bucket" "exports" {
  bucket = "shop-exports"
}

resource "aws_db_snapshot" "launch" {
  db_instance_identifier = aws_db_instance.main.identifier
  db_snapshot_identifier = "launch"
}

resource "aws_rds_export_task" "launch" {
  export_task_identifier = "launch"
  source_arn             = aws_db_snapshot.launch.db_snapshot_arn
  s3_bucket_name         = aws_s3_bucket.exports.id
  kms_key_id             = aws_kms_key.orders.arn
  iam_role_arn           = "arn:aws:iam::123456789012:role/exports"
}
