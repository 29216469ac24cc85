export const MOVES = {
  "missing-moved.summary": "An object would be destroyed while its like is created at another address.",
  "missing-moved.moved": "{from} would be destroyed, and created again as {to}.",
  "missing-moved.moved-to-other-key": "{from} would be destroyed, and created again under another instance key.",
  "missing-moved.imported": "{from} would be destroyed, although the same object is imported as {to}.",
  "missing-moved.more": "So would {count} more.",
  "missing-moved.data": "Its data would be lost.",
  "missing-moved.add": "Add a moved block, so that Terraform keeps the object.",
  "missing-moved.too-old":
    "required_version or a version file allows no moved block, so run terraform state mv before you apply.",
  "missing-moved.unseen-keys": "The keys are out of sight, so write a moved block for each instance.",
  "missing-moved.json": "Add a moved block by hand, since no fix edits a .tf.json file.",
  "missing-moved.mistyped": "A moved block leads there from {from}, which is not deployed. Correct its from.",
  "missing-moved.undone": "A moved block makes the opposite move. Replace it with one for this move.",
  "missing-moved.conflict":
    "A moved block for this would conflict with another, so change that one or run terraform state mv before you apply.",
  "missing-moved.add-for-units":
    "Add a moved block if it is right for every unit that runs this module, or else run terragrunt state mv before you apply.",
  "missing-moved.varies":
    "A moved block holds in every environment, and this one would be wrong in another, so run terraform state mv before you apply.",
  "missing-moved.varies-in-part":
    "A moved block holds in every environment, so only some of these can have one. For the others, run terraform state mv before you apply.",
  "missing-moved.rekeyed":
    "With {argument}, each instance of {address} gets a new key, and would be destroyed and created again. The keys are out of sight, so write a moved block for each instance.",
  "missing-moved.pair": "{from} becomes {to}.",
  "missing-moved.other-key": "{from} gets another instance key.",
  "missing-moved.choice":
    "{from} would be destroyed, and is perhaps {count, plural, one{the same thing as} other{one of}} {to}. If so, add a moved block to keep the object.",
  "missing-moved.created": "{to} would be created.",
  "missing-moved.shifted":
    "The list has shifted, so what is deployed as {from} would be lost and made again as {to}. moved cannot renumber a list. Switch to for_each, and its moved blocks are offered.",
  "missing-moved.relabelled":
    "What is deployed as {from} would be lost and made again as {to}. moved cannot leave a label that is still in use, so pick unused labels or run terraform state mv.",
  "missing-moved.crossed":
    "A moved block takes {from} to {written}, where it would be replaced, while {to} has its arguments. Check the to of that block.",
  "missing-moved.still-replaced": "Even then {address} may be replaced, because its {argument} changes.",
  "missing-moved.stray": "{to} names nothing, so {from} would move there and be destroyed.",
  "missing-moved.stray-meant": "Did you mean {text}?",
  "missing-moved.stray-advice": "Correct the address, or delete this block if the object is to go.",
  "missing-moved.review": "Check that the old and the new address are meant to be the same object.",
  "missing-moved.review-part": "It saves only some of the objects. The finding stays for the others.",
  "missing-moved.review-version": "required_version also allows releases before 1.1, which have no moved blocks.",
  "removed.review": "Terraform will no longer manage the object, which stays until someone deletes it.",
  "removed.review-version": "required_version also allows releases before {release}, which refuse this removed block.",
  "fix.add-moved": "Add {count, plural, one{a moved block} other{# moved blocks}}",
  "fix.correct-moved": "Correct the from of the moved block",
  "fix.reverse-moved": "Replace the moved block that makes the opposite move",
  "fix.move-to": "Move {from} to {to}",
  "fix.add-removed": "Keep the objects of {address}, with a removed block",
  "fix-command.choice":
    "{count, plural, one{# finding has} other{# findings have}} a fix that only you can choose, which the editor offers.",
} as const;
