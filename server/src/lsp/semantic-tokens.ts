import { SemanticTokensBuilder } from "vscode-languageserver/node";
import { semanticTokensIn, TOKEN_MODIFIERS, TOKEN_TYPES } from "../features/semantic-tokens";
import type { Handler } from "./session";

export const semanticTokens: Handler = {
  capabilities: {
    semanticTokensProvider: {
      legend: { tokenTypes: [...TOKEN_TYPES], tokenModifiers: [...TOKEN_MODIFIERS] },
      full: true,
    },
  },

  register(session) {
    const answer = session.ifServingLanguage((path) => {
      const file = /\.(?:tf|tofu)$/.test(path) ? session.workspace.file(path) : undefined;
      if (!file) return undefined;
      const builder = new SemanticTokensBuilder();
      for (const { range, type, modifiers } of semanticTokensIn(file)) {
        const { start, end } = range;
        const bits = modifiers.reduce((all, each) => all | (1 << TOKEN_MODIFIERS.indexOf(each)), 0);
        builder.push(start.line, start.character, end.character - start.character, TOKEN_TYPES.indexOf(type), bits);
      }
      return { data: builder.build().data };
    });
    session.connection.languages.semanticTokens.on(answer);
  },
};
