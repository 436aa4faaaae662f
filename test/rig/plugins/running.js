// A Cordis plugin that tells the rig whether an agent is running. DSH's own list of sessions tells too, but it reads every log.
export const inject = ['agents', 'webServer']

export function apply({ agents, webServer }) {
  webServer.register({
    kind: 'prefix',
    path: '/rig/running',
    handler({ url }, response) {
      response.end(JSON.stringify(agents.get(url.split('/').at(-1))?.status === 'running'))
    },
  })
}
