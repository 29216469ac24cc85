/** Findings about module calls, and the note that names the callers of a module. */
export const CALLS = {
  "calls.endless":
    "{address} calls this module or one that calls it, so the calls never end. Point source at another folder.",
  "calls.too-deep": "{address} lies more than {most} calls deep, so what is inside it is not checked.",
  "calls.too-large":
    "With {address}, the modules under one root hold more than {most} declarations, so what is inside it is not checked. Split the root.",
  "calls.in-downloaded": "In the downloaded module {call}: {message}",
  "calls.in-source": "In the module that this source names: {message}",
  "calls.found-here": "It is found here.",
  "calls.caller-in-root": "{caller} in {root}",
  "calls.called-as": "(Called as {callers}.)",
  "calls.not-in-roots":
    "But {roots} also {count, plural, one{uses} other{use}} this module, and the finding does not hold there.",
  "calls.only-as": "(Only where it is called as {callers}.)",
  "calls.others-differ": "(There is a similar finding for {callers}.)",
} as const;
