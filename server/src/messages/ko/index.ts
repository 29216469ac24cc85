/** Every Korean text, in the file and the order of its English one. docs/language.md has the glossary. */
import { BASE } from "./base";
import { CALLS } from "./calls";
import { CHANGES_VIEW } from "./changes-view";
import { CLI } from "./cli";
import { COMPLETION } from "./completion";
import { COVERAGE } from "./coverage";
import { EDITOR } from "./editor";
import { FILES } from "./files";
import { FIX_TITLES } from "./fix-titles";
import { FUNCTIONS } from "./functions";
import { GRAPH_VIEW } from "./graph-view";
import { HELP } from "./help";
import { HOVER } from "./hover";
import { LABELS } from "./layers";
import { LISTS } from "./lists";
import { LSP } from "./lsp";
import { MOVES } from "./moves";
import { PICTURE } from "./picture";
import { PREDICTION } from "./prediction";
import { REFACTOR } from "./refactor";
import { REFACTOR_MODULES } from "./refactor-modules";
import { REFACTOR_ROOTS } from "./refactor-roots";
import { REFACTOR_SMALL } from "./refactor-small";
import { RENAME } from "./rename";
import { ROLLOUT } from "./rollout";
import { RULES_ADVICE } from "./rules-advice";
import { RULES_CHANGES } from "./rules-changes";
import { RULES_CYCLES } from "./rules-cycles";
import { RULES_DEPENDS_ON } from "./rules-depends-on";
import { RULES_FILES } from "./rules-files";
import { RULES_INSTANCES } from "./rules-instances";
import { RULES_ORDERS } from "./rules-orders";
import { RULES_OWNERSHIP } from "./rules-ownership";
import { RULES_REFERENCES } from "./rules-references";
import { RULES_REFUSALS } from "./rules-refusals";
import { RULES_SCHEMA } from "./rules-schema";
import { RULES_SPLITS } from "./rules-splits";
import { SCHEMAS } from "./schemas";
import { SETTINGS } from "./settings";
import { STACKS } from "./stacks";
import { SYNTAX } from "./syntax";
import { TYPES } from "./types";
import { USAGE } from "./usage";
import { VALUES } from "./values";
import { VIRTUAL } from "./virtual";
import { WAITS } from "./waits";
import { WORKFLOW } from "./workflow";
import { WRITING } from "./writing";

export const KOREAN = {
  ...BASE,
  ...CALLS,
  ...CHANGES_VIEW,
  ...CLI,
  ...COMPLETION,
  ...COVERAGE,
  ...EDITOR,
  ...FILES,
  ...FIX_TITLES,
  ...FUNCTIONS,
  ...GRAPH_VIEW,
  ...HELP,
  ...HOVER,
  ...LABELS,
  ...LISTS,
  ...LSP,
  ...MOVES,
  ...PICTURE,
  ...PREDICTION,
  ...REFACTOR_MODULES,
  ...REFACTOR_ROOTS,
  ...REFACTOR_SMALL,
  ...REFACTOR,
  ...RENAME,
  ...ROLLOUT,
  ...RULES_ADVICE,
  ...RULES_CHANGES,
  ...RULES_CYCLES,
  ...RULES_DEPENDS_ON,
  ...RULES_FILES,
  ...RULES_INSTANCES,
  ...RULES_ORDERS,
  ...RULES_OWNERSHIP,
  ...RULES_REFERENCES,
  ...RULES_REFUSALS,
  ...RULES_SCHEMA,
  ...RULES_SPLITS,
  ...SCHEMAS,
  ...SETTINGS,
  ...STACKS,
  ...SYNTAX,
  ...TYPES,
  ...USAGE,
  ...VALUES,
  ...VIRTUAL,
  ...WAITS,
  ...WORKFLOW,
  ...WRITING,
};
