/** The language server's code actions, errors, progress and log. */
export const LSP = {
  "action.fix-all": "Apply all safe tfstrata fixes",
  "action.ignore-line": "Ignore {code} here",
  "action.ignore-file": "Ignore {code} in this file",
  "action.review-title": "Review",
  "action.review": "Review this fix before you deploy. {review}",
  "log.worker-failed": "A worker failed in {dir}, so no more are used: {error}",
  "log.check-failed": "{dir} could not be checked: {error}",
  "log.not-watched": "Files are not watched: {error}",
  "request.no-uri": "Give a uri.",
  "request.no-uri-or-format": "Give a uri, and as format one of {formats}.",
  "request.unsaved-file": "Save this file in the folder of a root module first.",
  "request.no-root": "This file's folder holds no Terraform files. Open a file of a root module.",
  "progress.checking": "checking the workspace",
  "progress.roots-left": "{count} roots left",
} as const;
