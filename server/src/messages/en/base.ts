export const BASE = {
  "base.flag": "what is deployed: a git revision, or a folder that stands for the one path",
  "base.one-path":
    'The base "{name}" is a folder, which can stand for only one other. Name one path, or give a git revision.',
  "changes.command": "say what applying the present text does to the stacks that were deployed from the base",
  "changes.paths": "folders or files (default: .)",
  "changes.format": "how to write them",
} as const;
