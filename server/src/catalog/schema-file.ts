/**
 * A file that keeps the schemas of some providers, as `tfstrata schemas` writes it.
 *
 * After its first line comes a section for each version of a provider. That is a line with the source, the version and
 * a digest of the rest, then the lines of `schemas.ts`, and perhaps one with the descriptions. The digest tells that a
 * file is whole without decoding it.
 */
import { createHash } from "node:crypto";
import { byIdentity } from "../text/memo";
import { packedDescriptions } from "./descriptions";
import { encodeDescriptions, encodeSchemas, type PrintedProvider } from "./encode-schemas";
import { ProviderSchemas } from "./schemas";

const HEAD = "tfstrata-schemas 1\n";

export interface Section {
  /** Without a host, as in `hashicorp/aws`. */
  readonly source: string;
  readonly version: string;
  readonly body: string;
}

export type Damage = "other-format" | "later-format" | "changed";

/** So that every root on a thread shares one copy, for as long as any of them holds it. */
const loaded = new Map<string, WeakRef<ProviderSchemas>>();

export function sectionOf(source: string, version: string, printed: PrintedProvider, isDescribed: boolean): Section {
  const name = source.slice(source.indexOf("/") + 1);
  const descriptions = isDescribed ? packedDescriptions(encodeDescriptions(name, printed)) : "";
  return { source, version, body: encodeSchemas(name, printed) + descriptions };
}

export function schemaFileOf(sections: readonly Section[]): string {
  return HEAD + sections.map((each) => `${headOf(each)}\n${each.body}`).join("");
}

/** Whole or not, in any version of the format. */
export function isSchemaFile(text: string): boolean {
  return /^\uFEFF?tfstrata-schemas \d+\r?\n/.test(text);
}

export function sectionsIn(written: string): Section[] | Damage {
  // git may check it out with other line ends.
  const text = written.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  if (!text.startsWith(HEAD)) return isSchemaFile(text) ? "later-format" : "other-format";
  const sections: Section[] = [];
  for (let start = HEAD.length; start < text.length; ) {
    const end = text.indexOf("\nschemas ", start) + 1 || text.length;
    const [head = ""] = text.slice(start, end).split("\n", 1);
    const [, source = "", version = ""] = head.split(" ");
    const section = { source, version, body: text.slice(start + head.length + 1, end) };
    if (headOf(section) !== head) return "changed";
    sections.push(section);
    start = end;
  }
  return sections.length > 0 ? sections : "changed";
}

export function schemasOf(section: Section): ProviderSchemas {
  const key = headOf(section);
  const known = loaded.get(key)?.deref();
  if (known) return known;
  const schemas = copyOf(section);
  loaded.set(key, new WeakRef(schemas));
  return schemas;
}

/** A slice of a string would keep the whole file's text in memory. */
function copyOf({ source, version, body }: Section): ProviderSchemas {
  const buffer = Buffer.from(body);
  return new ProviderSchemas(structuredClone(source), structuredClone(version), () => buffer);
}

/** The providers in what `terraform providers schema -json` prints, by address. Nothing for any other text. */
export function printedProvidersIn(text: string): Map<string, PrintedProvider> | undefined {
  try {
    const { format_version, provider_schemas = {} } = JSON.parse(text.replace(/^\uFEFF/, ""));
    return /^[01]\./.test(format_version) ? new Map(Object.entries(provider_schemas)) : undefined;
  } catch {
    return undefined;
  }
}

export function sourceOfAddress(address: string): string {
  return address.toLowerCase().split("/").slice(-2).join("/");
}

const headOf = byIdentity(({ source, version, body }: Section): string => {
  const digest = createHash("sha1").update(`${source} ${version}\n`).update(body).digest("hex");
  return `schemas ${source} ${version} ${digest}`;
});
