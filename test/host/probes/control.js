// A plugin that uses the `taskControl` service. `/control ["pause", "<session id>"]` calls a method and replies with its JSON.
export const inject = ['commands', 'taskControl']

export function apply(ctx) {
  ctx.commands.register({
    name: 'control',
    description: 'Call the taskControl service',
    input: { hint: '[method, ...arguments]' },
    handler({ rawInput }) {
      const [method, ...args] = JSON.parse(rawInput)
      return { kind: 'success', text: JSON.stringify(ctx.taskControl[method](...args)) }
    },
  })
}
