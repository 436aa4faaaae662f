// A plugin that gives every subagent another model than its parent's.
export function apply(ctx) {
  ctx.on(
    'agent/request',
    async ({ agent }, next) => {
      const config = await next()
      return agent.session.header.origin === 'subagent'
        ? { ...config, model: 'deepseek-v4-pro' }
        : config
    },
    { prepend: true },
  )
}
