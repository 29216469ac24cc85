/** The README for an extension's page, where the repository has no address that its links could lead to. */

const RELATIVE = String.raw`\((?![a-z]+:|#)[^)]*\)`;
const PICTURE = new RegExp(String.raw`^!\[[^\]]*\]${RELATIVE}\n*|!\[[^\]]*\]${RELATIVE}`, "gm");
const LINK = new RegExp(String.raw`\[([^\]]*)\]${RELATIVE}`, "g");
const POINTER =
  "To see it in pictures and try it on a sample, run **Welcome: Open Walkthrough…** and choose **Get Started with tfstrata**.\n\n";

/** A link becomes its text. The first picture becomes a pointer to the walkthrough, which can show pictures. */
export function withoutRelativeLinks(readme) {
  let pictures = 0;
  return readme.replace(PICTURE, () => (pictures++ === 0 ? POINTER : "")).replace(LINK, "$1");
}
