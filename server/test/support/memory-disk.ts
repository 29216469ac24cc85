/** A disk over a map from absolute path to text, which the test may go on changing. It has no links. */
export function memoryDisk(texts) {
  const list = (dir) => {
    const prefix = dir === "/" ? dir : `${dir}/`;
    const entries = new Map();
    for (const path of texts.keys()) {
      if (!path.startsWith(prefix)) continue;
      const [name, ...below] = path.slice(prefix.length).split("/");
      entries.set(name, { name, isFolder: below.length > 0, isLink: false });
    }
    return entries.size > 0 ? [...entries.values()] : undefined;
  };
  return {
    dataDir: ".terraform",
    schemasDir: "/cache",
    list,
    read: (path) => texts.get(path),
    realPath: (path) => (texts.has(path) || list(path) ? path : undefined),
  };
}
