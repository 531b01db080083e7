packages:
  - packages/*
  - corpora
  - tools
ignoredBuiltDependencies:
  - esbuild
