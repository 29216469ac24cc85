/** The rollout plan. Its headings and lists are Markdown, and their values come escaped. */
export const ROLLOUT = {
  "rollout.refused.error": "There is nothing to roll out, because Terraform refuses {file}:{line}.",
  "rollout.refused.more-errors":
    '"tfstrata check" shows it and {count, plural, one{# more error} other{# more errors}}.',
  "rollout.refused.cycle":
    'There is no order to roll out in, because of a cycle: {cycle} ({place}). Break it first; "tfstrata check" shows each reference on it.',
  "rollout.refused.syntax":
    'The order cannot be worked out, because {place} cannot be parsed. Mend it first; "tfstrata check" says what is wrong.',
  "rollout.refused.unreadable":
    'The order cannot be worked out, because a file cannot be read. Mend it first; "tfstrata check" says what is wrong.',
  "rollout.note.out-of-sight":
    'Out of sight, so counted as one step with no labels: {names}. After "terraform init", a downloaded module is planned resource by resource.',
  "rollout.note.guessed": "Placed before some of its own inputs, since those wait for its outputs: {names}.",
  "rollout.note.no-instances":
    "Left out, since count or for_each is empty with the variables in sight: {count, plural, one{# resource} other{# resources}} ({names}).",
  "rollout.split.provider-unknown":
    "It is configured from values of {resources} that are known only after apply. One apply gets through only if the provider can plan without them.",
  "rollout.split.provider-unseen":
    "It is configured from values of {resources} that are out of sight, and may be known only after apply. One apply gets through only if the provider can plan without them.",
  "rollout.split.unknown-instances":
    "Its {argument} is known only after apply. Work it out from values that the plan knows, or split the stack.",
  "rollout.split.blocks-apply": "It holds the apply until a person has acted, and fails if that takes too long.",
  "rollout.split.other-blocks-apply":
    "{address} holds the apply until a person has acted, and fails if that takes too long.",
  "rollout.split.too-soon.one": "It takes {address} {tooSoon}, and a person has to act in between.",
  "rollout.split.too-soon.one-perhaps": "It may take {address} {tooSoon}, and a person has to act in between.",
  "rollout.split.too-soon.several": "{consumers} take {address} {tooSoon}, and a person has to act in between.",
  "rollout.split.too-soon.several-perhaps":
    "{consumers} may take {address} {tooSoon}, and a person has to act in between.",
  "rollout.title": "Rollout of {root}",
  "rollout.missing-orders": "Missing orders",
  "rollout.missing-orders.lead": "Mend these first. The cloud needs them, and the waves below do not hold them.",
  "rollout.possible-errors": "What Terraform may refuse",
  "rollout.splits": "Where to split the stack",
  "rollout.checks": "Check first",
  "rollout.checks.lead": "These rely on systems outside this run.",
  "rollout.manual-steps": "Steps for a person",
  "rollout.waves": "Waves",
  "rollout.waves.lead":
    "A resource is one wave later than the last thing that it waits for. Terraform starts each as soon as it can.",
  "rollout.waits": "Wait after the apply",
  "rollout.provider-waits": "The provider already waits",
  "rollout.provider-waits.lead": "These need no step, but make the apply longer.",
  "rollout.spreading": "Changes that take time to spread",
  "rollout.spreading.lead": "Retry what uses these right after the apply.",
  "rollout.bindings": "Bindings",
  "rollout.settings": "Settings to hand to CI/CD",
  "rollout.settings.lead": "Put a setting in `ignore_changes` once something else owns it, or each apply resets it.",
  "rollout.longest-chain": "Longest chain",
  "rollout.depends-on": "What each depends_on costs",
  "rollout.blocks-apply": "An apply of the whole stack cannot end before this is done.",
  "rollout.split.first": "Apply {resources} first, in an earlier stack.",
  "rollout.split.needs": "An earlier apply must create {resources}.",
  "rollout.split.manual-step": "For {address}: {reason}",
  "rollout.split.wait": "Wait for {address}.",
  "rollout.split.rest": "Apply the rest.",
  "rollout.folded": "{count} lines",
  "rollout.empty": "It creates no resources.",
  "rollout.overview": "{created} in {waves, plural, one{# wave} other{# waves}}.",
  "rollout.also-takes": "It also takes {work}.",
  "rollout.count.resources": "{count, plural, one{# resource} other{# resources}}",
  "rollout.count.calls": "{count, plural, one{# module call} other{# module calls}}",
  "rollout.count.checks": "{count, plural, one{# outside check} other{# outside checks}}",
  "rollout.count.manual-steps": "{count, plural, one{# step for a person} other{# steps for a person}}",
  "rollout.count.waits": "{count, plural, one{# wait} other{# waits}}",
  "rollout.count.settings": "{count, plural, one{# setting for CI/CD} other{# settings for CI/CD}}",
  "rollout.count.missing-orders": "{count, plural, one{# missing order} other{# missing orders}}",
  "rollout.count.possible-errors": "{count, plural, one{# possible error} other{# possible errors}}",
  "rollout.count.splits": "{count, plural, one{# place to split the stack} other{# places to split the stack}}",
  "rollout.outlook.one-apply-in-sight": "Nothing in sight needs more than one apply.",
  "rollout.outlook.one-apply": "One apply creates them all.",
  "rollout.outlook.needs-person": "The apply cannot end before a person has acted.",
  "rollout.outlook.fails": "As it stands, a first apply fails: it has {causes}.",
  "rollout.outlook.may-fail": "As it stands, a first apply may fail: it has {causes}.",
  "rollout.no-layer": "out of sight",
  "rollout.wave": "Wave {number}",
  "rollout.in-wave": "{name} (wave {wave})",
  "rollout.wait.after-person": "This comes after the steps for a person.",
  "rollout.wait.no-command": "The check is yours to write.",
  "rollout.wait.repeat": "One run may give up too early, so try up to {tries} times.",
  "rollout.part-of": "{part} of {address}",
  "rollout.setting.ignored": "Terraform already ignores it.",
  "rollout.setting.owned": "Terraform still owns it.",
  "rollout.setting.commands": "To set it, fill in any word in capitals:",
  "rollout.resources-at-least": "At least {count, plural, one{# resource} other{# resources}}",
  "rollout.resources-unknown": "An unknown number of resources",
  "rollout.instances": "{name} ({count} instances)",
  "rollout.instances-at-least": "{name} (at least {count, plural, one{# instance} other{# instances}})",
  "rollout.instances-unknown": "{name} (an unknown number of instances)",
  "rollout.cut":
    "To do without `-target`, move {blocks} to a second root. Run {command} in {root} to see that change, or **tfstrata: Split This Stack in Two…** in the editor.",
  "rollout.variables": "Variables to supply",
  "rollout.variables.lead":
    "These have no default, and no value in sight. Set each in the environment, or add a `-var-file` to the commands.",
  "rollout.variables.lead-unseen":
    "These have no default, and no value in sight. Some inputs are out of sight, so they may be set already.",
  "rollout.variable.sensitive": "It is sensitive.",
  "rollout.variable.set-in": "It is set in {files}, which the commands do not pass.",
  "rollout.deploy": "Deploy",
  "rollout.deploy.choose":
    "The commands depend on the environment. Choose one of {names} with `--environment`, or in the editor's status bar.",
  "rollout.deploy.init": "Initialize.",
  "rollout.deploy.early": "On the first deployment only, create {resources} ahead of the rest.",
  "rollout.deploy.plan": "Plan, and read what it would do.",
  "rollout.deploy.adds": "From an empty state, it has {count} to add.",
  "rollout.deploy.adds-at-least": "From an empty state, it has at least {count} to add.",
  "rollout.deploy.apply": "Apply. It shows the plan again, and asks before it changes anything.",
  "rollout.caution.shared-state":
    "Nothing in sight gives this environment a state of its own. Select its workspace or its backend settings before you plan, or you may change another environment's resources.",
  "rollout.caution.side-files":
    "The commands do not pass {files}. If this environment is deployed with them, add them with -var-file.",
  "rollout.caution.workspace": "It reads terraform.workspace. Select the right workspace after init.",
  "rollout.caution.backend-files": "Pass the right one of {files} to init, with -backend-config.",
  "rollout.caution.backend-settings":
    "The backend lacks {settings}. Pass what is missing to init, with -backend-config.",
  "rollout.caution.cloud-settings":
    "The cloud block lacks {settings}. Set TF_CLOUD_ORGANIZATION or TF_WORKSPACE for what is missing.",
  "rollout.command.for-each": "Run it for each instance of {address}, which {list} names.",
  "rollout.command.from-state": "Take {names} from {show}.",
  "rollout.command.from-provider":
    "{placeholder} is the {attribute} that the provider works in, for which there is no value in sight.",
  "rollout.command.secret": "{placeholder} is sensitive, so it is not written here.",
  "rollout.binding.connects-to": "{name} (wave {wave}) connects to {others}.",
  "rollout.binding.connects": "{name} (wave {wave}) connects {others}.",
  "rollout.cost.waves":
    "{address} on {entries} ({place}): adds {waves, plural, one{# wave} other{# waves}} to the rollout.",
  "rollout.cost.waves-and-delay":
    "{address} on {entries} ({place}): adds {waves, plural, one{# wave} other{# waves}} to the rollout, and holds its block back by {delay, plural, one{# wave} other{# waves}}.",
  "rollout.cost.no-wave": "{address} on {entries} ({place}): adds no wave to the rollout.",
  "rollout.cost.no-wave-and-delay":
    "{address} on {entries} ({place}): adds no wave to the rollout, and holds its block back by {delay, plural, one{# wave} other{# waves}}.",
} as const;
