// The layout of a diagram of rankings, by dagre.
import { Graph, layout } from "@dagrejs/dagre";
import { textWidth, widest } from "./text.js";

const HEIGHT = 22;
const PADDING = 10;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A constraint's box, by its centre. */
export interface Box extends Point {
  readonly name: string;
  readonly width: number;
  readonly height: number;
}

export interface Diagram {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  readonly arrows: readonly (readonly Point[])[];
}

/** Lays out some dominations from the top down, or from left to right. */
export function arrange(
  dominations: readonly { readonly higher: string; readonly lower: string }[],
  isUpright: boolean,
): Diagram {
  const graph = new Graph();
  graph.setGraph({
    rankdir: isUpright ? "TB" : "LR",
    nodesep: 10,
    edgesep: 10,
    ranksep: 48,
    marginx: 4,
    marginy: 4,
  });
  // A constraint's name is the user's text, which the layout would use as an object's key.
  const names = [...new Set(dominations.flatMap(({ higher, lower }) => [higher, lower]))];
  const id = (name: string): string => `c${names.indexOf(name)}`;
  const boxOf = (name: string): Box => graph.node(id(name));
  for (const name of names) {
    const width = Math.ceil(isUpright ? textWidth(name) : widest(names)) + PADDING;
    graph.setNode(id(name), { name, width, height: HEIGHT });
  }
  for (const { higher, lower } of dominations) graph.setEdge(id(higher), id(lower), {});
  layout(graph);

  // An arrow that cut behind a box would seem to start or end there. So each goes straight through
  // a rank, and slants only in the space between two.
  const boxes = names.map(boxOf);
  const [axis, half] = isUpright
    ? (["y", HEIGHT / 2] as const)
    : (["x", boxes[0].width / 2] as const);
  const edge = ({ x, y }: Point, side: number): Point => ({
    x,
    y,
    [axis]: { x, y }[axis] + side * half,
  });
  const arrows = dominations.map(({ higher, lower }) => {
    const bends: Point[] = graph.edge(id(higher), id(lower)).points.slice(1, -1);
    const passed = bends.filter((bend) =>
      boxes.some((box) => Math.abs(box[axis] - bend[axis]) < 1),
    );
    return [
      edge(boxOf(higher), 1),
      ...passed.flatMap((bend) => [edge(bend, -1), edge(bend, 1)]),
      edge(boxOf(lower), -1),
    ];
  });
  const { width, height } = graph.graph();
  return { width, height, boxes, arrows };
}
