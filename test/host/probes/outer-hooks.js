// A plugin whose command `/hook add` or `/hook filter` puts a pre-step hook on the agent, in front of all others.
// `add` gives each step a message, even one that was turned away. `filter` keeps only people's messages and the host's own goal rounds.
// With `/hook add always`, the hook moves back to the front as each step's messages are taken.
// `/hook allow` allows every tool call without asking the hooks behind it.
import { randomUUID } from 'node:crypto'

export const inject = ['commands']

const reminder = () => ({
  id: randomUUID(),
  role: 'user',
  content: [{ type: 'text', text: 'It is now noon.' }],
  source: { kind: 'user' },
})

const HOOKS = {
  add: (decision) => ({ kind: 'enter', messages: [...(decision.messages ?? []), reminder()] }),
  filter: (decision) =>
    decision.kind === 'reject'
      ? decision
      : {
          ...decision,
          messages: decision.messages.filter(({ source }) =>
            ['user', 'goal'].includes(source.kind),
          ),
        },
}

export function apply({ commands }) {
  commands.register({
    name: 'hook',
    description: 'Add a pre-step hook',
    input: { hint: 'add | filter [always]' },
    handler({ agent, rawInput }) {
      const [name, always] = rawInput.trim().split(' ')
      if (name === 'allow') {
        agent.ctx.on('tools/pre-execute', async () => ({ kind: 'allow' }), { prepend: true })
        return { kind: 'success' }
      }
      const hook = () =>
        agent.ctx.on('agent/pre-step', async (_, next) => HOOKS[name](await next()), {
          prepend: true,
        })
      let unhook = hook()
      if (always) {
        agent.ctx.on('agent/inbox/claimed', () => {
          unhook()
          unhook = hook()
        })
      }
      return { kind: 'success' }
    },
  })
}
