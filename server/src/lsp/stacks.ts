/** The request `tfstrata/stacks`. After each answer, `tfstrata/stacksStale` is sent at most once. */
import { describeLink } from "../features/link-words";
import { say } from "../messages/say";
import { toSvg } from "../picture/formats/svg";
import { MOST_DRAWN_STACKS, sceneOfStacks } from "../picture/of-stacks";
import { groupedBy } from "../text/groups";
import { rootNameOf } from "./root-names";
import type { Handler, Session } from "./session";
import type { ListedStack, StacksAnswer, StacksParams } from "./stacks-protocol";

export const stacks: Handler = {
  capabilities: {},

  register(session) {
    const { connection, publisher } = session;
    let isWatched = false;
    connection.onRequest("tfstrata/stacks", async (params: StacksParams | undefined): Promise<StacksAnswer> => {
      await publisher.idle();
      isWatched = true;
      return answerFor(session, params ?? {});
    });
    publisher.onIdle(() => {
      if (isWatched) connection.sendNotification("tfstrata/stacksStale").catch(() => {});
      isWatched = false;
    });
  },
};

function answerFor(session: Session, { environment, draws }: StacksParams): StacksAnswer {
  const { workspace, uris } = session;
  const all = workspace.stacks.dirs();
  const nameOf = (dir: string): string => rootNameOf(session, dir);
  const map = workspace.stacks.mapOf(
    all.filter((dir) => !environment || workspace.stacks.isIn(dir, environment)),
    environment,
  );
  const [links, unresolved] = [groupedBy(map.links, ({ from }) => from), groupedBy(map.unresolved, ({ from }) => from)];
  const listed = (dir: string): ListedStack => {
    const paths = workspace.pathsIn(dir);
    const path = workspace.stacks.unitFileOf(dir) ?? paths.find((each) => each.endsWith("/main.tf")) ?? paths[0];
    return {
      root: dir,
      name: nameOf(dir),
      environments: workspace.stacks.environmentsOf(dir),
      uri: path && uris.uriOf(path),
      reads: [
        ...(links.get(dir) ?? []).map((link) => ({
          message: describeLink(link, nameOf(link.to)),
          location: session.locationOf(link.place),
          isResolved: true,
        })),
        ...(unresolved.get(dir) ?? []).map(({ address, place }) => ({
          message: say("stacks.reads-unseen", { address }),
          location: session.locationOf(place),
          isResolved: false,
        })),
      ],
    };
  };
  const isDrawn = draws && map.stacks.length <= MOST_DRAWN_STACKS;
  return {
    steps: map.order.map((step) => step.map(listed)),
    environments: [...new Set(all.flatMap((dir) => workspace.stacks.environmentsOf(dir)))].sort(),
    isWorking: !all.every((dir) => workspace.isAnalysed(dir)),
    svg: isDrawn ? toSvg(sceneOfStacks(map, nameOf), { hasLegend: false }) : undefined,
  };
}
