name: Two Marbles ({variant})
source: tiltjudge
validation: {validation}
limits:
  memory: 512
