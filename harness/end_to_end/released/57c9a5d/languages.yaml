plain-c:
  name: Plain C
  extensions: [plain]
  tool: gcc
  build: "{tool} -x c {source} -o main"
  run: "{folder}/main {memory}"
  reads: ["{home}/include"]
  environment: [GREETING=hello]
  time: {times: 2, plus: 1}
  memory: {times: 1, plus: 64}
