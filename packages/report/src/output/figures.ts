import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@ictus/core";
import { unknownName } from "@ictus/core/internal";
import { writeWhole } from "@ictus/typology/internal";
import type { Report } from "../report.js";

/** A figure as the text of its two files. */
export interface RenderedFigure {
  /** The files' name, without an extension. */
  readonly name: string;
  readonly title: string;
  readonly caption: string;
  readonly svg: string;
  readonly csv: string;
}

/** Draws a report's figures, or only the named ones, just as its page saves them. */
export async function renderFigures(
  report: Report,
  names?: readonly string[],
): Promise<RenderedFigure[]> {
  // Writing a page draws nothing, and need not wait for Plot to load.
  const [{ parseHTML }, { figuresOf }, { figureSvg }] = await Promise.all([
    import("linkedom"),
    import("../figures/index.js"),
    import("../figures/figure.js"),
  ]);
  const figures = figuresOf(report);
  const known = figures.map(({ name }) => name);
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown !== undefined) throw unknownName("figure", unknown, known);
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  return figures
    .filter(({ name }) => names?.includes(name) ?? true)
    .map((figure) => {
      const { name, title, caption } = figure;
      return { name, title, caption, svg: figureSvg(figure, document), csv: figure.csv() };
    });
}

/**
 * Saves figures in a folder as NAME.svg and NAME.csv. If a file of such a name is there with other
 * content, nothing at all is written, unless `overwrite` is set.
 */
export function writeFigures(
  folder: string,
  figures: readonly RenderedFigure[],
  { overwrite = false }: { readonly overwrite?: boolean | undefined } = {},
): void {
  const files = figures.flatMap(({ name, svg, csv }) => [
    { path: join(folder, `${name}.svg`), text: svg },
    { path: join(folder, `${name}.csv`), text: csv },
  ]);
  const taken = files.find(
    ({ path, text }) => !overwrite && existsSync(path) && readFileSync(path, "utf8") !== text,
  );
  if (taken) {
    const cause = "this file is there already, with other content, so no figure was saved.";
    throw InputError.at(taken.path, undefined, `${cause} Choose another folder, or --overwrite.`);
  }
  mkdirSync(folder, { recursive: true });
  for (const { path, text } of files) writeWhole(path, text);
}
