// The script of report.html.
import type { Report } from "../report.js";
import { h } from "./dom.js";
import { playground } from "./playground/playground.js";
import { currentRoute } from "./routes.js";
import { corpusView } from "./views/corpus.js";
import { grammarsView } from "./views/grammars.js";
import { provenance } from "./views/provenance.js";
import { systemView } from "./views/system.js";
import { systemsView } from "./views/systems.js";
import { typologyView } from "./views/typology.js";

/** A view is given the item in its address, if there is one. */
type View = (item: string) => HTMLElement;

async function readReport(): Promise<Report> {
  const packed = atob(document.getElementById("report")?.textContent ?? "");
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
}

// A view is built when it is first wanted, and keeps its state after that.
function once<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

function viewsOf(report: Report): Map<string, View> {
  const { typology, corpus } = report;
  const views = new Map<string, View>();
  if (typology) {
    const table = once(() => systemsView(report, typology));
    views.set(
      "Results",
      once(() => typologyView(report, typology)),
    );
    views.set("Systems", (id) => {
      const system = typology.systems.find((each) => each.system === id);
      return system ? systemView(report, typology, system) : table();
    });
  }
  if (corpus) {
    views.set(
      "Results",
      once(() => corpusView(report, corpus)),
    );
    views.set(
      "Grammars",
      once(() => grammarsView(report, corpus)),
    );
  }
  const toy = once(() => playground(report));
  return views.set("Playground", (grammar) => toy()(grammar));
}

const report = await readReport();
const views = viewsOf(report);
const links = [...views.keys()].map((name) => h("a", { href: `#${name.toLowerCase()}` }, name));
const main = h("main", { tabindex: -1 });
document.body.append(
  h(
    "header",
    {},
    h("p", { class: "brand" }, "Ictus report"),
    h("h1", {}, report.title),
    h("nav", { "aria-label": "Views" }, links),
    report.notes.map((text) => h("p", { class: "notice" }, text)),
  ),
  main,
  provenance(report),
);

function show(): void {
  const { view, item } = currentRoute();
  const current = links.find(({ hash }) => hash === `#${view}`) ?? links[0];
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
  main.replaceChildren((views.get(current.text) as View)(item));
}

show();
addEventListener("hashchange", () => {
  show();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
