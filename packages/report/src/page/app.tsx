import { InputError } from "@ictus/core";
import { unknownName } from "@ictus/core/internal";
import { Component, type ComponentChildren, type VNode } from "preact";
import type { Contents } from "../model/report.js";
import { address, linkTo, linkWith } from "./address.js";
import { Problem, Remark, Section } from "./parts/text.js";
import { Playground } from "./playground/playground.js";
import { CorpusView } from "./views/corpus.js";
import { GrammarsView, TieView } from "./views/grammars.js";
import { LanguageView } from "./views/language.js";
import { LanguagesView } from "./views/languages.js";
import { Provenance } from "./views/provenance.js";
import { ScoresView } from "./views/scores.js";
import { SystemView } from "./views/system.js";
import { SystemsView } from "./views/systems.js";
import { TheoriesView } from "./views/theories.js";
import { TypologyView } from "./views/typology.js";

/** A view by its name in the address. One that lists things shows a single one if the address has an item. */
type Views = Record<string, (item: string) => VNode>;

function viewsOf(report: Contents): Views {
  const { typology, corpus, theories, scores } = report;
  const languages: Views = {
    languages: (name) =>
      name ? <LanguageView report={report} name={name} /> : <LanguagesView report={report} />,
  };
  return {
    ...(typology && {
      results: () => <TypologyView report={report} typology={typology} />,
      systems: (id) =>
        id ? (
          <SystemView report={report} typology={typology} id={id} />
        ) : (
          <SystemsView report={report} typology={typology} />
        ),
      ...(typology.standings.length > 0 && languages),
    }),
    ...(theories && {
      results: () => <TheoriesView report={report} theories={theories} />,
      ...languages,
    }),
    ...(corpus && { results: () => <CorpusView report={report} corpus={corpus} /> }),
    ...(scores && { results: () => <ScoresView scores={scores} caveats={report.caveats} /> }),
    ...((corpus ?? scores) && {
      grammars: (grammar) =>
        grammar ? <TieView report={report} grammar={grammar} /> : <GrammarsView report={report} />,
    }),
    playground: () => <Playground report={report} />,
  };
}

// Each tab leads back to where the reader last was in it.
const lastSeen = new Map<string, string>();

export function App({ report }: { readonly report: Contents }): VNode {
  const views = viewsOf(report);
  const { view: named, item } = address();
  const view = named || "results";
  if (!item || view === "playground")
    lastSeen.set(view, linkWith().replace(/^#(?=\?|$)/, "#results"));
  return (
    <>
      <header>
        <p class="brand">Ictus report</p>
        <h1>{report.title}</h1>
        <nav aria-label="Views">
          {Object.keys(views).map((name) => (
            <a
              key={name}
              href={lastSeen.get(name) ?? linkTo(name)}
              aria-current={name === view ? "page" : undefined}
            >
              {name[0].toUpperCase() + name.slice(1)}
            </a>
          ))}
        </nav>
        {report.notes.map((text) => (
          <p key={text} class="notice">
            {text}
          </p>
        ))}
      </header>
      <main tabIndex={-1}>
        <Guard at={linkWith()} home={linkTo(Object.hasOwn(views, view) ? view : "results")}>
          <View views={views} view={view} item={item} />
        </Guard>
        {view === "results" && (
          <Section title="Methods">
            <Remark>{report.methods}</Remark>
          </Section>
        )}
      </main>
      <Provenance report={report} />
    </>
  );
}

function View({ views, view, item }: { views: Views; view: string; item: string }): VNode {
  if (!Object.hasOwn(views, view)) throw unknownName("view", view, Object.keys(views));
  return views[view](item);
}

interface GuardProps {
  readonly at: string;
  readonly home: string;
  readonly children: ComponentChildren;
}

/** Says what is wrong with an address that cannot be drawn, for as long as it is the address. */
class Guard extends Component<GuardProps, { error?: Error; at?: string }> {
  override componentDidCatch(error: Error): void {
    if (!(error instanceof InputError)) console.error(error);
    this.setState({ error, at: this.props.at });
  }

  override render(): ComponentChildren {
    const { error, at } = this.state;
    if (!error || at !== this.props.at) return this.props.children;
    return (
      <>
        <h2>This address cannot be shown</h2>
        <Problem>{error.message}</Problem>
        <p>
          It may have been cut short, or be meant for another report.{" "}
          <a href={this.props.home}>Start again</a>
        </p>
      </>
    );
  }
}
