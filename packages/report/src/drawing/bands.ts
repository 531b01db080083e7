/** Columns in order, in as many bands as it takes for each to fit in `room`. */
export function bands<Column>(
  columns: readonly Column[],
  widthOf: (column: Column) => number,
  room: number,
): Column[][] {
  const all: Column[][] = [];
  let left = 0;
  for (const column of columns) {
    if (all.length === 0 || widthOf(column) > left) {
      all.push([]);
      left = room;
    }
    all[all.length - 1].push(column);
    left -= widthOf(column);
  }
  return all;
}
