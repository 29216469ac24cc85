/** What each label means, the reasons for a resource's labels, and the summary of a module call. */
export const LABELS = {
  "layer.means.Independent": "can be created on its own",
  "layer.means.Dependent": "needs something else first",
  "layer.means.Binding": "links things that exist without it",
  "property.means.Optional-dependent": "an option adds a need",
  "property.means.Ready-sensitive": "not usable at once",
  "property.means.Manual-step": "a person must act",
  "property.means.Async": "a change takes time to spread",
  "property.means.Runtime-config": "changes while it runs",
  "property.means.External-dependency": "relies on an outside system",
  "layer.reads-through": "{argument} reads {source} through {through}.",
  "layer.reads": "{argument} reads {source}.",
  "layer.by-team": "The catalog in .tfstrata.json makes it {layer}.",
  "layer.unknown-type": "It reads no other resource, and its type is not in the catalog.",
  "property.option.reads": "The option {argument} reads {source}.",
  "property.option.reads-through": "The option {argument} reads {source} through {through}.",
  "property.options.reads":
    "The option {argument} reads {source}; {others} {count, plural, one{brings} other{bring}} more.",
  "property.options.reads-through":
    "The option {argument} reads {source} through {through}; {others} {count, plural, one{brings} other{bring}} more.",
  "property.runtime-config": "{paths} {count, plural, one{is} other{are}} better set at run time than by each apply.",
  "summary.layer-count": "{count} {layer}",
  "summary.resources": "{count, plural, one{# resource} other{# resources}}: {layers}.",
  "summary.no-resources": "No resources.",
  "summary.unseen-calls": "It also calls {count, plural, one{# module} other{# modules}} out of sight.",
} as const;
