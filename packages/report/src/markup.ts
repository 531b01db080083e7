const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

/** Makes text safe in HTML or XML. XML forbids control characters even as entities. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[&<>"]/g, (character) => ENTITIES[character])
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}
