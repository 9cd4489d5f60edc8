# One hero against another, thirty metres apart.
#
# Try another pairing:   infinity batch duel --set teams.blue.members=[mystic]
# Try a stronger hero:   infinity batch duel --set characters.ironclad.health=350
format: 1

# Only `teams` is required. Without `arena` the fight is on a fenced floor of 40 by 40 metres, and without
# `match` it ends when one team is left, or as a draw after two minutes.
teams:
  red:
    # Each match draws a starting point from this disc. A bare number is centimetres.
    spawn: {at: [-15m, 0, 0], radius: 2m}
    members: [ironclad]   # a built-in character; this one is named red1
  blue:
    spawn: {at: [15m, 0, 0], radius: 2m}
    members: [weaver]

# What must stay true:   infinity test duel
seeds: 400
expect:
  - {win_rate: red, min: 25%, max: 75%}
  - {happens: {event: kill}, within: 1min, rate: 95%}
