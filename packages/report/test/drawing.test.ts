import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { escapeMarkup } from "../src/drawing/markup.js";
import { lineStyle, SHADES, shade } from "../src/drawing/style.js";
import { shorten, textWidth, wrap } from "../src/drawing/text.js";
import { percent } from "../src/format.js";

const seeded = { seed: 1, numRuns: 200 };

describe("text in figures", () => {
  it("leaves nothing that XML would read as markup, or refuse", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (text) => {
        const escaped = escapeMarkup(`${text}\u0000<`).replace(/&(amp|lt|gt|quot);|[\t\n]/g, "");
        expect(escaped).not.toMatch(/[<>&"\p{Cc}]/u);
      }),
      seeded,
    );
  });

  it("loses no letter in wrapping, and fits after shortening", () => {
    fc.assert(
      fc.property(
        fc.string({ maxLength: 300 }),
        fc.integer({ min: 60, max: 700 }),
        (text, width) => {
          expect(wrap(text, width).join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
          expect(textWidth(shorten(text, width))).toBeLessThanOrEqual(width);
        },
      ),
      seeded,
    );
  });

  it("never rounds a share to none or all", () => {
    const shares = [0, 1 / 70_000, 0.5, 1 - 1 / 70_000, 1];
    expect(shares.map(percent)).toEqual(["0.0%", "<0.1%", "50.0%", ">99.9%", "100.0%"]);
    expect(new Set([0, 0.001, 0.999, 1].map(shade)).size).toBe(4);
  });
});

describe("figures without colour", () => {
  it("have shades that darken clearly at each step", () => {
    const greys = SHADES.map(({ fill }) => {
      const [r, g, b] = [1, 3, 5].map((at) => Number.parseInt(fill.slice(at, at + 2), 16));
      return 0.299 * r + 0.587 * g + 0.114 * b;
    });
    for (let i = 1; i < greys.length; i++) expect(greys[i - 1] - greys[i]).toBeGreaterThan(30);
  });

  it("give six lines six kinds of dash", () => {
    expect(new Set([0, 1, 2, 3, 4, 5].map((i) => lineStyle(i).strokeDasharray)).size).toBe(6);
  });
});
