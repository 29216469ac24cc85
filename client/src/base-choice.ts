/** The command "Choose Base…". VS Code keeps the choice, since a workspace setting would be a file in the repository. */
import { EventEmitter, type Memento, type QuickPickItem, window, workspace } from "vscode";
import { say } from "../../server/src/messages/say";
import { isVirtual } from "./server-process";
import { warn } from "./warn";

interface Choice {
  readonly base: string;
  /** The setting `tfstrata.base` at the time. The choice ends when that changes. */
  readonly setting: string;
}

export class BaseChoice {
  private readonly changes = new EventEmitter<void>();
  readonly onDidChange = this.changes.event;

  constructor(private readonly memory: Memento) {}

  get base(): string {
    const choice = this.memory.get<Choice>("base");
    return choice?.setting === setting() ? choice.base : setting();
  }

  /** Asks, unless it is given one. */
  async choose(given: unknown): Promise<void> {
    if (isVirtual) return warn(say("virtual.no-base"));
    const base = (typeof given === "string" ? given : await ask(this.base))?.trim();
    if (!base) return;
    await this.memory.update("base", { base, setting: setting() } satisfies Choice);
    this.changes.fire();
  }
}

function setting(): string {
  return workspace.getConfiguration("tfstrata").get("base", "auto");
}

async function ask(current: string): Promise<string | undefined> {
  const usual = [
    { base: "auto", label: say("choose-base.auto"), detail: say("choose-base.auto.hint") },
    { base: "HEAD", label: "HEAD", detail: say("choose-base.head.hint") },
    { base: "off", label: say("choose-base.off"), detail: say("choose-base.off.hint") },
  ];
  const own = usual.some(({ base }) => base === current) ? undefined : current;
  const inUse = say("choose-base.current");
  const choices: (QuickPickItem & { readonly base?: string })[] = [
    ...usual.map((each) => ({ ...each, description: each.base === current ? inUse : undefined })),
    {
      label: say("choose-base.other"),
      description: own && say("choose-base.own", { name: own }),
      detail: say("choose-base.other.hint"),
    },
  ];
  const title = say("choose-base.title");
  const picked = await window.showQuickPick(choices, { title });
  return picked && (picked.base ?? window.showInputBox({ title, prompt: say("choose-base.other.hint"), value: own }));
}
