// A plugin that stands in for a virus scanner on Windows. `/scan` makes the next rename onto a record fail with EPERM.
export const inject = ['commands']

export function apply(ctx) {
  // A writer may have taken its functions from `fs` before this loads, but all of them call this binding.
  const binding = process.binding('fs')
  const { rename } = binding
  let scanning = false
  binding.rename = (from, to, ...rest) => {
    if (!scanning || !/\/goalkeeper\/session-[^/]+\.json$/.test(to))
      return rename(from, to, ...rest)
    scanning = false
    ctx.logger.warn('The scanner refused a rename.')
    throw Object.assign(new Error('EPERM: operation not permitted, rename'), { code: 'EPERM' })
  }
  ctx.commands.register({
    name: 'scan',
    description: 'Hold the next record that is written',
    handler() {
      scanning = true
      return { kind: 'success', text: 'Scanning.' }
    },
  })
}
