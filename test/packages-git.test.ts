import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { succeed } from "./examples.js";
import { ROOT, scratch } from "./ictus.js";

test.skipIf(!existsSync(join(ROOT, ".git")))("npm installs a working command from git", () => {
  // A repository of the work tree, so that changes are tested before they are committed.
  const repository = scratch();
  const git = (cwd, ...args) => succeed("git", args, { cwd });
  for (const file of git(ROOT, "ls-files", "-coz", "--exclude-standard").split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  git(repository, "init");
  git(repository, "add", "--all");
  const settings = ["user.name=test", "user.email=", "commit.gpgsign=false"];
  git(repository, ...settings.flatMap((each) => ["-c", each]), "commit", "--message", "Test");

  const cwd = scratch();
  writeFileSync(join(cwd, "package.json"), "{}");
  succeed("npm", ["install", "--no-audit", `git+file://${repository}`], { cwd });
  const rows = (...args) =>
    JSON.parse(succeed(join(cwd, "node_modules/.bin/ictus"), [...args, "--format=json"], { cwd }));

  expect(existsSync(join(cwd, "node_modules/ictus/standalone/node_modules/turbo"))).toBe(false);
  expect(rows("stress", "giraffe", "--grammar", "Bounded")).toMatchObject([{ stress: "01" }]);
  const job = ["--learner=edpl", "--runs=1", "--max-steps=200", "--out=results"];
  expect(rows("typology", ...job)).toMatchObject([{ learner: "edpl", runs: 280 }]);
  expect(existsSync(join(cwd, "results/report.html"))).toBe(true);
});
