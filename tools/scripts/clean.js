// Every package's build starts here, so that dist holds nothing whose source is gone.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
