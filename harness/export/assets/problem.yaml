name: Two Marbles ({variant})
uuid: {uuid}
source: tiltjudge
validation: {validation}
limits:
  memory: 512
