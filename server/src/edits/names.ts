/** Any text as a part of a name: `Allow HTTPS!` gives `allow_https`. */
export function slug(text: string): string {
  return (text.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("_");
}

/** `wanted`, or else the first of `wanted_2`, `wanted_3`, … that is not taken. */
export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let suffix = 2; isTaken(name); suffix++) name = `${wanted}_${suffix}`;
  return name;
}
