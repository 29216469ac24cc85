/** The names, comments and messages of the GitHub Actions workflow. */
export const WORKFLOW = {
  "workflow.placeholder-warning": "This step is yours to write, and does nothing yet.",
  "workflow.step.wait": "Wait for {names}",
  "workflow.name": "Rollout",
  "workflow.heading.origin":
    "Written by tfstrata rollout. Each step named YOURS TO WRITE only prints a warning until you fill it in.",
  "workflow.heading.missing-order": "Missing order at {file}:{line}: {message}",
  "workflow.heading.possible-error": "Possible error at {file}:{line}: {message}",
  "workflow.heading.reviewers":
    "YOURS TO SET UP: give the environment {environment} required reviewers, or nobody is asked.",
  "workflow.heading.local-state":
    "The state is a local file, and is lost when the job ends. Give the root a remote backend before you run this.",
  "workflow.heading.split": "Split the stack at {address}: {reason}",
  "workflow.placeholder.sign-in": "YOURS TO WRITE: sign in",
  "workflow.placeholder.credentials": "Give this job the credentials of your cloud and of the state's backend.",
  "workflow.placeholder.terragrunt": "YOURS TO WRITE: install Terragrunt",
  "workflow.placeholder.terragrunt-how":
    "Put terragrunt on the PATH. It needs credentials even to validate, if the unit reads another.",
  "workflow.placeholder.variables": "YOURS TO WRITE: set the variables that have no value",
  "workflow.step.init": "Initialize",
  "workflow.placeholder.wait": "YOURS TO WRITE: wait for {names}",
  "workflow.placeholder.set-part": "YOURS TO WRITE: set {part} of {names}",
  "workflow.placeholder.set": "YOURS TO WRITE: set {names}",
  "workflow.placeholder.ignore-first": "{address} (add it to ignore_changes first)",
  "workflow.job.check": "Check",
  "workflow.step.validate": "Validate",
  "workflow.placeholder.check": "YOURS TO WRITE: check the outside system behind {names}",
  "workflow.step.apply": "Apply",
  "workflow.job.apply": "Apply",
  "workflow.step.plan": "Plan",
  "workflow.job.wait": "Wait until ready",
  "workflow.placeholder.smoke-test": "YOURS TO WRITE: retry a smoke test until the changes have spread",
  "workflow.job.approve": "Confirm the steps for a person",
  "workflow.step.confirmed": "Confirmed",
  "workflow.approved": "The run has passed the approval.",
  "workflow.job.wait-after-approval": "Wait for what needed a person",
  "workflow.job.configure": "Set runtime settings",
  "workflow.must-choose":
    "This workflow has no environment's values, so it stops before the apply. Write it again for one of {names}, with --environment or the editor's status bar.",
  "workflow.must-split":
    "Split the stack as the summary says. If its first part is deployed already, remove this step.",
  "workflow.may-fail": "A first apply may fail. The summary says why.",
  "workflow.step.stop-for-environment": "Stop until an environment is chosen",
  "workflow.step.stop": "Stop until the stack is split",
  "workflow.step.list-obstacles": "List why a first apply may fail",
  "workflow.before-first-apply": "Before the first apply",
  "workflow.step.list-manual-steps": "List the steps for a person",
} as const;
