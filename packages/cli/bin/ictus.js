#!/usr/bin/env node
if (process.argv[2] === "stress") require("../dist/main-stress.cjs");
else import("../dist/main.js");
