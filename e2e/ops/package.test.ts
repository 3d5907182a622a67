import { execFile } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/layout.ts";
import { launch, temporaryFolder } from "../support/processes.ts";
import { findProgram } from "../support/programs.ts";
import { environmentWith, READY } from "../support/server.ts";
import { expectTheGameAt } from "./support/smoke.ts";

const git = findProgram("git");
/** The `node` of another major version, which .ci/run provides. */
const otherNode = process.env.OTHER_NODE;
const INSTALL_TIMEOUT = 480_000;

/** A user's shell: this Node first, and nothing of the pnpm and vitest that run the tests. */
function environmentFor(node, settings = {}) {
  const isOurs = ([name]) =>
    /^(npm_(?!config_(registry|cache|userconfig))|pnpm_|VITEST|NODE_(ENV|PATH)$)/.test(name);
  const inherited = Object.entries(environmentWith(settings)).filter((variable) => !isOurs(variable));
  const folders = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));
  return { ...Object.fromEntries(inherited), PATH: [dirname(node), ...folders].join(delimiter) };
}

async function shell(command, cwd, node = process.execPath) {
  return (await promisify(execFile)("sh", ["-ec", command], { cwd, env: environmentFor(node) })).stdout;
}

/** The project as it stands, with nothing installed or built. */
async function copyOfSources() {
  const copy = temporaryFolder();
  const files = (await shell("git ls-files --cached --others --exclude-standard", ROOT)).trim().split("\n");
  for (const file of files) if (existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file));
  return copy;
}

async function expectToServe(folder, [command, ...args], node) {
  const env = environmentFor(node, { PORT: "0", HOST: "127.0.0.1" });
  const data = temporaryFolder();
  const server = await launch(join(folder, "node_modules/.bin", command), args, READY, { cwd: data, env });
  await expectTheGameAt(`http://127.0.0.1:${server.greeting[1]}/`);
  expect(await server.end("SIGTERM")).toBe(0);
  expect(server.output()).not.toMatch(/"level":"(warn|error)"|Warning/);
  expect(existsSync(join(data, "data/dungeonpig.db"))).toBe(true);
}

describe.skipIf(!git || !existsSync(join(ROOT, ".git")))("the package", { timeout: INSTALL_TIMEOUT }, () => {
  test("the Dockerfile's own steps pack a tarball and install it in an empty folder, where it serves", async () => {
    const [buildStage, image] = readFileSync(join(ROOT, "Dockerfile"), "utf8")
      .split(/^FROM .*$/m)
      .slice(1);
    const [sources, app] = [await copyOfSources(), temporaryFolder()];
    for (const [, step] of buildStage.matchAll(/^RUN (.*)$/gm))
      await shell(step.replace("/app", app), sources);
    const command = JSON.parse(/^CMD (.*)$/m.exec(image)[1]);
    for (const node of [process.execPath, otherNode].filter(Boolean)) await expectToServe(app, command, node);
  });

  // It installs and builds everything once more, which is left to CI.
  test.skipIf(!process.env.CI)("installed from a git URL in an empty folder, it serves", async () => {
    const [sources, app] = [await copyOfSources(), temporaryFolder()];
    const node = otherNode ?? process.execPath;
    await shell(
      "git init -q; git add .; git -c user.name=Pig -c user.email=pig@example.org commit -qm Sources",
      sources,
    );
    writeFileSync(join(app, "package.json"), "{}");
    await shell(`npm install --no-audit git+file://${sources}`, app, node);
    await expectToServe(app, ["dungeonpig", "serve"], node);
  });
});
