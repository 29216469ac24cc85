export const LISTS = {
  "language.code": "ko",
  "list.whole": "{items} 및 {last}",
  "list.cut": "{items} 외 {more}개",
};
