// A Cordis plugin whose command `/meddle block` or `/meddle disarm` changes a goal as only another plugin can.
export const inject = ['commands', 'goals']

export function apply({ commands, goals }) {
  commands.register({
    name: 'meddle',
    description: 'Block or disarm the goal',
    input: { hint: 'block | disarm' },
    handler({ agent, rawInput }) {
      if (rawInput.trim() === 'disarm') goals.disarm(agent)
      else goals.block(agent, goals.get(agent), { code: 'quiet-hours', message: 'Not at night.' })
      return { kind: 'success' }
    },
  })
}
