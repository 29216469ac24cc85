/** The rules about depends_on. A `comment-` entry is written into the code by a fix. */
export const RULES_DEPENDS_ON = {
  "depends-on-module.summary": "depends_on on a module call holds back everything in the module.",
  "depends-on-module.remove":
    "The blocks that read {inputs} in the module wait even without it. If no other block there must wait, remove depends_on.",
  "depends-on-module.holds-back-unseen": "depends_on holds back all of {address}, which is out of sight.",
  "depends-on-module.resources": "{count, plural, one{# resource} other{# resources}}",
  "depends-on-module.data-sources": "{count, plural, one{# data source} other{# data sources}}",
  "depends-on-module.unseen-modules": "{count, plural, one{# module out of sight} other{# modules out of sight}}",
  "depends-on-module.holds-back": "depends_on holds back all of {address}: {contents}.",
  "depends-on-module.unknown": "Whenever an entry has a change, {argument} of {reader} is unknown in the plan.",
  "depends-on-module.input-reads": "{input} reads {entry}.",
  "depends-on-module.use-input":
    "Where only some of it must wait, pass a value in an input, and only what reads that input waits.",
  "depends-on-module.inputs-wait":
    "Its inputs already wait for the outputs that they read. Keep the entries if it needs more than those.",
  "depends-on-module.run-init":
    "Unless it looks up what the entries make, an input would carry the order for less. Run terraform init to see.",
  "depends-on-module.lookup-may-need":
    "Its {lookup} may need that. If it does not, an input can carry the order for less.",
  "depends-on-module.may-look-up":
    "It may look up what {entries} makes, so keep that until an input takes the place of the lookup.",
  "depends-on-module.review":
    "Only what reads {inputs} still waits for {entries}. Check that nothing else in {address} needs to wait.",

  "depends-on-redundant.summary": "A depends_on entry repeats an order that is already there.",
  "depends-on-redundant.through": "The order comes through {address}.",
  "depends-on-redundant.remove-or-keep": "Remove this entry, or keep it as a safeguard.",
  "depends-on-redundant.block.waits": "This block already waits for {entry}.",
  "depends-on-redundant.block.waits-for-same": "This block already waits for all that {entry} waits for.",
  "depends-on-redundant.module.waits": "Everything in this module already waits for {entry}.",
  "depends-on-redundant.module.waits-for-same":
    "Everything in this module already waits for all that {entry} waits for.",
  "depends-on-redundant.twice": "{entry} is in depends_on twice. Remove this entry.",
  "depends-on-redundant.referenced":
    "{argument} reads {entry}, which already makes this block wait for it. Remove this entry.",
  "depends-on-redundant.review":
    "{address} then waits for {entry} only as long as the blocks in between do, for every caller.",

  "depends-on.review-comment": "A comment explains this depends_on. Check that it still fits where it ends up.",
  "review.override":
    "This fix relies on {file}. Check that every run has that override file, since such files are often not committed.",
  "depends-on.comment-removed": "No longer in depends_on: {entries}",

  "depends-on-invalid.summary": "depends_on holds something that it does not take.",
  "depends-on-invalid.override":
    "An override file cannot set depends_on. Move the entries to the block that it overrides.",
  "depends-on-invalid.variable": "A variable takes no depends_on. Put it on the blocks that must wait.",
  "depends-on-invalid.not-a-list":
    "depends_on is read before any value is known, so it takes only a list that is written out. Put the addresses in square brackets.",
  "depends-on-invalid.own-provider":
    "{call} configures its own provider {provider}, and such a module takes no depends_on. Pass the provider in from here, or order it through an input.",
  "depends-on-invalid.provider-here": "The provider is configured here.",
  "depends-on-invalid.not-an-address":
    "depends_on takes the address of a resource, module, variable or local, and this is none.",
  "depends-on-invalid.action": "Nothing can wait for an action. Trigger it from a lifecycle block.",
  "depends-on-invalid.attribute": "depends_on waits for whole objects, not for their attributes. Write {instead}.",
  "depends-on-invalid.computed-key":
    "depends_on is read before any value is known, so it takes no computed key or splat. Write {instead}, which waits for every instance.",
  "depends-on-invalid.expression": "depends_on takes plain addresses, not expressions. Write {instead}.",

  "depends-on-defers-data.summary": "A depends_on entry pushes the reading of a data source to apply time.",
  "depends-on-defers-data.delays-several":
    "This entry delays {address} and {count, plural, one{# more data source} other{# more data sources}} until apply.",
  "depends-on-defers-data.delays": "This entry delays {address} until apply.",
  "depends-on-defers-data.effect":
    "Whenever {pending} has a change, {argument} of {reader} is unknown, and the plan changes or replaces that resource for nothing.",
  "depends-on-defers-data.move-out": "Move {address} out of the module, and pass its value in.",
  "depends-on-defers-data.move-all-out":
    "Move these data sources out of the module, {address} first, and pass their values in.",
  "depends-on-defers-data.remove": "Nothing that it reads comes from that resource, so remove the entry.",
  "depends-on-defers-data.keep":
    "Keep the entry if the lookup needs it. Where it finds a resource of this stack, read that resource directly.",
  "depends-on-defers-data.read-late": "{address} is read late.",
  "depends-on-defers-data.becomes-unknown": "{argument} of {reader} becomes unknown.",

  "depends-on-replaceable.summary":
    "A block repeats a value of the resource that its depends_on names, where a reference would do.",
  "depends-on-replaceable.repeated-here": "The value is repeated here.",
  "depends-on-replaceable.original-here": "It comes from here.",
  "depends-on-replaceable.data-source":
    "This data source looks up {address}, and is read only at apply whenever that has a change. Read the resource's attributes directly, as in {reference}, and delete the data source.",
  "depends-on-replaceable.repeats":
    "{argument} repeats the {original} of {address}. Write {reference} there: it gives the same order without this entry, and follows a change of name.",
  "depends-on-replaceable.review":
    "{argument} now gets the name as the provider stores it. Check that {value} is never null or empty, and is not stored in another case.",
} as const;
