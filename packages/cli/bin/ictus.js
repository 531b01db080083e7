#!/usr/bin/env node
if (process.argv[2] === "stress") require("../dist/main-stress.cjs");
else if (process.argv[2] === "corpus" && process.argv[3] === "words")
  require("../dist/main-words.cjs");
else import("../dist/main.js");
