# Neither the level nor the combatants are here: the scene has both.
format: 1

match: {mode: endless}

brains:
  # A tactician that does nothing but take cover.
  hider:
    extends: tactician
    states: {move: {patterns: {chaotic: null, strafing_jump: null}}}

characters:
  skirmisher: {extends: weaver, brain: hider}

teams:
  enemies: {members: []}
  players: {members: []}
