/** Provider configurations that a block names but does not get, or that a call may not repeat. */
import { listed } from "../../messages/listed";
import { say } from "../../messages/say";
import { repetitionOf } from "../../module/declaration";
import { providerAddress } from "../../module/declare";
import { isComplete, mayDeclare, mayHide, mayHideBlock } from "../../module/module";
import { providerNamedBy, providerOf, requirementsOf } from "../../module/providers";
import { isForCallers } from "../../resolve/callers";
import type { ModuleUse } from "../../resolve/module-use";
import { aliasesIn, dotted } from "../../resolve/provider-names";
import { isEmpty, passedBy, providerConfigurationOf, providersIn } from "../../resolve/providers";
import { attributeOf, nameSpanOf } from "../../syntax/query";
import { nearestTo } from "../../text/nearest";
import { type Span, textOf } from "../../text/span";
import { misspelt } from "../graph/misspelt";
import { moduleArgument } from "../graph/module-argument";
import { copiedFileWith, isFragment, undeclaredReference } from "../graph/undeclared-reference";
import type { BlockRule, Report } from "../rule";

export const undeclaredProviderAlias: BlockRule = {
  ...undeclaredReference,
  scope: "block",
  appliesTo: (declaration, kind) =>
    (kind === "resource" || kind === "data") && !declaration.block.broken && providerOf(declaration).alias !== "",

  check({ use, declaration }) {
    const span = attributeOf(declaration.block, "provider")?.value;
    return span && !providerConfigurationOf(use, declaration) ? unconfigured(use, span, providerOf(declaration)) : [];
  },
};

export const undeclaredPassedAlias: BlockRule = {
  ...undeclaredProviderAlias,
  appliesTo: (declaration, kind) =>
    kind === "module-end" && !declaration.block.broken && passedBy(declaration).length > 0,

  check({ use, declaration }) {
    const map = attributeOf(declaration.block, "providers")?.value;
    // Two local names may stand for one provider, so only an alias that no block has is certainly missing.
    const isMissing = (alias: string): boolean => !providersIn(use.module).some(({ name }) => name === alias);
    return (map?.kind === "object" ? map.items : []).flatMap(({ value }) => {
      const named = providerNamedBy(value);
      return named?.alias && isMissing(named.alias) ? unconfigured(use, value, named) : [];
    });
  },
};

function unconfigured(use: ModuleUse, span: Span, named: ReturnType<typeof providerOf>): Report[] {
  const { module } = use;
  if (isForCallers(use) || mayDeclare(module, named.alias)) return [];
  const expectsAliases = module.settings.some((block) => textOf(block).includes("configuration_aliases"));
  if (expectsAliases || mayHideBlock(module, "provider") || isFragment(use)) return [];
  if (copiedFileWith(module, providerAddress(named.localName, named.alias))) return [];
  const address = dotted(named);
  const configured = providersIn(module).flatMap(({ type, name }) => (name ? `${type}.${name}` : []));
  return [misspelt(use, span, say("undeclared-reference.no-alias", { address }), nearestTo(address, configured))];
}

export const missingPassedAlias: BlockRule = {
  ...moduleArgument,

  check({ use, declaration }) {
    const called = use.child(declaration.name)?.module;
    // An override file replaces a provider's whole entry.
    const entries = new Map((called ? requirementsOf(called) : []).map((entry) => [entry.name, entry]));
    const expected = [...entries.values()].flatMap(aliasesIn).filter(({ name }) => name.includes("."));
    if (!called || expected.length === 0 || !isComplete(called) || mayHide(use.module, declaration.name)) return [];
    const map = attributeOf(declaration.block, "providers")?.value;
    const passed = passedBy(declaration).map(({ inner }) => dotted(inner));
    if (map && (map.kind !== "object" || map.items.length > passed.length)) return [];
    const own = providersIn(called).map(({ type, name }) => dotted({ localName: type, alias: name }));
    const missing = expected.filter(({ name }) => !passed.includes(name) && !own.includes(name));
    if (missing.length === 0) return [];
    const values = { call: declaration.address, names: listed(missing.map(({ name }) => name)), count: missing.length };
    const related = missing.map(({ name, span }) => ({
      span,
      message: say("module-argument.expected-here", { name }),
    }));
    return [{ use, span: declaration.block.header, message: say("module-argument.missing-provider", values), related }];
  },
};

export const repeatedCallWithProvider: BlockRule = {
  ...moduleArgument,
  appliesTo: (declaration, kind) => kind === "module-end" && !declaration.block.broken && !!repetitionOf(declaration),

  *check({ use, declaration }) {
    const called = use.child(declaration.name)?.module;
    const provider = called && providersIn(called).find((each) => !isEmpty(each));
    const repetition = repetitionOf(declaration);
    if (!provider || !repetition) return;
    const values = { call: declaration.address, provider: provider.type, argument: repetition.name };
    yield {
      use,
      span: nameSpanOf(repetition),
      message: say("module-argument.own-provider", values),
      related: [{ span: provider.block.header, message: say("depends-on-invalid.provider-here") }],
    };
  },
};
