// A Cordis plugin that tells the rig whether an agent is running. DSH's own list of sessions tells too, but it reads every log.
export function apply(ctx) {
  // A headless run on the same home loads this too, and has no web server.
  ctx.inject(['agents', 'webServer'], ({ agents, webServer }) => {
    webServer.register({
      kind: 'prefix',
      path: '/rig/running',
      handler({ url }, response) {
        response.end(JSON.stringify(agents.get(url.split('/').at(-1))?.status === 'running'))
      },
    })
  })
}
