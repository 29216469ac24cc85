import { expect, test } from "vitest";
import { predictionFor, resource } from "./predicted";

const ignoring = (list) => `lifecycle { ignore_changes = ${list} }`;
const server = (...lines) => resource("aws_instance.a", 'ami = "a"', 'tags = { a = "1" }', ...lines);

test.each([
  [server(`«${ignoring("[ami]")}¦»`), /ignores ami\..* may replace it/],
  [server("count = 3", ignoring("[«ami, ¦»tags]")), /ignores ami\..* may replace it/],
  [server(ignoring("«all¦[ami]»")), /ignores tags\..* updates it/],
  [server(ignoring('[tags«¦["a"]»]')), /ignores tags\./],
  [server(ignoring('[tags["a"]«, tags["b"]¦»]')), /ignores tags\["b"\]\./],
  [resource("aws_lambda_function.a", ignoring("[«environment¦»]")), /ignores environment\./],
  [resource("aws_ecs_service.a", ignoring("[«desired_count¦»]")), /ignores desired_count\./],
])("one note for %s", (fixture, words) => {
  expect(predictionFor(fixture)).toMatchObject({ changes: [], unseen: [{ message: expect.stringMatching(words) }] });
});

test.each([
  ["a longer list", server(ignoring("[ami«¦, tags»]"))],
  ["another order", server(ignoring("[«ami, tags¦tags, ami»]"))],
  ["a wider entry", server(ignoring('[tags«["a"]¦»]'))],
  ["a key that becomes an index", server(ignoring('[tags«.a¦["a"]»]'))],
  ["all", server(ignoring("«[ami]¦all»"))],
  ["an argument that the provider computes", server(ignoring("[«private_ip¦»]"))],
  ["a resource that is replaced anyway", server('key_name = "«a¦b»"', ignoring("[«ami¦»]"))],
])("none for %s", (_, fixture) => {
  expect(predictionFor(fixture).unseen).toEqual([]);
});
