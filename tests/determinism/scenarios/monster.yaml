# A giant and a grunt start with their backs to a runner, and must turn before they strike.
format: 1

match: {time_limit: 30s}

characters:
  # A new character takes everything from the one it extends, and changes what it lists.
  runner: {extends: dummy, health: 400, move_speed: 3m/s}

teams:
  monsters:
    members:
      # `at` is the point between the feet. Yaw 0 looks along +X, so 180 looks away from the runner.
      - {character: giant, name: giant, at: [0, 0, 0], yaw: 180}
      - {character: grunt, name: grunt, at: [0, 8m, 0], yaw: 90}
  prey:
    members:
      - character: runner
        name: runner
        at: [250, 0, 0]
        # A script replaces the brain: stand for three seconds, run, then stand again.
        script:
          - {time: 3s, for: 4s, move: [0.6, -0.8]}

# What must stay true:   infinity test monster
seeds: 1                 # nothing here is random
expect:
  # Each turns before it walks, and never strikes with its back turned.
  - {whenever: {event: state, from: rotate, to: move}, holds: facing}
  - {whenever: {event: action, action: strike}, holds: facing}
  # No turn goes on for ever, however tall the monster is.
  - {never: {state: rotate, when: [has_target, state_time > 2]}}
  - {happens: {event: damage, by: giant}, within: 2s}
  - {happens: {event: damage, by: grunt}}
  - {winner: monsters}
