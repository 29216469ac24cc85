export const LISTS = {
  "list.whole": "{items} and {last}",
  "list.cut": "{items} and {more} more",
} as const;
