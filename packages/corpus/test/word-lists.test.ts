import { formatWord } from "@ictus/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { workbook } from "../../../test/workbook.js";
import { buildCorpus, countWords, inspectList, openLexicon, readDataset } from "../src/index.js";
import { file, shapes } from "./files.js";

/** A list with these transcriptions, which two spaces part. */
const list = (ipa: string) =>
  `word\tipa\n${ipa
    .split("  ")
    .map((sounds, i) => `w${i}\t${sounds}\n`)
    .join("")}`;
const first = async (ipa: string, options = {}) => {
  const [word] = (await inspectList(file(list(ipa)), options)).words;
  return `${word.word} ${word.rimes} ${word.stress}`.replace("w0 ", "");
};
const many = (pattern: string, times: number) =>
  Array.from({ length: times }, (_, i) => pattern.replace("_", "ptkmnlsr"[i % 8])).join("  ");

describe("the first entry of a list, by its own marks", () => {
  test.each([
    ["doˈmīna", "V.VV.V 010"],
    ["dóminā", "V.V.VV 100"],
    ["dòminára", "V.V.V.V 2010"],
    ["ˈs o ʊ l . d ə", "VVC.V 10"],
    ["ˈmɑː͡ɹkɪt", "VVC.VC 10"],
    ["ˈna‍ɪpə‍l", "VV.VC 10"],
    ["n_ˈaɪ_p_ə_l__", "VV.VC 10"],
    ["n-ˈaɪ-p-t-ə", "VVC.V 10"],
    ["n|ˈaɪ|p|t|ə", "VVC.V 10"],
    ["n ˈaɪ p ə l |", "VV.VC 10"],
    ["ˈk a ts ə", "V.V 10"],
    ["ˈk ɑːɹ d ə n (t)", "VVC.VC 10"],
    ["(en)wˈiːkɛnd(de)", "VV.VC 10"],
    ["(͡e͡n)wˈiːkɛnd(͡d͡e)", "VV.VC 10"],
    ["(en) w ˈiː k ɛ n d (de)", "VV.VC 10"],
    ["ˈloːp(ən)", "VV.VC 10"],
    ["'so.li,ma.ta", "V.V.V.V 1020"],
    [",so.li'ma.ta", "V.V.V.V 2010"],
    ["`so.li´ma.ta", "V.V.V.V 2010"],
    ["ˈso.li,ˈzo.li", "V.V 10"],
    ["ˈso.li ˈzo.li", "V.V 10"],
    ["ˈso.li (so.ˈli)", "V.V 10"],
    ["(dated, rare) ˈso.li [slang]", "V.V 10"],
    ["UK: /ˈso.li/ US: /so.ˈli/", "V.V 10"],
    ["n. ˈso.li; v. so.ˈli", "V.V 10"],
    ["so ˈli ma", "V.V.V 010"],
    ["soˈtːa", "VC.V 01"],
    ["ˈsaⁱla", "VV.V 10"],
  ])("%s is %s", async (ipa, shape) => expect(await first(ipa)).toBe(shape));
});

describe("the first entry of a list, by the others", () => {
  test.each([
    ["ˈsoiːla  ˈnoi.ma.ta", "VV.V 10", "a dotted entry has the pair in one syllable"],
    ["ˈsoila  ˈno.i.ta", "V.V.V 100", "or in two"],
    ["ˈsoola  ˈnaːta", "V.V.V 100", "length is written with its sign"],
    ["ˈsoila  ˈnau̯ta", "V.V.V 100", "diphthongs are marked"],
    ["ˈs o i l a  ˈn au t a", "V.V.V 100", "or written together"],
    [`${many("ˈ_oila", 9)}  ˈnoi̯ta`, "VV.V 10", "a stray mark shows the pair, and is no habit"],
    [
      `ˈsuːa  ${many("ˈ_aiːta", 12)}  ˈna.puːa  ˈtai.na  ˈlai.ma`,
      "VV.V 10",
      "length ends a nucleus",
    ],
    ["ˈsolatʃi  ˈnata", "V.V.V 100", "affricates have no ties"],
    ["ˈsolatʃi  ˈnat͡ʃa", "V.VC.V 100", "affricates have ties"],
    ["ˈsāla  ˈnátà", "V.V 10", "a macron is among tones"],
    ["ˈsoftu  ˈftala", "VC.V 10", "one word begins with the cluster"],
    ["ˈsoftu  ˈftala  ˈftala", "VC.V 10", "and is listed twice"],
    ["ˈsoftu  ˈftala  ˈftina", "V.V 10", "two do"],
    [`${many("ˈ_oftu", 30)}  ˈftala  ˈftina`, "VC.V 10", "two do, against thirty"],
    ["ˈsoftu  ˈftala  ˈftina  ˈnaf.ta", "VC.V 10", "a dotted entry divides it"],
  ])("%s is %s (%s)", async (ipa, shape) => expect(await first(ipa)).toBe(shape));

  test("vowel pairs that nothing decides are asked about, and one option settles them", async () => {
    const ipa = "ˈsuomiaaleo  ˈnoita  ˈmoila  ˌpatoˈita";
    await expect(first(ipa)).rejects.toThrow(
      /3 of 4 entries.*\n {2}oi {2}2 {2}ˈnoita.*--vowel-pairs/s,
    );
    const shape = async (vowelPairs) => (await first(ipa, { vowelPairs })).split(" ")[0];
    expect(await shape("one")).toBe("VV.V.VV.VV");
    expect(await shape("two")).toBe("V.V.V.V.V.V.V");
    expect(await shape(["doubled", "uo"])).toBe("VV.V.VV.V.V");
    expect(await first("ˈtaɪɡeo", { vowelPairs: "two" })).toBe("VV.V.V 100");
    expect(await first("ˈtaɪɡeo", { vowelPairs: ["a.ɪ", "eo"] })).toBe("V.V.VV 100");
  });

  test("a few open entries are left out and counted, unless they are much of what is heard", async () => {
    const text = list(`ˈsoela  ${many("ˈ_ata", 20)}`);
    const { data, notes } = await readDataset(file(text));
    expect([data.length, notes[0]]).toEqual([
      20,
      expect.stringMatching(/left out 1 entry \(two vowels/),
    ]);
    const counted = text
      .replace(/\n/g, "\t1\n")
      .replace("ipa\t1", "ipa\tcount")
      .replace("la\t1", "la\t90");
    await expect(shapes(counted)).rejects.toThrow(/--vowel-pairs/);
  });

  test.each([
    [`ˈsola  ${many("_ata", 5)}`, /does not mark stress: 5 of its 6/],
    ["sólá  nàtá  mílú  kátò", /does not mark stress/],
    ["so.la  na.'ta  mi.lu.pa  ka.'to  pe.'li", /leading apostrophe/],
    ["so'la  nata'  milu'  ka'to", /must stand before/],
    ["?so.la  na.?ta", /lost when the file was saved.*UTF-8/],
    ["Ëˆso.la  na.Ëˆta", /opened in another encoding/],
    ["ˈso.la  ˈsO@  ˈTIN", /2 of the 3 entries cannot be read/],
  ])("%s is refused", async (ipa, message) => {
    await expect(first(ipa)).rejects.toThrow(message);
  });

  test("the nuclei, onsets and pairs can be seen", async () => {
    const read = await inspectList(file(list("ˈtraːtru  ˈtrinei  ˈmei.la")));
    expect(read.nuclei).toContainEqual({
      nucleus: "ei",
      rime: "VV",
      syllables: 2,
      example: "ˈtri.nei",
    });
    expect(read.onsets).toEqual([{ onset: "tr", medial: 1, initial: 2, example: "ˈtraː.tru" }]);
    expect(read.pairs).toMatchObject([
      { pair: "ei", syllables: 1, evidence: "as in marked entries" },
    ]);
  });

  test("every way of writing the same words gives the same rimes and stress", async () => {
    const syllable = fc.record({
      onset: fc.constantFrom("t", "m", "tʃ"),
      nucleus: fc.constantFrom("a", "i", "aː", "ai", "ou"),
      coda: fc.constantFrom("", "l"),
    });
    const word = fc.tuple(fc.array(syllable, { minLength: 2, maxLength: 4 }), fc.nat());
    const tie = (mark: string) => (sound: string) => sound.replace(/(?<=[aot])(?=[iuʃ])/, mark);
    const styles: ((onset: string, nucleus: string, coda: string, mark: string) => string)[] = [
      (o, n, c, m) => `${m}${o}${n}${c}.`,
      (o, n, c, m) => `${m.replace("ˈ", "'")}${o}${n.replace("ː", ":")}${c}.`,
      (o, n, c, m) => `${tie("\u0361")(o)}${m}${tie("\u0361")(n)}${c}`,
      (o, n, c, m) => `${tie("\u200d")(o)}${m}${tie("\u200d")(n)}${c}`,
      (o, n, c, m) =>
        `${m}${o}${n.replace(/(?<=[ao])[iu]/, "$&\u032f").replace("ː", "\u0304")}${c}`,
      (o, n, c, m) => `${o}${n[0]}${m && "\u0301"}${n.slice(1)}${c}.`,
      (o, n, c, m) => `${o} ${m}${n} ${c && `${c} `}`,
      (o, n, c, m) => `${o}_${m}${n}_${c && `${c}_`}`,
    ];
    const property = fc.asyncProperty(
      fc.array(word, { minLength: 1, maxLength: 5 }),
      async (words) => {
        const expected = words.map(([parts, n]) => {
          const rimes = parts.map(({ nucleus, coda }) => ({
            long: nucleus.length > 1,
            coda: coda.length,
          }));
          return `${formatWord(rimes)} ${parts.map((_, i) => Number(i === n % parts.length)).join("")}`;
        });
        for (const style of styles) {
          const written = words.map(([parts, n]) =>
            parts
              .map((s, i) => style(s.onset, s.nucleus, s.coda, i === n % parts.length ? "ˈ" : ""))
              .join("")
              .slice(0, /[. ]$/.test(style("t", "a", "", "")) ? -1 : undefined),
          );
          expect(await shapes(list(written.join("  ")))).toEqual(expected);
        }
      },
    );
    await fc.assert(property, { seed: 11, numRuns: 60 });
  });
});

describe("stress detail", () => {
  const detail = async (text: string) => (await readDataset(file(text))).detail;

  test("does not turn on a handful of rows", async () => {
    expect(await detail(list(`ˌsoliˈmata  ˌnoliˈmata  ${many("ˈ_ata", 9)}`))).toBe("main");
    expect(await detail(list(`${many("ˌ_oliˈmata", 6)}  ${many("ˈ_ata", 20)}`))).toBe("full");
  });

  test("is not made binary by one row, which is left out", async () => {
    const { data, detail, notes } = await readDataset(
      file("rimes,stress\nV.V,10\nV.VC,10\nVC.V,11\n"),
    );
    expect([data.length, detail]).toEqual([2, "main"]);
    expect(notes.join()).toMatch(/left out 1 of 3 rows/);
  });
});

describe("columns and counts", () => {
  const rows = async (content: string | Uint8Array, options = {}, name = "list.txt") =>
    (await readDataset(file(content, name), options)).data
      .map((d) => `${d.spelling} ${d.tokens}`)
      .join();

  test.each([
    "sola\t7\tˈso.la\nnata\t1200\tna.ˈta\nmilu\t7\tˈmi.lu",
    "1\tN\tsola\tˈso.la\t7\n2\tN\tnata\tna.ˈta\t1,200\n3\tV\tmilu\tˈmi.lu\t7",
    "sola\tN\t'so.la\t7\nnata\tN\tna.'ta\t1200\nmilu\tV\t'mi.lu\t7",
    "sola ˈso.la 7\nnata na.ˈta 1200\nmilu ˈmi.lu 7",
    "n,pos,lemma,ipa,freq\n1,N,sola,ˈso.la,7\n2,N,nata,na.ˈta,1.2e+03\n3,V,milu,ˈmi.lu,7.0",
    "gloss;sana;ääntämys;count\nsun;sola;ˈso.la;7\nnet;nata;na.ˈta;1 200\nrye;milu;ˈmi.lu;7",
  ])("%j", async (text) => expect(await rows(text)).toBe("sola 7,nata 1200,milu 7"));

  test("a list may have no spellings, or shapes for its words", async () => {
    expect(await rows("ˈso.la\t7\nna.ˈta\t900")).toBe("ˈso.la 7,na.ˈta 900");
    expect(await shapes("shape\nCV.ˈCVC\nˈHL\nˈHL")).toEqual(["V.VC 01", "VV.V 10", "VV.V 10"]);
  });

  test("an aligner's probabilities are not phones or counts", async () => {
    const text =
      "<unk>\tspn\nwug\t0.99\t0.1\t1.0\t1.02\tW AH1 G\nzorb\t1\t0.1\t1\t1\tZ AO1 R B\nfep 0.5 F EH1 P";
    expect(await rows(text)).toBe("wug 1,zorb 1,fep 1");
    expect(await rows("wug\t0.99\t0.1\t1.0\t1.02\tw ˈʌ ɡ\nfep\tf ˈɛ p")).toBe("wug 1,fep 1");
  });

  test.each([
    ["word,ipa,n\na,ˈta,1\nb,ˈpa,2\nc,ˈka,3", /"n" \(1, 2, 3\).*--count-column none/],
    ["word,ipa,lkm\na,ˈta,140\nb,ˈpa,2", /"lkm".*--count-column/],
    ["word,ipa,count,freq\na,ˈta,140,3\nb,ˈpa,2,1", /"count" .* or "freq"/],
    ["word,broad,narrow\na,/ˈta/,[ˈtʰa]", /"broad" .* or "narrow".*--ipa-column/],
    ["language,word,ipa\nX,a,ˈta\nY,a,ˈpa", /2 languages.*--language/],
    ["word;ipa;count\na;ˈta;1,250", /--thousands comma/],
    ["rimes,stress,count\nV.V,10,1.250", /--thousands dot/],
    ["a\tˈta\tNA\nb\tˈpa\t2\nc\tˈka\t9", /line 1: the count "NA"/],
    ["Xx\t1.250\t3", /--thousands dot/],
    ["word,ipa,count\na,ˈtata,0", /every count is 0/],
    ["sola,'so.la\nsolimata,'so.li,ma.ta\nnata,'na.ta", /line 2: a comma has cut/],
  ])("%j is asked about", async (text, message) => {
    await expect(rows(text)).rejects.toThrow(message);
  });

  test("the answer is taken", async () => {
    expect(await rows("word,ipa,count\na,ˈta,1.250", { thousands: "dot" })).toBe("a 1250");
    expect(await rows("a\tˈta\tˈpa\t4", { ipaColumn: "3" })).toBe("a 4");
    expect(await rows("language,word,ipa\nX,a,ˈta\nY,b,ˈpa\n,c,ˈka", { language: "y" })).toBe(
      "b 1,c 1",
    );
  });

  test("a workbook is read as a list, a dictionary or a profile, with its rows' numbers", async () => {
    const Words = [
      ["My words"],
      [],
      ["Word", "IPA", "Count"],
      ["sola", "ˈsotra", 7],
      ["nata", "naˈta", 1200],
    ];
    expect(await rows(workbook({ Words, Empty: [] }), {}, "a.xlsx")).toBe("sola 7,nata 1200");
    const two = workbook({ Notes: [["none"]], Words: [...Words, ["milu", "ˈmilu", 2.5]] });
    await expect(rows(two, {}, "a.xlsx")).rejects.toThrow(/Notes or Words.*--sheet/);
    await expect(rows(two, { sheet: "words" }, "a.xlsx")).rejects.toThrow(
      /line 6: the count "2.5"/,
    );
    const profile = file(
      workbook({
        P: [
          ["setting", "value"],
          ["onsets", "tr"],
        ],
      }),
      "p.xlsx",
    );
    const lexicon = await openLexicon({ dictionary: file(two, "a.xlsx"), sheet: "Words", profile });
    expect(lexicon.lookUp("sola")?.syllables).toBe("ˈso.tra");
    await expect(rows("word,ipa", {}, "a.xlsx")).rejects.toThrow(/workbook is damaged/);
  });
});

test.each([
  [() => readDataset("a", { stressFrom: "Left" }), /stressFrom .*"left" or "right"/],
  [() => readDataset("a", { ipaColum: "x" }), /Did you mean "ipaColumn"/],
  [() => readDataset("a", { vowelPairs: ["tk"] }), /not a pair of IPA vowels/],
  [() => countWords(["a"], { age: "24-36" }), /min: 24, max: 36/],
  [() => countWords(["a"], { age: { from: 24 } }), /age option "from"/],
  [() => countWords(["a"], { excludeSpeakers: "CHI" }), /must be a list/],
  [() => countWords("a"), /must be a list/],
  [() => buildCorpus(["a"], { speaker: ["MOT"] }), /Did you mean "speakers"/],
  [() => openLexicon({ derive: "false" }), /true or false/],
])("a mistaken argument is refused (%#)", async (call, message) => {
  await expect(call()).rejects.toThrow(message);
});
