/** A notification in VS Code makes a link of "[text](command:…)", and messages quote the user's names. */
export function withoutLinks(message: string): string {
  return message.replaceAll("](", "] (");
}
