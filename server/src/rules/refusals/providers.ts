/** Provider configurations that a block names but does not get, or that a call may not repeat. */
import { say } from "../../messages/say";
import { repetitionOf } from "../../module/declaration";
import { mayDeclare } from "../../module/module";
import { providerOf } from "../../module/providers";
import { isForCallers } from "../../resolve/callers";
import { isEmpty, providerConfigurationOf, providersIn } from "../../resolve/providers";
import { attributeOf, nameSpanOf } from "../../syntax/query";
import { nearestTo } from "../../text/nearest";
import { textOf } from "../../text/span";
import { misspelt } from "../graph/misspelt";
import { moduleArgument } from "../graph/module-argument";
import { isFragment, undeclaredReference } from "../graph/undeclared-reference";
import type { BlockRule } from "../rule";

export const undeclaredProviderAlias: BlockRule = {
  ...undeclaredReference,
  scope: "block",
  appliesTo: (declaration, kind) =>
    (kind === "resource" || kind === "data") && !declaration.block.broken && providerOf(declaration).alias !== "",

  *check({ use, declaration }) {
    const { module } = use;
    const { localName, alias } = providerOf(declaration);
    const span = attributeOf(declaration.block, "provider")?.value;
    if (!span || providerConfigurationOf(use, declaration) || isForCallers(use) || mayDeclare(module, alias)) return;
    const expectsAliases = module.settings.some((block) => textOf(block).includes("configuration_aliases"));
    if (expectsAliases || providersIn(module).some(({ block }) => block.broken) || isFragment(use)) return;
    const address = `${localName}.${alias}`;
    const configured = providersIn(module).flatMap(({ type, name }) => (name ? `${type}.${name}` : []));
    yield misspelt(use, span, say("undeclared-reference.no-alias", { address }), nearestTo(address, configured));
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
