// Playwright drives only its own build of Firefox. Puppeteer drives an ordinary one.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { renderFigures } from "@ictus/report";
import { launch } from "puppeteer-core";
import { expect, it, onTestFinished } from "vitest";
import { scratch } from "../ictus.js";
import { findProgram, samples, urlOf } from "./harness.js";

export const FIREFOX = process.env.ICTUS_FIREFOX ?? findProgram("firefox-esr", "firefox");

export function firefoxTests(): void {
  it("opens the page from disk, saves a figure, and runs a learner", async () => {
    const downloads = scratch();
    const browser = await launch({
      browser: "firefox",
      executablePath: FIREFOX,
      extraPrefsFirefox: {
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.viewableInternally.enabledTypes": "",
      },
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(urlOf("typology"));
    await page.locator('button[aria-label="Save SVG: Learning curves"]').click();
    const [curves] = await renderFigures(samples.typology.report, ["learning-curves"]);
    const file = join(downloads, "learning-curves.svg");
    await expect
      .poll(() => existsSync(file) && readFileSync(file, "utf8"), { timeout: 60_000 })
      .toBe(curves.svg);

    await page.locator('nav a[href="#playground"]').click();
    await page.locator('button[type="submit"]').click();
    await expect
      .poll(() => page.$eval('[aria-label="Run"]', (status) => status.textContent), {
        timeout: 60_000,
      })
      .toMatch(/^edpl heard .*after \d+00 data points\.$/);
  });
}
