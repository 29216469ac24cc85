/** The environment that the graph, the tree and the rollout show. Findings are always of all environments. */
import { commands, Disposable, EventEmitter, type Memento, StatusBarAlignment, window } from "vscode";
import { say } from "../../server/src/messages/say";

const KEY = "environment";
const COMMAND = "tfstrata.chooseEnvironment";

export class EnvironmentChoice implements Disposable {
  private readonly changes = new EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  private readonly item = window.createStatusBarItem("tfstrata.environment", StatusBarAlignment.Left, -2);
  private readonly owned = Disposable.from(
    this.changes,
    this.item,
    commands.registerCommand(COMMAND, (name?: unknown) => this.choose(name)),
  );
  private offered: readonly string[] = [];

  constructor(private readonly memory: Memento) {
    this.item.name = say("environments.name");
    this.item.tooltip = say("environments.pick");
    this.item.command = COMMAND;
  }

  /** Nothing while the workspace has no environment of the remembered name. */
  get name(): string | undefined {
    return this.offered.find((each) => each === this.memory.get(KEY));
  }

  offer(names: readonly string[]): void {
    const before = this.name;
    this.offered = names;
    this.update(before);
  }

  dispose(): void {
    this.owned.dispose();
  }

  /** A key binding may pass the name, and is then not asked for it. */
  private async choose(wanted: unknown): Promise<void> {
    if (this.offered.length === 0) return void window.showInformationMessage(say("environments.none-found"));
    const items = [
      { label: say("environments.all"), description: say("environments.all-detail"), name: undefined },
      ...this.offered.map((name) => ({ label: asLabel(name), name })),
    ];
    const chosen =
      items.find(({ name }) => name !== undefined && name === wanted) ??
      (await window.showQuickPick(items, { title: say("environments.pick") }));
    if (!chosen) return;
    const before = this.name;
    await this.memory.update(KEY, chosen.name);
    this.update(before);
  }

  private update(before: string | undefined): void {
    const { item, name } = this;
    item.text = `$(server-environment) ${name === undefined ? say("environments.all") : asLabel(name)}`;
    if (this.offered.length > 0) item.show();
    else item.hide();
    if (name !== before) this.changes.fire();
  }
}

/** `$(name)` would be drawn as an icon. */
function asLabel(name: string): string {
  return name.replaceAll("$(", "\\$(");
}
