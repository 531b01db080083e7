// Times one feature's library calls in a process of their own, so that its peak memory is theirs.
import { FEATURES } from "./features.js";

const [name, scratch, scale] = process.argv.slice(2);
const work = await FEATURES[name](scratch, Number(scale));
const started = performance.now();
await work.library();
console.log((performance.now() - started) / 1000);
