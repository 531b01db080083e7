// The speeds that Ictus is held to, each as a ratio to something timed in the same run.
import { join } from "node:path";
import { dresherKaye, evenBeliefs, grammarSpace, parseGrammar, Random } from "@ictus/core";
import { conduct, enumerateSystems, planTypology, summarise } from "@ictus/typology";
import { type DirectLearner, directEdpl, directLanguage, directNpl } from "./direct.js";
import { ICTUS, inTurns, timeProcess } from "./measure.js";

/** Two timings, and what their ratio should be. */
export interface Ratio {
  readonly ratio: string;
  readonly first: string;
  readonly second: string;
  readonly measured: number;
  readonly goal: string;
}

function ratio(name: string, [a, b]: number[], unit: "ns" | "ms" | "s", goal: string): Ratio {
  const show = (seconds: number): string =>
    `${Number((seconds * { ns: 1e9, ms: 1e3, s: 1 }[unit]).toPrecision(3))} ${unit}`;
  return {
    ratio: name,
    first: show(a),
    second: show(b),
    measured: Number((a / b).toPrecision(3)),
    goal,
  };
}

// Both sides work through all 280 systems. The fast side's time includes building its evidence and
// testing convergence; the direct side's includes neither.
async function learnerRatio(
  name: string,
  direct: (random: Random) => DirectLearner,
  directSteps: number,
  runs: number,
  maxSteps: number,
  goal: string,
): Promise<Ratio> {
  const { systems, words } = enumerateSystems(dresherKaye);
  const space = grammarSpace(dresherKaye);
  const languages = systems.map(({ grammar }) =>
    directLanguage(dresherKaye, parseGrammar(dresherKaye, grammar), words),
  );
  const timeDirect = (): number => {
    const random = new Random(name);
    const started = performance.now();
    for (const heard of languages) {
      const [hear, p] = [direct(random), evenBeliefs(space)];
      for (let i = 0; i < directSteps; i++) hear(p, heard[random.below(heard.length)]);
    }
    return (performance.now() - started) / 1000 / (directSteps * languages.length);
  };
  const plan = await planTypology({ learners: [name], runs, maxSteps });
  const timeFast = async (): Promise<number> => {
    const [{ seconds, total_steps }] = summarise(await conduct(plan, { workers: 1 }));
    return Number(seconds) / total_steps;
  };
  return ratio(
    `direct / ${name}, a data point`,
    await inTurns(3, timeDirect, timeFast),
    "ns",
    goal,
  );
}

/** Measures every ratio. That of CHAT reading needs the Brent corpus, under `data`. */
export async function measureRatios(data: string | undefined): Promise<Ratio[]> {
  const time =
    (program: string, ...args: string[]) =>
    (): number =>
      timeProcess(program, args).seconds;
  const ictus = (...args: string[]): (() => number) => time(process.execPath, ICTUS, ...args);
  const npl = (batch: number): Promise<Ratio> =>
    learnerRatio(
      batch > 0 ? `npl:batch=${batch}` : "npl",
      (r) => directNpl(dresherKaye, r, 0.1, batch),
      10_000,
      1,
      2_000_000,
      "at least 30",
    );
  const job = ["typology", "--learner", "npl", "--max-steps", "1000000", "--workers"];
  const ratios = [
    await npl(0),
    await npl(5),
    await learnerRatio(
      "edpl",
      (r) => directEdpl(dresherKaye, r, 0.1, 50),
      10,
      10,
      100_000,
      "at least 400",
    ),
    ratio(
      "one worker / two",
      await inTurns(1, ictus(...job, "1"), ictus(...job, "2")),
      "s",
      "at least 1.8",
    ),
    ratio(
      "ictus stress / node -e 0",
      await inTurns(
        41,
        ictus("stress", "V.V", "--grammar", "none"),
        time(process.execPath, "-e", "0"),
      ),
      "ms",
      "at most 2",
    ),
  ];
  if (data === undefined) return ratios;
  const brent = join(data, "childes/brent");
  const wc = time("sh", "-c", 'cd "$0" && cat */*.cha | LC_ALL=C wc -w', brent);
  const times = await inTurns(11, ictus("corpus", "words", brent), wc);
  return [...ratios, ratio("corpus words / wc -w, on Brent", times, "ms", "at most 5.9")];
}
