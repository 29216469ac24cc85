/** Moves resources and module calls to another root, new or existing, without destroying any of their objects. */
import { posix } from "node:path";
import { changeOf } from "../../../edits/apply";
import { listed } from "../../../messages/listed";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import { isOverrideFile, nameAmong } from "../../../module/files";
import type { Edit } from "../../../text/edit";
import { isJson } from "../../../text/span";
import { Refusal } from "../../names/refusal";
import type { Project } from "../../project";
import { borderOf, checkEditable, unlessRefused } from "../border";
import { Draft, itemOf } from "../draft";
import type { Planned, Restructuring, Selection } from "../plan";
import { backendOf, newBackend } from "./backend";
import { type Move, moveBetween } from "./context";
import { cross } from "./crossing";
import { type Cut, cutOf, holdsState, providersOf } from "./cut";
import { commentsOfImports, importsOfMoved, writeRemoved } from "./forget";
import { takeoverOf } from "./importable";
import { writeImports } from "./imports";
import { reviewVariables, reviewWorkspace } from "./kept-values";
import { hasProvider, mergeOf, Names, reviewProviders } from "./merge";
import { pathEdits } from "./paths";
import { checkCopiedLinks, ownOutputsInstead, redirectReaders, statesOfTarget } from "./readers";
import type { Side } from "./remote-state";
import { addRequirements, writeNewSettings } from "./settings";
import { PROGRAM_FILE, programFor } from "./state-ids";
import { stepsOf } from "./steps";
import { writeUnits } from "./units";
import { writeValues } from "./values";

export function moveToRoot(project: Project, selection: Selection, { toDir }: { readonly toDir: string }): Planned {
  return unlessRefused(() => {
    const move = moveBetween(project, borderOf(project, selection).module, toDir);
    const selected = move.graph.root.module.declarations
      .values()
      .filter(({ address }) => selection.addresses.includes(address));
    if (!selected.some(holdsState)) throw new Refusal(say("roots.no-resource"));
    return planned(move, selected);
  });
}

function planned(move: Move, selected: readonly Declaration[]): Restructuring {
  const { source, target, toDir, graph, names, deployments } = move;
  const ownStates = statesOfTarget(move);
  const cut = cutOf(move, selected, (each) => hasProvider(move, each) || ownStates.includes(each));
  const takeover = takeoverOf(move, cut.moved);
  checkCopiedLinks(move, cut.arriving);
  const merge = mergeOf(move, cut);
  reviewProviders(move, new Set([...cut.arriving].flatMap((each) => providersOf(graph, each))));
  const written = [...merge.written.keys()];
  const ofKind = (kind: Declaration["kind"]): Map<Declaration, string> =>
    new Map([...merge.written].filter(([each]) => each.kind === kind));

  const oldBackend = backendOf(move, source);
  const created = target ? undefined : newBackend(move, oldBackend);
  const backends = { from: oldBackend, to: created ?? backendOf(move, target ?? source) };
  const pinFiles = created ? writeNewSettings(move, [...cut.arriving], created.edits) : [];
  if (target) addRequirements(move, target, written);

  const stays = (address: string): boolean => {
    const declaration = graph.root.module.declarations.get(address);
    return !!declaration && !cut.leaving.has(declaration);
  };
  const outputsHere = source.declarations.ofKind("output").filter(({ address }) => stays(address));
  const here: Side = {
    dir: source.dir,
    label: names.from,
    module: source,
    names: new Names(stays),
    backend: backends.from,
    outputs: outputsHere,
  };
  const there: Side = {
    dir: toDir,
    label: names.to,
    module: target,
    names: merge.names,
    backend: backends.to,
    outputs: [],
  };
  const forth = cross(move, cut.ofSource, there, here);
  const back = cross(move, cut.ofTarget, here, there);
  const edits = [
    ...forth.edits,
    ...merge.renames,
    ...pathEdits(move, written),
    ...ownOutputsInstead(
      move,
      cut.readsThere.filter((read) => ownStates.includes(read.target)),
    ),
  ];
  move.draft.edit(back.edits);
  carryBlocks(move, cut, written, edits);
  for (const [path, blocks] of [...forth.blocks, ...back.blocks]) move.draft.append(path, blocks);
  writeRemoved(move, cut.moved);
  const ids = writeImports({ move, cut, imported: takeover.imported, edits }, (name) => merge.names.add("var.", name));

  const copied = ofKind("variable");
  const varFilesThere = writeValues(move, copied, cut.leaving, { here: back.valuesIn, there: forth.valuesIn });
  if (move.usesTerragrunt)
    for (const each of deployments)
      writeUnits(move, each, { copied, leaving: cut.leaving, intoTarget: forth.inputs, intoSource: back.inputs });
  const outputs = ofKind("output");
  const readers = redirectReaders({ move, outputs, backends, edits });
  reviewRest(move, cut, outputs);
  move.reviews.push(...reviewWorkspace(move, backends.to, cut.arriving));

  const programPath = posix.join(toDir, PROGRAM_FILE);
  // It has LF among any neighbours, since jq 1.6 refuses a carriage return.
  const program =
    ids.length > 0
      ? [changeOf(programPath, undefined, [{ start: 0, end: 0, text: programFor(move, ids) }], { format: false })]
      : [];
  const whole = [...(created?.changes ?? []), ...pinFiles, ...program];
  const inTheWay = whole.find(({ path }) => move.project.text(path) !== undefined);
  if (inTheWay) throw new Refusal(say("roots.file-in-the-way", { ...names, file: posix.basename(inTheWay.path) }));
  const { changes, deleted } = move.draft.finish();
  const awaitsTarget = cut.ofTarget.some(({ reference }) => !reference.entry);
  return {
    changes: [...changes, ...whole],
    deleted,
    reviews: [...new Set(move.reviews)],
    reviewsIn: (edited) => reviewVariables(edited, move, cut.arriving, merge.written),
    steps: stepsOf(move, {
      cut,
      takeover,
      backends,
      varFilesThere,
      needsIds: ids.length > 0,
      publishes: forth.addsOutputs,
      awaitsTarget,
      readers,
    }),
    takenOverBy: toDir,
    createdAgain: takeover.createdAgain.map(({ address }) => address),
  };
}

/** Each block goes to the target's file of the same name. A block that both roots need is edited for each apart. */
function carryBlocks(
  { project, source, target, toDir, draft }: Move,
  cut: Cut,
  written: readonly Declaration[],
  edits: readonly Edit[],
): void {
  for (const { nameSpan, overrides } of written) {
    const { nameSpan: span } = overrides[0] ?? { nameSpan };
    if (isJson(span) || isOverrideFile(span.source.path)) checkEditable(project, span);
  }
  const copy = new Draft(project, undefined);
  const imports = importsOfMoved(source, cut.moved);
  copy.edit([...commentsOfImports(project, imports), ...edits]);
  for (const [path, text] of copy.copy(written.map(itemOf))) {
    const name = posix.basename(path);
    draft.append(posix.join(toDir, target ? nameAmong(target, name) : name), [text]);
  }
  const leaving = [...cut.leaving].filter(({ nameSpan }) => source.paths.includes(nameSpan.source.path));
  draft.take([...leaving.map(itemOf), ...imports.keys()]);
}

function reviewRest(
  { project, source, reviews, names }: Move,
  cut: Cut,
  outputs: ReadonlyMap<Declaration, string>,
): void {
  if (outputs.size > 0)
    reviews.push(
      say("roots.outputs-move", {
        ...names,
        names: listed([...outputs.keys()].map(({ name }) => name)),
        count: outputs.size,
      }),
    );
  for (const path of project.testFilesOf(source.dir)) {
    const named = [...cut.leaving].find(({ address }) => project.text(path)?.includes(address));
    if (named) reviews.push(say("roots.tested", { ...names, file: posix.basename(path), address: named.address }));
  }
}
