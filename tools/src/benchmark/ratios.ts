// Ictus against itself: the learners against their direct versions, threads, and start-up.
import { dresherKaye, evenBeliefs, grammarSpace, parseGrammar, Random } from "@ictus/core";
import { conduct, enumerateSystems, planTypology, summarise } from "@ictus/typology";
import { type DirectLearner, directEdpl, directLanguage, directNpl } from "./direct.js";
import { best, cpuTime, ICTUS, type Row, ratio, type Side, timeProcess } from "./measure.js";

// Both sides work through every tenth system. The fast side's time includes building its evidence
// and testing convergence; the direct side's includes neither.
function againstDirect(
  learner: string,
  direct: (random: Random) => DirectLearner,
  directSteps: number,
  size: { runs: number; maxSteps: number },
): Row {
  return async () => {
    const { systems, words } = enumerateSystems(dresherKaye);
    const grammars = systems.filter((_, i) => i % 10 === 0).map(({ grammar }) => grammar);
    const languages = grammars.map((grammar) =>
      directLanguage(dresherKaye, parseGrammar(dresherKaye, grammar), words),
    );
    const slow: Side = async () => {
      const random = new Random(learner);
      const seconds = await cpuTime(() => {
        for (const heard of languages) {
          const [hear, p] = [direct(random), evenBeliefs(grammarSpace(dresherKaye))];
          for (let i = 0; i < directSteps; i++) hear(p, random.pick(heard));
        }
      });
      return seconds / (directSteps * languages.length);
    };
    const plan = await planTypology({ learners: [learner], systems: grammars, ...size });
    const fast: Side = async () => {
      let steps = 0;
      const seconds = await cpuTime(async () => {
        steps = summarise(await conduct(plan, { workers: 1 }))[0].total_steps;
      });
      return seconds / steps;
    };
    return ratio(best, 3, slow, fast);
  };
}

function npl(learner: string, batch: number): Row {
  const direct = (random: Random): DirectLearner => directNpl(dresherKaye, random, 0.1, batch);
  return againstDirect(learner, direct, 100_000, { runs: 10, maxSteps: 1_000_000 });
}

function node(...args: string[]): Side {
  return () => timeProcess(process.execPath, ...args).elapsed;
}

function onWorkers(workers: number): Side {
  return node(
    ICTUS,
    ...`typology --learner npl --max-steps 1000000 --workers ${workers}`.split(" "),
  );
}

/** The rows, by name. */
export const RATIOS: Readonly<Record<string, Row>> = {
  "direct npl": npl("npl", 0),
  "direct npl:batch=5": npl("npl:batch=5", 5),
  // Most runs of EDPL end within 200 data points, and later ones are cheaper on both sides.
  "direct edpl": againstDirect("edpl", (random) => directEdpl(dresherKaye, random, 0.1, 50), 200, {
    runs: 500,
    maxSteps: 200,
  }),
  "start-up against bare Node": () =>
    ratio(best, 41, node(ICTUS, "stress", "V.V", "--grammar", "none"), node("-e", "0")),
  "workers, one against two": () => ratio(best, 2, onWorkers(1), onWorkers(2)),
};
