- id: tfstrata
  name: tfstrata
  description: Finds cycles, misused depends_on and values known only after apply in Terraform.
  entry: tfstrata check
  language: node
  files: \.(tf|tofu|tfvars)(\.json)?$|(^|/)terragrunt(\.stack)?\.hcl$
  # One run for all files, so that a module is checked and reported once.
  require_serial: true
