import { InputError } from "@ictus/core";
import { countLineEnds } from "@ictus/core/tables";

/** A row of a dumped table, by column name. NULL is the empty string. */
export type SqlRow = ReadonlyMap<string, string>;

// The parts of node-sql-parser's tree that a dump has.
interface Statement {
  readonly type?: string;
  readonly table?: readonly { table: string }[];
  readonly create_definitions?: readonly { column?: { column: string } }[];
  readonly columns?: readonly string[] | null;
  readonly values?: { values?: readonly { value: readonly { value?: unknown }[] }[] };
}

/** Whether a text has a statement that makes a table. */
export function looksLikeDump(text: string): boolean {
  return /^(CREATE TABLE|-- MySQL dump) /im.test(text);
}

/** The tables of a MySQL dump. No statement is run. */
export async function readSqlDump(text: string, file: string): Promise<Map<string, SqlRow[]>> {
  const columns = new Map<string, readonly string[]>();
  const tables = new Map<string, SqlRow[]>();
  for (const statement of await parse(text, file)) {
    const table = statement.table?.[0]?.table ?? "";
    if (statement.type === "create") {
      const definitions = statement.create_definitions ?? [];
      columns.set(
        table,
        definitions.flatMap(({ column }) => column?.column ?? []),
      );
      tables.set(table, []);
    } else if (statement.type === "insert" || statement.type === "replace") {
      const names = statement.columns ?? columns.get(table);
      const rows = tables.get(table);
      for (const { value: cells } of statement.values?.values ?? []) {
        if (!rows || cells.length !== names?.length) {
          throw InputError.at(file, undefined, `a row of ${table} does not fit its CREATE TABLE.`);
        }
        rows.push(new Map(cells.map(({ value }, i) => [names[i], cellText(value)])));
      }
    }
  }
  return tables;
}

const MAX_CHARACTERS = 2 ** 20;
const MAX_DEPTH = 3;
const TOKENS =
  /'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|`[^`]*`?|(?:--|#)[^\n]*|\/\*.*?(?:\*\/|$)|[()]|\b(?:select|case|interval)\b/gis;

// The parser's time is exponential in the nesting of queries, which a dump of tables never has.
function checkPlain(text: string, file: string): void {
  if (text.length > MAX_CHARACTERS) {
    throw InputError.at(file, undefined, "the dump passes the limit of 1 MB.");
  }
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    depth = Math.max(0, depth + Number(token === "(") - Number(token === ")"));
    if (depth > MAX_DEPTH || /^\w/.test(token)) {
      const cause = `a dump may have no queries, and brackets only ${MAX_DEPTH} deep.`;
      throw InputError.at(file, 1 + countLineEnds(text.slice(0, index)), cause);
    }
  }
}

async function parse(text: string, file: string): Promise<Statement[]> {
  checkPlain(text, file);
  // Loaded here, since nothing else in the package needs it.
  const { default: sql } = await import("node-sql-parser/build/mysql.js");
  try {
    return [new sql.Parser().astify(text)].flat().filter(Boolean) as Statement[];
  } catch (error) {
    const line = (error as { location?: { start: { line: number } } }).location?.start.line;
    throw InputError.at(
      file,
      line,
      "this is not valid MySQL. The dump may be cut short or edited.",
    );
  }
}

// The parser undoes escapes such as \n, but leaves those of quotes and backslashes.
function cellText(value: unknown): string {
  return String(value ?? "").replace(/\\(['"\\])|'(')/g, "$1$2");
}
