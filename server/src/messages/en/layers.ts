export const LAYERS = {
  "layer.reads-through": "{argument} reads {source} through {through}.",
  "layer.reads": "{argument} reads {source}.",
  "layer.unknown-type": "It reads no other resource, and its type is not in the catalog.",
  "property.option": "The option {argument} reads {source}.",
  "property.option-through": "The option {argument} reads {source} through {through}.",
  "property.option-and-others":
    "The option {argument} reads {source}; {others} {count, plural, one{brings} other{bring}} more.",
  "property.option-through-and-others":
    "The option {argument} reads {source} through {through}; {others} {count, plural, one{brings} other{bring}} more.",
  "property.runtime-config": "{paths} {count, plural, one{is} other{are}} better set at run time than by each apply.",
  "summary.layer-count": "{count} {layer}",
  "summary.resources": "{count, plural, one{# resource} other{# resources}}: {layers}.",
  "summary.no-resources": "No resources.",
  "summary.unseen-calls": "It also calls {count, plural, one{# module} other{# modules}} out of sight.",
} as const;
