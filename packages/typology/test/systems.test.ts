import { dresherKaye, findTheory, halleVergnaud } from "@ictus/core";
import { expect, test } from "vitest";
import { enumerateSystems, findRivals, findSystems, systemExamples } from "../src/index.js";

const typology = enumerateSystems(dresherKaye);
const systemOf = (grammar) => findSystems(typology, grammar).systems[0];

test("the 280 systems have the slides' table of grammars per system", () => {
  const table = {};
  for (const { grammars } of typology.systems) table[grammars] = (table[grammars] ?? 0) + 1;
  expect(typology.systems).toHaveLength(280);
  expect(table).toEqual({
    330: 2,
    122: 2,
    32: 8,
    16: 16,
    9: 4,
    8: 4,
    6: 18,
    4: 40,
    3: 8,
    2: 94,
    1: 84,
  });
});

test("two-syllable words tell more systems apart", () => {
  expect(enumerateSystems(dresherKaye, [6, 5, 4, 3, 2]).systems).toHaveLength(302);
});

test("ids do not depend on the order of enumeration", () => {
  const reversed = enumerateSystems({
    ...dresherKaye,
    parameters: dresherKaye.parameters.toReversed(),
  });
  const patterns = (of) => of.systems.map((system) => [system.id, system.contours().join()]);
  expect(patterns(reversed)).toEqual(patterns(typology));
  expect(new Set(typology.systems.map(({ id }) => id)).size).toBe(280);
});

test("systems with gaps are told apart by them", () => {
  const gapped = enumerateSystems(halleVergnaud);
  expect(gapped.systems.flatMap((system) => system.members())).toHaveLength(156);
  expect(findSystems(gapped, "english").systems[0].description).toContain(
    "some words have no parse",
  );
});

test.each([
  ["none", "final stress; weight-insensitive; no secondary stress"],
  ["Bounded,Trochee,XMetrical,SilentSecondaryStress", "antepenultimate stress; weight-insensitive"],
  [
    "Bounded,Trochee,QS,HeavyVC,XMetrical",
    "penultimate stress if heavy, else antepenultimate stress; VV and VC heavy; with secondary",
  ],
  [
    "MainStressLeft,QS,SilentSecondaryStress",
    "stress on the leftmost heavy, else final stress; VV heavy",
  ],
  ["Bounded,Trochee,L-to-R,Defooting", "penultimate (even length) or antepenultimate (odd) stress"],
])("%s is described in a phonologist's words", (grammar, start) => {
  expect(systemOf(grammar).description.slice(0, start.length)).toBe(start);
});

test("no two systems have one description", () => {
  expect(new Set(typology.systems.map(({ description }) => description)).size).toBe(280);
});

test.each(["halle-vergnaud", "hayes", "gordon", "tesar-smolensky"])(
  "nor do any two of %s",
  (name) => {
    const { systems } = enumerateSystems(findTheory(name));
    expect(new Set(systems.map(({ description }) => description)).size).toBe(systems.length);
  },
);

test.each([
  [
    "QI,Em-None,Ft-Dir-Left,B-2,B-Syl,Ft-Hd-Left",
    /every second syllable from the left, starting with the first/,
  ],
  ["QI,Em-Right,Ft-Dir-Rt,B-3,B-Syl,Ft-Hd-Rt", /every third syllable from the right/],
])("the rhythm of %s is read from its contours", (grammar, rhythm) => {
  expect(enumerateSystems(findTheory("halle-vergnaud")).systemOf(grammar).description).toMatch(
    rhythm,
  );
});

test("a system is found by its id, the start of that, or a language", () => {
  const system = systemOf("Trochee");
  expect(findSystems(typology, system.id.slice(0, 7).toUpperCase()).systems).toEqual([system]);
  const languages = [
    { language: "Czech", status: "attested", systems: [system.id] },
    { language: "Latin, Early", status: "partial", systems: [system.id] },
    { language: "Far (nouns)", status: "beyond", systems: [], nearest: system.id },
    { language: "Far (verbs)", status: "lexical", systems: [] },
  ];
  const find = (name) => findSystems(typology, name, languages);
  expect(find("czech").systems).toEqual([system]);
  expect(find("Latin")).toEqual({ systems: [system], language: languages[1] });
  expect(() => find("Chzech")).toThrow(/Did you mean "Czech"/);
  expect(() => find("Far")).toThrow(/Which language/);
  expect(() => find("Far (nouns)")).toThrow(
    `no system of the theory fits. The nearest system is ${system.id}`,
  );
  expect(() => findSystems(typology, "s000000")).toThrow(/No system has the id/);
});

test("examples show heavy syllables only where they matter", () => {
  expect(systemExamples(typology, systemOf("Trochee"))).toHaveLength(4);
  expect(systemExamples(typology, systemOf("QS,NoLightFootHead"))).toContainEqual({
    word: "V.VV.V.V.V",
    stress: "01000",
    structure: "(L ˈH) L L L",
  });
});

test("a rival comes with the words that tell it from the target, and their share", () => {
  const target = systemOf("Bounded,Trochee,QS,SilentSecondaryStress");
  const run = (grammar, converged) => ({
    target: target.id,
    learner: "edpl",
    grammar,
    converged,
    probability: 1,
  });
  const runs = [
    run("XMetrical", false),
    run("XMetrical,HeavyVC", false),
    run(target.grammar, true),
  ];
  const [rival, ...others] = findRivals(typology, target, runs);
  expect(others).toEqual([]);
  expect(rival).toMatchObject({ runs: 2, system: { id: systemOf("XMetrical").id }, share: 1 / 3 });
  expect(rival.words[0]).toEqual({ word: "V.V.VV", target: "001", rival: "010" });
  expect(findRivals(typology, target, runs, { rimeFrequencies: { VV: 2 } })[0].share).toBeCloseTo(
    0.5,
    10,
  );
});
