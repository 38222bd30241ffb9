# pnpm refuses to install until it is told whether these may run their scripts. Neither has to.
allowBuilds:
  esbuild: false
  speaker: false
