/** The request `tfstrata/schemas`, as the client sees it too. */

export interface SchemasParams {
  readonly uri: string;
  /** One of the `roots` of an earlier answer. */
  readonly root?: string;
}

export type SchemasAnswer =
  | { readonly summary: string }
  | { readonly refusal: string }
  /** The folders to choose from, where several roots call the file's module. */
  | { readonly roots: readonly string[] };
