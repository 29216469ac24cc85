export const LISTS = {
  "language.code": "en",
  "list.whole": "{items} and {last}",
  "list.cut": "{items} and {more} more",
} as const;
