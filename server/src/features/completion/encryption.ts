/** OpenTofu's `encryption` block. */
import type { Header } from "../provider-blocks";
import type { InExpression } from "./context";
import type { Table, Written } from "./notation";
import { RANK, type Suggestion } from "./suggestion";

const TARGET: Written = { arguments: "method!:any enforced:bool", blocks: "fallback:once" };
const SOURCE: Written = { arguments: "method!:any", blocks: "fallback:once" };

const KEY_PROVIDERS = {
  pbkdf2: "passphrase chain:any key_length:number iterations:number salt_length:number hash_function:sha512|sha256",
  aws_kms: "kms_key_id! key_spec!:AES_256|AES_128 region profile assume_role:object",
  gcp_kms: "kms_encryption_key! key_length!:number credentials access_token impersonate_service_account",
  azure_vault: "vault_uri! vault_key_name! key_length!:number symmetric:bool symmetric_key_size:number",
  openbao: "key_name! address token transit_engine_path key_length:number",
  external: "command!:list(string)",
};

export const ENCRYPTION: Table = {
  "terraform.encryption": {
    blocks: "key_provider:listed:named method:listed:named state:once plan:once remote_state_data_sources:once",
  },
  ...Object.fromEntries(
    Object.entries(KEY_PROVIDERS).map(([name, own]) => [
      `key_provider ${name}`,
      { arguments: `${own} encrypted_metadata_alias` },
    ]),
  ),
  "method aes_gcm": { arguments: "keys!:any" },
  "method external": { arguments: "encrypt_command!:list(string) decrypt_command!:list(string) keys:any" },
  "method unencrypted": {},
  "encryption.state": TARGET,
  "encryption.plan": TARGET,
  "state.fallback": SOURCE,
  "plan.fallback": SOURCE,
  "default.fallback": SOURCE,
  "remote_state_data_source.fallback": SOURCE,
  remote_state_data_sources: { blocks: "default:once remote_state_data_source:named" },
  "remote_state_data_sources.default": SOURCE,
  remote_state_data_source: SOURCE,
};

/** By the argument, the type of the blocks that it names. */
const NAMING = new Map([
  ["keys", "key_provider"],
  ["chain", "key_provider"],
  ["method", "method"],
]);

/** Nothing where the argument names no other part of the encryption. */
export function encryptionPartsFor({ blocks, argument }: InExpression): Suggestion[] | undefined {
  const [top, encryption, own] = blocks;
  const wanted = NAMING.get(argument);
  if (!wanted || top?.type !== "terraform" || encryption?.type !== "encryption") return undefined;
  const addressOf = ({ type, labels }: Header): string => [type, ...labels].join(".");
  return encryption.nested
    .filter((each) => each.type === wanted && (!own || addressOf(each) !== addressOf(own)))
    .map((each) => ({ label: addressOf(each), kind: "reference", rank: RANK.required }));
}
