import type { Rule } from "../rule";
import { builtInNames } from "./built-in-names";
import { constantRequired } from "./constant-required";
import { countOnInput } from "./count-on-input";
import { destroyProvisionerReference, destroyProvisionerReferenceInRemoved } from "./destroy-provisioner";
import { repeatedCallWithProvider, undeclaredProviderAlias } from "./providers";
import { replaceTriggerInvalid } from "./replace-trigger";

export const refusalRules: readonly Rule[] = [
  destroyProvisionerReference,
  destroyProvisionerReferenceInRemoved,
  replaceTriggerInvalid,
  constantRequired,
  builtInNames,
  undeclaredProviderAlias,
  repeatedCallWithProvider,
  countOnInput,
];
