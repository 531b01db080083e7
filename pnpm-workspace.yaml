packages:
  - packages/*
  - corpora
  - tools
ignoredBuiltDependencies:
  - esbuild
# The tests, and scripts that users keep in a clone, import the packages from the root. They are
# named here because npm, which reads package.json to install from git, rejects `workspace:`.
packageExtensions:
  ictus:
    dependencies:
      "@ictus/cli": workspace:^
      "@ictus/core": workspace:^
      "@ictus/corpora": workspace:^
      "@ictus/corpus": workspace:^
      "@ictus/report": workspace:^
      "@ictus/typology": workspace:^
