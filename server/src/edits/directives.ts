/** The comments that silence other tools. */

const MARKS = String.raw`(?:(?:checkov|bridgecrew):skip|(?:tfsec|trivy):\w+|tflint-ignore|nosemgrep|kics-scan|NOSONAR)\b`;
const ANYWHERE = new RegExp(String.raw`\b${MARKS}`);
const AT_START = new RegExp(String.raw`^\W*${MARKS}`);
const FOR_FILE = /^\W*(?:tflint-ignore-file|kics-scan(?!\s+ignore-(?:line|block)))/;

/** Also where the comment says something else first. */
export function silencesOtherTool(comment: string): boolean {
  return ANYWHERE.test(comment);
}

/** It does nothing but silence another tool for one item, so it belongs wherever that item goes. */
export function isItemDirective(comment: string): boolean {
  return AT_START.test(comment) && !FOR_FILE.test(comment);
}
