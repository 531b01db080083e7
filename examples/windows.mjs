// @ts-check
// Main stress in a window of one, two or three syllables at one edge of the word. It goes to the
// heavy syllable nearest the edge, if there is one, and otherwise to the innermost.

/** @type {import("@ictus/core").Theory<{ Edge: string, Window: string, Heavy: string }>} */
export default {
  name: "windows",
  detail: "main",
  parameters: [
    { name: "Edge", values: ["Left", "Right"] },
    { name: "Window", values: ["One", "Two", "Three"] },
    { name: "Heavy", values: ["Nothing", "Long", "LongOrClosed"] },
  ],

  parse({ Edge, Window, Heavy }, word) {
    const size = ["One", "Two", "Three"].indexOf(Window) + 1;
    const inwards = Edge === "Left" ? [...word.keys()] : [...word.keys()].reverse();
    const window = inwards.slice(0, size);
    const heavy = window.find(
      (i) =>
        (Heavy !== "Nothing" && word[i].long) || (Heavy === "LongOrClosed" && word[i].coda > 0),
    );
    const main = heavy ?? window.at(-1);
    return { stress: word.map((_, i) => (i === main ? 1 : 0)).join("") };
  },
};
