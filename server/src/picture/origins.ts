/**
 * Source positions change with almost every edit, and nothing that is drawn depends on them. So the graph view gets
 * a picture only when more than positions differ, and names what was clicked by the id of its origin.
 */
import type { Origin, Picture } from "./picture";

/** The same for two pictures that differ only in lines and columns. */
export function appearanceOf(picture: Picture): string {
  return JSON.stringify(picture, (key, value) => (key === "range" ? undefined : value));
}

export function originById({ items, links, calls }: Picture, id: string): Origin | undefined {
  return [...items, ...links, ...calls].find(({ origin }) => origin.id === id)?.origin;
}
