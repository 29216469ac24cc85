/** The hover and `tfstrata explain`. `<b>` and `<code>` are markup. */
export const HOVER = {
  "hover.links-cut": "{links} and {more}",
  "hover.pick-link": "Pick one of the {count} to go to",
  "hover.more-links": "{count} more",
  "hover.waits-for.some": "<b>Waits for</b> {links}",
  "hover.awaited-by.some": "<b>Waited for by</b> {links}",
  "hover.waits-for.nothing": "<b>Waits for</b> nothing",
  "hover.awaited-by.nothing": "<b>Waited for by</b> nothing",
  "hover.awaited-by.other-callers": "<b>Waited for by</b> any caller that reads {links}",
  "hover.reads-stacks": "<b>Reads the {count, plural, one{stack} other{stacks}}</b> {links}",
  "hover.read-by-stacks": "<b>Read by the {count, plural, one{stack} other{stacks}}</b> {links}",
  "hover.shown-roots":
    "Shown for {roots}. It may differ in {count, plural, one{the other root that uses} other{the # other roots that use}} this module.",
  "hover.declared-in": "{address}, declared in {link}",
  "hover.type": "<b>Type</b> {type}",
  "hover.default": "<b>Default</b> {value}",
  "hover.values.by-environment": "<b>At plan</b>, by environment:",
  "hover.layer": "<b>Layer</b> {badge} ({meaning}): {reason} {link}",
  "hover.about-layers": "About Layers",
  "hover.property": "<b>Property</b> {name} ({meaning}): {reason}",
  "hover.part": "<code>{path}</code>: {reason}",
  "hover.binding-part": "<b>Part</b> <code>{path}</code> is a {label}: {reason}",
  "hover.system": "<b>System</b> {name}: {count} resources that work together around {link}",
  "hover.module-not-found": "Its source names no folder with a module that can be checked.",
  "hover.module-not-downloaded":
    "This module is out of sight. <code>terraform init</code> would download it, and show more.",
  "hover.property-in-module": "<b>Property</b> {name}: {links}",
  "hover.system-in-module": "<b>{name} system</b> around {link}",
  "hover.address-from-root": "{address} (from the root)",
  "hover.removed.kept": "<code>{address}</code> is <b>not destroyed</b>.",
  "hover.removed.kept-effect": "Terraform drops it from the state, and the real object stays as it is.",
  "hover.removed.destroyed": "<code>{address}</code> is <b>destroyed</b> by the next apply.",
  "hover.removed.how-to-keep": "To keep the real object, write {block} in this block.",
  "hover.replaces.argument.yes":
    "<b>Forces replacement.</b> Changing <code>{name}</code> destroys <code>{address}</code> and creates it anew.",
  "hover.replaces.argument.perhaps":
    "<b>May force replacement.</b> Some changes of <code>{name}</code> may destroy <code>{address}</code> and create it anew.",
  "hover.replaces.block.yes":
    "<b>Forces replacement.</b> Adding or removing this block destroys <code>{address}</code> and creates it anew.",
  "hover.replaces.block.perhaps":
    "<b>May force replacement.</b> Adding or removing this block may destroy <code>{address}</code> and create it anew.",
  "hover.replaces.data": "The new one does not get its data.",
  "hover.replaces.ignored":
    "<code>ignore_changes</code> keeps the deployed <code>{name}</code>. Without that, changing it could replace <code>{address}</code>.",
  "hover.value.at-plan": "<b>At plan</b>:",
  "hover.values.at-plan": "<b>At plan</b>, by instance:",
  "hover.value.with-defaults": "<b>At plan</b>, with the root's defaults:",
  "hover.values.with-defaults": "<b>At plan</b>, by instance, with the root's defaults:",
  "hover.no-instances": "No instances.",
  "hover.indexes": "{count, plural, one{# index} other{# indexes}}:",
  "hover.instance-keys": "{count, plural, one{# instance key} other{# instance keys}}:",
} as const;
