export const RULES = {
  "undeclared-reference.summary": "A reference names something that is not declared.",
  "undeclared-reference.fragments":
    'This folder is no whole module: it reads {count, plural, one{# name} other{# names}} that it does not declare. They are {names}. Declare them, or if the files are fragments, list the folder under "ignore" in .tfstrata.json.',
} as const;
