import { signatureAt } from "../features/functions/signature-help";
import type { Handler } from "./session";

export const signatureHelp: Handler = {
  capabilities: { signatureHelpProvider: { triggerCharacters: ["(", ","] } },

  register(session) {
    const takes = session.client.textDocument?.signatureHelp?.signatureInformation?.parameterInformation;
    session.connection.onSignatureHelp(
      session.ifServingLanguage((path, { position }) => {
        const found = signatureAt(session.workspace, path, position);
        if (!found) return undefined;
        const { label, name, summary, parameters } = found.signature;
        let end = name.length;
        const placed = parameters.map((parameter) => {
          const start = label.indexOf(parameter.label, end);
          end = start + parameter.label.length;
          return { label: takes?.labelOffsetSupport ? ([start, end] as [number, number]) : parameter.label };
        });
        const signatures = [{ label, documentation: summary, parameters: placed }];
        return { signatures, activeSignature: 0, activeParameter: found.parameter };
      }),
    );
  },
};
