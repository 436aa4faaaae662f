# DSH's goal record (row `goal`) stays. Its driver and its command give way to ours.
#
# The Plugins page can switch off our row and leave this patch in place. The driver then comes back,
# or a goal would never run. `profileContext` marks a DSH that has that page.
- id: goal-round-driver
  disabled: !!js >-
    !ctx.get('profileContext') ||
    ctx[Symbol.for('cordis.entry')].parent.data.some((row) =>
    ['dsh-goalkeeper', 'dsh-better-goal'].includes(row.name) && row.disabled !== true)

- id: command-goal
  disabled: true

- insert:
    - id: goalkeeper
      name: dsh-goalkeeper
