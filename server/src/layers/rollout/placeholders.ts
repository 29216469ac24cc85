/** In a row's command, `{name}` stands for an attribute of the resource. `${name}` is the shell's. */
export function fillCommand(command: string, wordFor: (attribute: string, inCapitals: string) => string): string {
  return command.replace(/(?<!\$)\{(\w+)\}/g, (_, attribute: string) => wordFor(attribute, attribute.toUpperCase()));
}
