/**
 * The arguments of each backend, in the notation of `notation.ts`, without the deprecated ones.
 * `!` is on those that a backend cannot do without, though `-backend-config` may give them.
 */
export const BACKENDS: Readonly<Record<string, string>> = {
  azurerm: `storage_account_name! container_name! key! resource_group_name subscription_id tenant_id client_id
    client_id_file_path client_secret client_secret_file_path client_certificate client_certificate_path
    client_certificate_password access_key sas_token snapshot:bool environment metadata_host lookup_blob_endpoint:bool
    use_azuread_auth:bool use_cli:bool use_msi:bool msi_endpoint use_oidc:bool oidc_token oidc_token_file_path
    oidc_request_url oidc_request_token use_aks_workload_identity:bool ado_pipeline_service_connection_id`,
  consul: "path! access_token address scheme datacenter http_auth gzip:bool lock:bool ca_file cert_file key_file",
  cos: "bucket! region key prefix secret_id secret_key security_token endpoint domain encrypt:bool acl accelerate:bool",
  gcs: `bucket! prefix credentials access_token impersonate_service_account
    impersonate_service_account_delegates:list(string) encryption_key kms_encryption_key storage_custom_endpoint`,
  http: `address! update_method lock_address lock_method unlock_address unlock_method username password
    skip_cert_verification:bool retry_max:number retry_wait_min:number retry_wait_max:number client_ca_certificate_pem
    client_certificate_pem client_private_key_pem`,
  kubernetes: `secret_suffix! labels:map(string) namespace in_cluster_config:bool host username password insecure:bool
    client_certificate client_key cluster_ca_certificate config_path config_paths:list(string) config_context
    config_context_auth_info config_context_cluster token`,
  local: "path workspace_dir",
  oci: `bucket! namespace! key region workspace_key_prefix kms_key_id auth config_file_profile tenancy_ocid user_ocid
    fingerprint private_key private_key_path private_key_password`,
  oss: `bucket! region key prefix access_key secret_key security_token ecs_role_name endpoint sts_endpoint encrypt:bool acl
    tablestore_endpoint tablestore_table shared_credentials_file profile`,
  pg: "conn_str schema_name skip_schema_creation:bool skip_table_creation:bool skip_index_creation:bool",
  remote: "organization! hostname token",
  s3: `bucket! key! region use_lockfile:bool encrypt:bool kms_key_id sse_customer_key acl workspace_key_prefix profile
    access_key secret_key token assume_role:object assume_role_with_web_identity:object endpoints:object
    shared_config_files:set(string) shared_credentials_files:set(string) allowed_account_ids:set(string)
    forbidden_account_ids:set(string) custom_ca_bundle http_proxy https_proxy no_proxy insecure:bool max_retries:number
    retry_mode sts_region use_path_style:bool use_dualstack_endpoint:bool use_fips_endpoint:bool
    skip_credentials_validation:bool skip_metadata_api_check:bool skip_region_validation:bool
    skip_requesting_account_id:bool skip_s3_checksum:bool`,
};
