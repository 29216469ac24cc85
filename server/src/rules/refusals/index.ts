import type { Rule } from "../rule";
import { builtInNames } from "./built-in-names";
import { constantRequired, constantRequiredInBackend } from "./constant-required";
import { countOnInput } from "./count-on-input";
import { destroyProvisionerReference, destroyProvisionerReferenceInRemoved } from "./destroy-provisioner";
import { outputSensitive } from "./output-sensitive";
import {
  missingPassedAlias,
  repeatedCallWithProvider,
  undeclaredPassedAlias,
  undeclaredProviderAlias,
} from "./providers";
import { replaceTriggerInvalid } from "./replace-trigger";

export const refusalRules: readonly Rule[] = [
  destroyProvisionerReference,
  destroyProvisionerReferenceInRemoved,
  replaceTriggerInvalid,
  constantRequired,
  constantRequiredInBackend,
  outputSensitive,
  builtInNames,
  undeclaredProviderAlias,
  undeclaredPassedAlias,
  missingPassedAlias,
  repeatedCallWithProvider,
  countOnInput,
];
