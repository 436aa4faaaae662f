// A plugin that moves the host's clock. `/skip 50` makes it 50 seconds later.
export const inject = ['commands']

export function apply(ctx) {
  const { now } = Date
  let skipped = 0
  Date.now = () => now() + skipped
  ctx.commands.register({
    name: 'skip',
    description: 'Move the clock on',
    input: { hint: '<seconds>' },
    handler({ rawInput }) {
      skipped += Number(rawInput) * 1_000
      return { kind: 'success', text: 'Skipped.' }
    },
  })
}
