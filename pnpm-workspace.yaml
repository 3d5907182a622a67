packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install
engineStrict: true
# Colyseus would otherwise pull in uWebSockets, which we do not use.
autoInstallPeers: false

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
