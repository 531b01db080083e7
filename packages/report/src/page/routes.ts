// Every view has an address, so that Back works and a system can be linked to.

/** The address of a system's view. */
export function systemLink(id: string): string {
  return `#systems/${encodeURIComponent(id)}`;
}

/** The address of the playground, set to a grammar. */
export function playgroundLink(grammar: string): string {
  return `#playground/${encodeURIComponent(grammar)}`;
}

/** The view in the page's address, and the system or grammar after it. */
export function currentRoute(): { view: string; item: string } {
  const [view, item = ""] = location.hash.slice(1).split("/");
  return { view, item: new URLSearchParams(`item=${item}`).get("item") ?? "" };
}
