/** Serves one folder under `memory://host`. It starts with the texts of `/files.json`, where `null` is a file that cannot be read. */
const { commands, EventEmitter, FileChangeType, FileSystemError, FileType, Uri, workspace } = require("vscode");

/** Its name needs escapes in a URI. */
const TOP = "/my repo#";

exports.activate = async ({ extensionUri }) => {
  const given = await (await fetch(extensionUri.with({ path: "/files.json" }).toString())).json();
  const files = new Map();
  const changes = new EventEmitter();
  const below = (path) => [...files.keys()].filter((each) => each.startsWith(`${path}/`));
  const store = (path, text) => files.set(path, { text, mtime: Date.now() });
  for (const [name, text] of Object.entries(given)) store(`${TOP}/${name}`, text);

  function refuse(uri) {
    throw FileSystemError.NoPermissions(uri);
  }

  function stat(uri) {
    const file = files.get(uri.path);
    if (!file && below(uri.path).length === 0) throw FileSystemError.FileNotFound(uri);
    return { type: file ? FileType.File : FileType.Directory, ctime: 0, mtime: file?.mtime ?? 0, size: file?.text?.length ?? 0 };
  }

  workspace.registerFileSystemProvider(
    "memory",
    {
      onDidChangeFile: changes.event,
      watch: () => ({ dispose() {} }),
      stat,
      readDirectory(uri) {
        stat(uri);
        const steps = below(uri.path).map((path) => path.slice(uri.path.length + 1).split("/"));
        return [...new Map(steps.map(([name, more]) => [name, more ? FileType.Directory : FileType.File]))];
      },
      readFile(uri) {
        stat(uri);
        const { text } = files.get(uri.path);
        if (text === null) throw FileSystemError.NoPermissions(uri);
        return new TextEncoder().encode(text);
      },
      // It reports none of the editor's own writes, as some file systems do not.
      writeFile: (uri, bytes) => void store(uri.path, new TextDecoder().decode(bytes)),
      createDirectory() {},
      delete: refuse,
      rename: refuse,
    },
    { isCaseSensitive: true },
  );

  // Without a text, the file or folder is deleted.
  commands.registerCommand("memory.change", (name, text) => {
    const path = `${TOP}/${name}`;
    const kept = files.has(path) ? FileChangeType.Changed : FileChangeType.Created;
    if (typeof text === "string") store(path, text);
    else for (const each of [path, ...below(path)]) files.delete(each);
    const type = typeof text === "string" ? kept : FileChangeType.Deleted;
    changes.fire([{ type, uri: Uri.from({ scheme: "memory", authority: "host", path }) }]);
  });
  commands.registerCommand("memory.text", (name) => files.get(`${TOP}/${name}`)?.text);
};
