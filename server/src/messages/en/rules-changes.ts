export const RULES_CHANGES = {
  "loss.with-data": "{address}, which holds data",
  "loss.several": "{address} and {count} more",
  "loss.several-with-data": "{address}, which holds data, and {count} more",
  "loss.also.destroy.sure": "Also destroys {address}.",
  "loss.also.destroy.perhaps": "Perhaps also destroys {address}.",
  "loss.also.replace.sure": "Also replaces {address}.",
  "loss.also.replace.perhaps": "Perhaps also replaces {address}.",
  "loss.more": "And {count} more, which tfstrata changes lists.",

  "will-destroy.summary": "An edit destroys something that is deployed.",
  "will-destroy.sure": "Destroys {losses}.",
  "will-destroy.perhaps": "Perhaps destroys {losses}.",
  "will-destroy.also": "Perhaps it also destroys {losses}.",
  "will-destroy.deleted": "The block was deleted.",
  "will-destroy.keep": "To stop managing it without destroying it, add a removed block.",
  "will-destroy.data": "If the data is still needed, undo the edit or copy the data first.",

  "will-replace.summary": "An edit replaces something that is deployed.",
  "will-replace.sure": "Replaces {losses}.",
  "will-replace.perhaps": "Perhaps replaces {losses}.",
  "will-replace.also": "Perhaps it also replaces {losses}.",
  "will-replace.data": "The new one does not get the data, so undo the edit or copy the data first.",

  "destroy-prevented.summary": "prevent_destroy stops a destruction or a replacement.",
  "destroy-prevented.destroy.sure": "Terraform refuses this change: it destroys {address}, which has prevent_destroy.",
  "destroy-prevented.replace.sure": "Terraform refuses this change: it replaces {address}, which has prevent_destroy.",
  "destroy-prevented.destroy.perhaps":
    "Terraform perhaps refuses this change: it may destroy {address}, which has prevent_destroy.",
  "destroy-prevented.replace.perhaps":
    "Terraform perhaps refuses this change: it may replace {address}, which has prevent_destroy.",
  "destroy-prevented.more":
    "It reaches {count, plural, one{# more protected instance} other{# more protected instances}}.",
  "destroy-prevented.advice": "Undo the edit, or take prevent_destroy out if the object is meant to go.",
  "destroy-prevented.here": "This protects {address}.",
} as const;
