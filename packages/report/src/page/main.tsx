// The script of report.html.
import { render } from "preact";
import type { Contents } from "../model/report.js";
import { follow } from "./address.js";
import { App } from "./app.js";

async function readReport(): Promise<Contents> {
  const packed = atob(document.getElementById("report")?.textContent ?? "");
  const bytes = new Uint8Array(packed.length).map((_, i) => packed.charCodeAt(i));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
}

const root = document.getElementById("page") as HTMLElement;
readReport().then(
  (report) => {
    root.textContent = "";
    follow(
      () => render(<App report={report} />, root),
      () => {
        root.querySelector("main")?.focus({ preventScroll: true });
        scrollTo(0, 0);
      },
    );
  },
  () => {
    root.textContent =
      'This report cannot be read: the file is damaged, or the browser is older than 2023. "ictus report" writes it again.';
  },
);
