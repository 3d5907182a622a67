packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install
engineStrict: true
# Scripts then mean the same on Windows, and Ctrl+C is not reported as a failure.
shellEmulator: true
# Colyseus would otherwise pull in uWebSockets, which we do not use.
autoInstallPeers: false
# To install from a git URL npm reads the root package.json, and it knows no "workspace:". So the
# tests and benchmarks at the root get our packages by hoisting, and pnpm may replace what npm installed.
publicHoistPattern: ["@dungeonpig/*"]
confirmModulesPurge: false

allowBuilds:
  esbuild: false
  msgpackr-extract: false

overrides:
  # 5.1 needs Node 22.
  knip>strip-json-comments: 5.0.3

peerDependencyRules:
  ignoreMissing:
    - "@colyseus/auth"
    - "@colyseus/uwebsockets-transport"
    - "@pm2/io"

patchedDependencies:
  # A string of exactly 255 bytes would corrupt the state.
  "@colyseus/schema@3.0.76": patches/@colyseus__schema@3.0.76.patch
