packages:
  - packages/*
  - corpora
  - tools
ignoredBuiltDependencies:
  - esbuild
# The root's own dependencies: our packages, for tests and users' scripts, and the toolchain. They
# are not in package.json, because npm reads that for an install from git and for `npm install` in
# a clone. It rejects `workspace:`, and crashes on dependencies that pnpm has already installed.
packageExtensions:
  ictus:
    dependencies:
      "@ictus/cli": workspace:^
      "@ictus/core": workspace:^
      "@ictus/corpora": workspace:^
      "@ictus/corpus": workspace:^
      "@ictus/report": workspace:^
      "@ictus/typology": workspace:^
      "@arethetypeswrong/cli": ^0.18.5
      "@biomejs/biome": ^2.6.0
      "@changesets/cli": ^2.31.0
      "@types/node": ^20.19.0
      fast-check: ~4.11.0
      fflate: ^0.8.4
      playwright-core: ^1.64.0
      pnpm: 10.34.11
      publint: ^0.3.25
      puppeteer-core: ^24.0.0
      turbo: ^2.11.0
      typescript: ^7.1.0
      vitest: ~4.1.0
