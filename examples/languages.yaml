# Pass this with --languages, or keep it as ~/.config/tiltjudge/languages.yaml.
ruby:
  name: Ruby
  extensions: [rb]
  tool: ruby
  build: "{tool} --disable-gems -c {source}"
  run: "{tool} --disable-gems {folder}/{source}"
  reads: ["{home}/lib/ruby"]
  time: {times: 2, plus: 1}
  memory: {times: 1, plus: 512}
