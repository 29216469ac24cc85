import assert from "node:assert/strict";
import { commands, DiagnosticSeverity, DiagnosticTag, Range, workspace } from "vscode";
import { eventually, expectFindings, open, rangeOf, replace, setSetting, uriOf } from "./editor.mjs";

async function quickFix(document, range, title) {
  return eventually(async () => {
    const actions = await commands.executeCommand(
      "vscode.executeCodeActionProvider",
      document.uri,
      range,
      "quickfix",
      20,
    );
    const action = actions.find((action) => title.test(action.title));
    assert.ok(action, `${title} is not among: ${actions.map((action) => action.title)}`);
    return action;
  });
}

function preview({ edit, command }) {
  assert.equal(edit, undefined);
  return commands.executeCommand(command.command, ...command.arguments);
}

describe("findings", () => {
  it("shows a cycle in every block on it, with its edges", async () => {
    for (const name of ["app.tf", "database.tf"]) {
      const [cycle] = await expectFindings(name, "cycle", 1);
      assert.equal(cycle.severity, DiagnosticSeverity.Error);
      assert.match(cycle.message, /aws_security_group\.app/);
      assert.match(cycle.message, /aws_security_group\.db/);
      assert.equal(cycle.relatedInformation.length, 2);
    }
  });

  it("follows unsaved text, in other files too", async () => {
    const editor = await open("app.tf");
    await replace(editor, "[aws_security_group.db.id]", "[]");
    await expectFindings("database.tf", "cycle", 0);
    await replace(editor, "security_groups = []", "security_groups = [aws_security_group.db.id]");
    await expectFindings("database.tf", "cycle", 1);
  });

  it("fades a redundant depends_on as it is typed, and removes it", async () => {
    const editor = await open("app.tf");
    const original = editor.document.getText();
    await replace(editor, "desired_count   = 2\n", "desired_count   = 2\n  depends_on      = [aws_ecs_cluster.main]\n");
    const [finding] = await expectFindings("app.tf", "depends-on-redundant", 1);
    assert.deepEqual(finding.tags, [DiagnosticTag.Unnecessary]);

    const fix = await quickFix(editor.document, finding.range, /^Remove/);
    assert.ok(await workspace.applyEdit(fix.edit));
    assert.equal(editor.document.getText(), original);
    await expectFindings("app.tf", "depends-on-redundant", 0);
  });

  it("warns of depends_on on a module, and links the rule's page", async () => {
    await replace(await open("network.tf"), "aws_ecs_service.web.name", "aws_ecs_cluster.main.name");
    const [finding] = await expectFindings("network.tf", "depends-on-module", 1);
    const page = await workspace.openTextDocument(finding.code.target);
    assert.match(page.getText(), /^# depends-on-module/);
  });

  it("follows files that are created and deleted on disk", async () => {
    await eventually(async () => {
      // Written again until it is seen: VS Code starts its watcher in the background.
      await workspace.fs.writeFile(uriOf("new.tf"), Buffer.from("locals {\n  a = local.b\n  b = local.a\n}\n"));
      await expectFindings("new.tf", "cycle", 2, 5_000);
    });
    await workspace.fs.delete(uriOf("new.tf"));
    await expectFindings("new.tf", "cycle", 0);
  });

  it("splits the inline rules of both groups in one edit, which one undo takes back", async () => {
    const { document: database } = await open("database.tf");
    const { document: app } = await open("app.tf");
    const texts = () => [app.getText(), database.getText()];
    const original = texts();
    const [cycle] = await expectFindings("app.tf", "cycle", 1);

    const fix = await quickFix(app, cycle.range, /^Split inline rules into separate resources/);
    await preview(fix);
    assert.deepEqual(texts(), original);
    await commands.executeCommand("tfstrata.applyFix");
    assert.match(app.getText(), /The app queries the database/);
    assert.match(app.getText(), /resource "aws_vpc_security_group_egress_rule"/);
    assert.match(database.getText(), /resource "aws_vpc_security_group_ingress_rule"/);
    await expectFindings("app.tf", "cycle", 0);
    await expectFindings("database.tf", "cycle", 0);

    await open("app.tf");
    await commands.executeCommand("undo");
    await eventually(() => assert.deepEqual(texts(), original));
  });

  it("applies no previewed fix to a file that has changed since", async () => {
    const editor = await open("app.tf");
    const [cycle] = await expectFindings("app.tf", "cycle", 1);
    await preview(await quickFix(editor.document, cycle.range, /^Split inline rules/));
    await replace(await open("app.tf"), "# The app", "# This app");
    const changed = editor.document.getText();
    await commands.executeCommand("tfstrata.applyFix");
    assert.equal(editor.document.getText(), changed);
  });
});

describe("the Layer badges", () => {
  afterEach(() => setSetting("inlayHints", undefined));

  it("stand at each resource until the setting turns them off", async () => {
    const { document } = await open("network.tf");
    const badges = async () => {
      const all = new Range(0, 0, document.lineCount, 0);
      const hints = await commands.executeCommand("vscode.executeInlayHintProvider", document.uri, all);
      return hints.map(({ position, label }) => `${position.line + 1} ${label}`);
    };
    await eventually(async () => assert.deepEqual(await badges(), ["3 Independent", "7 Dependent"]));
    await setSetting("inlayHints", false);
    await eventually(async () => assert.deepEqual(await badges(), []));
  });
});

describe("the hover", () => {
  async function hoverOn(name, text) {
    const { document } = await open(name);
    return eventually(async () => {
      const hovers = await commands.executeCommand(
        "vscode.executeHoverProvider",
        document.uri,
        rangeOf(document, text).start,
      );
      assert.equal(hovers.length, 1);
      return hovers[0].contents[0];
    });
  }

  it("shows a resource's Layer as a badge, with links that run no command", async () => {
    const hover = await hoverOn("app.tf", 'aws_ecs_service" "web"');
    assert.match(hover.value, /<span style="[^"]*">[^<]*Dependent/);
    assert.match(hover.value, /network\.tf#L7/);
    assert.ok(hover.supportHtml);
    assert.ok(!hover.isTrusted);
  });

  it("lets a cut list run only the command that opens it", async () => {
    const editor = await open("app.tf");
    const readers = Array.from({ length: 15 }, (_, at) => `resource "a_b" "r${at}" { x = aws_ecs_service.web.id }\n`);
    await editor.edit((edit) => edit.insert(editor.document.positionAt(0), readers.join("")));
    await eventually(async () => {
      const hover = await hoverOn("app.tf", 'aws_ecs_service" "web"');
      assert.deepEqual(hover.isTrusted, { enabledCommands: ["tfstrata.showHoverList"] });
    });
  });

  it("shows the same on a reference", async () => {
    assert.match((await hoverOn("app.tf", "aws_vpc.main.id")).value, /Independent/);
  });
});
