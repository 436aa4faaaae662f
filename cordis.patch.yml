# The host's goal record (row `goal`) stays. Its driver and command give way to ours.
- id: goal-round-driver
  disabled: true

- id: command-goal
  disabled: true

- insert:
    - id: goalkeeper
      name: dsh-goalkeeper
