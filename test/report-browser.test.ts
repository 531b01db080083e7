import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { rows } from "./ictus.js";

const CHROMIUM =
  process.env.ICTUS_CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((n) => join(folder, n)),
    )
    .find((path) => existsSync(path));

describe.skipIf(!CHROMIUM)("the report in Chromium", () => {
  let browser: Browser;
  let folder: string;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "ictus-"));
    const learners = ["--learner", "edpl", "--learner", "npl"];
    const out = (name: string) => ["--out", join(folder, name)];
    // Ten runs on every system, so that the published table applies.
    rows("typology", ...learners, "--max-steps", "300", ...out("typology"));
    rows(
      ...["learn", "english-child-directed", "--theory", "halle-vergnaud", "--runs", "5"],
      ...["--learner", "pearl-np:count=5", "--learner", "pearl-cues", ...out("corpus")],
    );
    const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
    browser = await chromium.launch({ executablePath: CHROMIUM, args });
  });

  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  // Every test also checks that the console stays empty and that nothing is fetched.
  async function open(name: string, hash = "", options = {}) {
    const page = await browser.newPage({ reducedMotion: "reduce", ...options });
    const address = pathToFileURL(join(folder, name, "report.html")).href;
    const faults: string[] = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (request.url().split("#")[0] !== address) faults.push(request.url());
    });
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(address + hash);
    await page.locator("main h2").waitFor();
    return page;
  }

  const text = (page: Page, selector = "main") => page.locator(selector).innerText();
  const column = (page: Page, table: string, n: number) =>
    page.locator(`table[aria-label="${table}"] td:nth-child(${n})`).allInnerTexts();

  async function saved(page: Page, figure: string, kind: string) {
    const waiting = page.waitForEvent("download");
    await page.locator(`[data-figure="${figure}"]`).getByText(`Save ${kind}`).click();
    const download = await waiting;
    expect(download.suggestedFilename()).toBe(`${figure}.${kind.toLowerCase()}`);
    return readFileSync(await download.path(), "utf8");
  }

  async function run(page: Page, learner: string) {
    await page.getByLabel("Learner", { exact: true }).selectOption(learner);
    await page.getByRole("button", { name: "Run", exact: true }).click();
    await page.locator('[data-figure="playground-run"]').waitFor();
    return page.getByRole("status").innerText();
  }

  it("shows the results beside the published ones, with settings and credits", async () => {
    const page = await open("typology");
    const [edpl] = rows("report", join(folder, "typology"));
    const [converged] = await column(page, "All systems", 4);
    expect(converged).toBe(`${edpl.converged.toLocaleString("en-US")}\n[2,644]`);
    expect(await column(page, "All systems", 2)).toEqual(["300\n[100,000]", "300\n[10,000,000]"]);
    expect(await text(page)).toContain("† The published runs had another cap");
    expect(await text(page, "footer")).toMatch(/Seed\s+1\s+Version\s+Ictus \d[\s\S]*Jeffrey Heinz/);
    expect(statSync(join(folder, "typology/report.html")).size).toBeLessThan(3_000_000);
  });

  it("finds, sorts and opens systems by keyboard alone", async () => {
    const page = await open("typology");
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("Tab", "Tab", "Enter");
    await page.getByText("280 of 280 systems").waitFor();
    await press("Tab");
    await page.keyboard.type("Latin");
    const found = await column(page, "systems", 1);
    expect(found).toHaveLength(2);
    for (const system of found) expect(system).toMatch(/^penultimate stress if heavy, else ante/);

    await press("ControlOrMeta+a");
    await page.keyboard.type("antepenultimate");
    await press("Tab", "Tab", "Tab", "Tab", "Enter", "Enter");
    const sizes = (await column(page, "systems", 3)).map(Number);
    expect(new Set(sizes).size).toBeGreaterThan(1);
    expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));

    await page.getByLabel("Search systems").fill("macedonian");
    await press(...Array(7).fill("Tab"), "Enter");
    await page.getByText("Example words").waitFor();
    expect(await column(page, "Example words", 3)).toEqual(["100", "0100", "00100", "000100"]);
    expect(await text(page)).toMatch(/\(ˈσ σ\) ⟨σ⟩[\s\S]*Macedonian[\s\S]*npl: 10 failed runs/);
    expect(await text(page)).toMatch(/favoured .*It gets [\d,]+ words wrong/);
    await page.goBack();
    expect(await page.getByLabel("Search systems").inputValue()).toBe("macedonian");
  });

  it("opens a system from the map, and takes it to the playground", async () => {
    const page = await open("typology");
    await page.locator('[data-figure="system-map"] a').first().click();
    await page.getByText("Try it in the playground").click();
    await page.getByText("Set the parameters").waitFor();
    expect((await column(page, "Feet and stress", 3)).join()).toMatch(/^(100,100,|001,001,)/);
  });

  it("foots typed words as the parameters are switched", async () => {
    const page = await open("typology", "#playground/Bounded,Trochee");
    await page.getByLabel("Word shapes").fill("v.v.v.v.v, V.VV.V");
    expect(await column(page, "Feet and stress", 3)).toEqual(["22010", "210"]);
    await page.getByLabel("L-to-R").check();
    await page.getByLabel("Defooting").check();
    expect(await column(page, "Feet and stress", 3)).toEqual(["20100", "100"]);
    await page.getByLabel("Word shapes").fill("V.VX");
    expect(await text(page)).toContain('Unknown rime "VX"');

    await page.getByLabel("Word shapes").fill("V.VC.V");
    await page.getByLabel("Theory").selectOption("halle-vergnaud");
    expect(await column(page, "Feet and stress", 3)).toEqual([expect.stringMatching(/^no parse/)]);
    await page.getByLabel("QS else QI").uncheck();
    await page.getByLabel("B-Syl else B-Mor").uncheck();
    expect(await text(page)).toContain("This grammar is illegal");
  });

  it("runs learners, WebAssembly included, and moves the probabilities", async () => {
    const page = await open("typology", "#playground", { reducedMotion: "no-preference" });
    await page
      .getByLabel("System", { exact: true })
      .selectOption("Trochee,XMetrical,XMetricalLeft");
    const meter = page.getByRole("meter", { name: "XMetricalLeft" });
    // Every value that a bar takes is noted, however fast or slowly the run is played.
    const seen = await page.evaluateHandle(() => {
      const values = new Set();
      const options = {
        subtree: true,
        attributeFilter: ["aria-valuenow"],
        attributeOldValue: true,
      };
      new MutationObserver((changes) => {
        for (const { oldValue } of changes) values.add(oldValue);
      }).observe(document.body, options);
      return values;
    });
    expect(await run(page, "edpl")).toMatch(/^Converged after \d+00 data points/);
    expect(Number(await meter.getAttribute("aria-valuenow"))).toBeGreaterThan(0.95);
    expect(await seen.evaluate((values) => values.size)).toBeGreaterThan(11);
    await page.getByLabel("Moment of the run").press("Home");
    expect(Math.abs(Number(await meter.getAttribute("aria-valuenow")) - 0.5)).toBeLessThan(0.06);

    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.getByLabel("Cap on data points").fill("250");
    expect(await run(page, "npl")).toMatch(/^Did not converge after 250 data points/);
    expect(await saved(page, "playground-run", "CSV")).toContain("npl,1,250,Trochee,");
  });

  it("shows a corpus's grammars, and learns from it", async () => {
    const page = await open("corpus", "#grammars");
    await page.getByLabel("Search grammars").fill("english");
    const [grammar] = await column(page, "grammars", 1);
    const english = rows("score", "english-child-directed", "--theory", "halle-vergnaud").find(
      (row) => grammar.startsWith(row.grammar),
    );
    expect(await column(page, "grammars", 2)).toEqual([`${(100 * english.tokens).toFixed(1)}%`]);
    await page.getByRole("link", { name: "Playground" }).click();
    await page.getByLabel("Hears").selectOption("corpus");
    expect(await run(page, "pearl-cues")).toMatch(/^Converged.*english-child-directed/);
  });

  it.each(["typology", "corpus"])("saves the same %s figures as the command", async (name) => {
    const figures = join(folder, `${name}-figures`);
    rows("report", join(folder, name), "--figures", figures);
    const page = await open(name, "", { viewport: { width: 360, height: 700 } });
    const names = await page.$$eval("figure", (all) => all.map((each) => each.dataset.figure));
    expect(names).toHaveLength(name === "corpus" ? 4 : 3);
    for (const figure of names) {
      for (const kind of ["SVG", "CSV"]) {
        const file = join(figures, `${figure}.${kind.toLowerCase()}`);
        expect(await saved(page, figure, kind)).toBe(readFileSync(file, "utf8"));
      }
    }
  });

  it.each(["typology", "corpus"])("fits every %s view on a phone", async (name) => {
    const page = await open(name, "", { viewport: { width: 360, height: 700 } });
    for (const link of await page.locator("nav a").all()) {
      await link.click();
      await page.getByRole("heading", { name: await link.innerText(), exact: true }).waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      const clipped = await page.$$eval("figure svg text", (labels) =>
        labels.flatMap((label) => {
          const { left, right } = label.getBoundingClientRect();
          const sheet = label.closest("svg").getBoundingClientRect();
          return left < sheet.left - 1 || right > sheet.right + 1 ? [label.textContent] : [];
        }),
      );
      expect(clipped).toEqual([]);
    }
  });

  it("keeps names from users' files as text", async () => {
    const name = "=</script><img src=x onerror=alert(1)>&amp";
    const copy = join(folder, "names");
    cpSync(join(folder, "typology"), copy, { recursive: true });
    const rename = (file: string, from: RegExp, to: string) =>
      writeFileSync(join(copy, file), readFileSync(join(copy, file), "utf8").replace(from, to));
    rename("manifest.json", /"(npl|dresher-kaye)"/g, JSON.stringify(name));
    rename("runs.csv", /,npl,/g, `,${name},`);
    rename("systems.csv", /Macedonian/, name);
    rmSync(join(copy, "report.html"));
    rows("report", copy);

    const page = await open("names");
    expect(await page.title()).toContain(name);
    expect(await text(page, "header")).toContain("are left out");
    expect(await column(page, "All systems", 1)).toContain(name);
    expect(await saved(page, "learning-curves", "CSV")).toContain(`\n'${name},`);
    const svg = await saved(page, "learning-curves", "SVG");
    const parsed = await page.evaluate((xml) => {
      const { documentElement } = new DOMParser().parseFromString(xml, "image/svg+xml");
      return [documentElement.textContent, documentElement.querySelector("img, parsererror")];
    }, svg);
    expect(parsed).toEqual([expect.stringContaining(name), null]);
    await page.getByRole("link", { name: "Systems", exact: true }).click();
    await page.getByLabel("Search systems").fill("onerror");
    await page.locator("tbody a").click();
    await page.getByRole("heading", { name: "Languages" }).waitFor();
    expect(await text(page)).toContain(name);
    expect(await page.locator("img").count()).toBe(0);
  });
});
