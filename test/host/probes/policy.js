// A plugin that denies any call whose reason is "Forbidden by policy."
export function apply(ctx) {
  ctx.on('tools/pre-execute', ({ arguments: args }, next) =>
    args?.reason === 'Forbidden by policy.' ? { kind: 'deny', reason: 'Denied.' } : next(),
  )
}
