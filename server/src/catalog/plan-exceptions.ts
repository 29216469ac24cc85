/**
 * Where a provider plans a new resource otherwise than its schema suggests.
 *
 * By the schema alone, a computed attribute that is not set is known only after
 * apply, unless it is an argument of a framework resource, and a block that is
 * not written is out of sight.
 */
import { providerOfType } from "./schemas";

export type Habit =
  /** Known at plan, to a value that we cannot tell. */
  | { readonly kind: "known" }
  /** Even a value that is set is planned as another. */
  | { readonly kind: "rewritten" }
  | { readonly kind: "unknown" }
  /** Unknown, with a promise that it is not null. */
  | { readonly kind: "not-null" }
  /** Known at plan when one of these arguments is set and none is unknown. */
  | { readonly kind: "derived"; readonly from: readonly string[] }
  /** Unknown, with the type of an argument, and null without it. */
  | { readonly kind: "echo"; readonly of: string }
  /** An argument merged with a block of the provider. With neither, it is unknown. */
  | { readonly kind: "merged"; readonly own: string; readonly providerBlock: string }
  /** A set with one member for each name in some arguments, of which only that name is known. */
  | {
      readonly kind: "one-for-each";
      readonly from: readonly string[];
      readonly key: string;
      readonly when: { readonly argument: string; readonly is: string };
    };

const KNOWN: Habit = { kind: "known" };
const UNKNOWN: Habit = { kind: "unknown" };

/** By resource type or by provider, then by the attribute's path. `*` stands for all other attributes of a type. */
const HABITS: Readonly<Record<string, Readonly<Record<string, Habit>>>> = {
  terraform_data: { id: { kind: "not-null" }, output: { kind: "echo", of: "input" } },

  aws: { region: KNOWN, tags_all: { kind: "merged", own: "tags", providerBlock: "default_tags" } },
  aws_acm_certificate: {
    domain_validation_options: {
      kind: "one-for-each",
      from: ["domain_name", "subject_alternative_names"],
      key: "domain_name",
      when: { argument: "validation_method", is: "DNS" },
    },
    subject_alternative_names: { kind: "rewritten" },
  },
  aws_chime_voice_connector: { aws_region: KNOWN },
  aws_elasticache_reserved_cache_node: { tags_all: KNOWN },
  aws_s3_bucket: { versioning: UNKNOWN },

  google: {
    project: KNOWN,
    region: KNOWN,
    zone: KNOWN,
    deletion_policy: KNOWN,
    terraform_labels: KNOWN,
    effective_labels: KNOWN,
    effective_annotations: KNOWN,
  },
  google_service_account: { email: KNOWN, member: KNOWN },

  time_static: { "*": { kind: "derived", from: ["rfc3339"] } },
  time_offset: { "*": { kind: "derived", from: ["base_rfc3339"] } },
  time_rotating: { "*": { kind: "derived", from: ["rfc3339", "rotation_rfc3339"] } },
  tls: { ready_for_renewal: KNOWN },
};

export function habitOf(type: string, path: string): Habit | undefined {
  return rowIn(type, path) ?? rowIn(providerOfType(type), path) ?? rowIn(type, "*");
}

function rowIn(owner: string, path: string): Habit | undefined {
  const rows = HABITS[owner];
  return rows && Object.hasOwn(rows, path) ? rows[path] : undefined;
}
