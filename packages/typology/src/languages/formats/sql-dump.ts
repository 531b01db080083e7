// The two statements of mysqldump that hold data: CREATE TABLE and INSERT. The SQL parsers on npm
// are each larger than the rest of Ictus.
import { InputError } from "@ictus/core";
import { countLineEnds } from "@ictus/core/internal/tables";

/** A row of a dumped table, by column name. NULL is the empty string. */
export type SqlRow = ReadonlyMap<string, string>;

const TOKENS =
  /(?:--|#)[^\n]*|\/\*.*?\*\/|(?:'[^'\\]*(?:\\.[^'\\]*)*')+|(?:"[^"\\]*(?:\\.[^"\\]*)*")+|`[^`]*`|[\w.+-]+|\S/gs;
const COMMENT = /^(--|#|\/\*)/;
const NOT_A_COLUMN = /^(primary|unique|key|index|constraint|foreign|fulltext|spatial|check)$/i;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", 0: "\0", Z: "\x1a" };
const MAX_CHARACTERS = 2 ** 20;

/** Whether a text has a statement that makes a table. */
export function looksLikeDump(text: string): boolean {
  return /^(CREATE TABLE|-- MySQL dump) /im.test(text);
}

/** The tables of a MySQL dump. No statement is run. */
export function readSqlDump(text: string, file: string): Map<string, SqlRow[]> {
  if (text.length > MAX_CHARACTERS) {
    throw InputError.at(file, undefined, "the dump passes the limit of 1 MB.");
  }
  const tables = new Map<string, { columns: string[]; rows: SqlRow[] }>();
  let tokens: string[] = [];
  let start = 0;
  const refuse = (cause: string = "The dump may be cut short or edited."): never => {
    const line = 1 + countLineEnds(text.slice(0, start));
    throw InputError.at(file, line, `this is not valid MySQL. ${cause}`);
  };

  function statement(): void {
    const open = tokens.findIndex((token) => /^(\(|values?)$/i.test(token));
    const name = unquote(tokens[open - 1] ?? "");
    if (/^create table$/i.test(tokens.slice(0, 2).join(" "))) {
      const [definitions = refuse()] = groups(tokens.slice(open)) ?? [];
      const columns = definitions.map(([first = ""]) => first).filter((c) => !NOT_A_COLUMN.test(c));
      tables.set(name, { columns: columns.map(unquote), rows: [] });
    } else if (/^(insert|replace)$/i.test(tokens[0] ?? "")) {
      const table = tables.get(name) ?? refuse(`No CREATE TABLE comes before the rows of ${name}.`);
      const lists = groups(tokens.slice(open)) ?? refuse();
      const names = tokens[open] === "(" ? lists.shift()?.flat().map(unquote) : table.columns;
      for (const cells of lists) {
        if (cells.length !== names?.length || cells.some(({ length }) => length !== 1)) {
          refuse(`A row of ${name} does not fit its CREATE TABLE.`);
        }
        table.rows.push(new Map(cells.map(([cell], i) => [names?.[i] ?? "", cellText(cell)])));
      }
    } else if (!/^(drop|lock|unlock|set|use|create|start|begin|commit|)$/i.test(tokens[0] ?? "")) {
      refuse("A dump may only make tables and insert their rows.");
    }
  }

  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    if (COMMENT.test(token)) continue;
    if (tokens.length === 0) start = index;
    if (/^['"`]$/.test(token)) refuse();
    if (token !== ";") tokens.push(token);
    else {
      statement();
      tokens = [];
    }
  }
  if (tokens.length > 0) refuse();
  return new Map([...tables].map(([name, { rows }]) => [name, rows]));
}

/** The outermost bracketed lists, each as its items' tokens. Nothing if brackets do not match. */
function groups(tokens: readonly string[]): string[][][] | undefined {
  const found: string[][][] = [];
  let depth = 0;
  for (const token of tokens) {
    if (token === ")" && --depth < 0) return undefined;
    if (depth === 0 && token === "(") found.push([[]]);
    else if (depth === 1 && token === ",") found.at(-1)?.push([]);
    else if (depth > 0) found.at(-1)?.at(-1)?.push(token);
    if (token === "(") depth++;
  }
  return depth === 0 ? found : undefined;
}

function unquote(name: string): string {
  return name.replace(/^[`"]|[`"]$/g, "");
}

function cellText(token: string): string {
  const [quote] = token;
  if (quote !== "'" && quote !== '"') return /^null$/i.test(token) ? "" : token;
  return token
    .slice(1, -1)
    .replace(quote === "'" ? /\\(.)|''/gs : /\\(.)|""/gs, (_, c = quote) => ESCAPES[c] ?? c);
}
