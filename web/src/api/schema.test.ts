import { readdirSync, readFileSync } from "node:fs";
import { buildSchema, findBreakingChanges } from "graphql";
import { expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 60_000 });

const root = new URL("../../../", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, root), "utf8");

const baseline = read(".ci/baselines/schema.graphql");
const current = readdirSync(new URL("schema", root))
  .filter((name) => name.endsWith(".graphql"))
  .map((name) => read(`schema/${name}`))
  .join("\n");

const breaksIn = (schema: string) =>
  findBreakingChanges(buildSchema(baseline), buildSchema(schema)).map((change) => change.description);

test("the GraphQL schema breaks no client of its baseline", () => {
  expect(breaksIn(current)).toEqual([]);
});

test("a new required input is a break, and a new optional one is not", () => {
  const withField = (type: string) => `${baseline}\nextend input OrderCreateInput { added: ${type} }`;
  expect(breaksIn(withField("ID!"))).toEqual([expect.stringContaining("OrderCreateInput")]);
  expect(breaksIn(withField("ID"))).toEqual([]);
});
