// A plugin that sends the host SIGTERM as it loads, long before a headless task reaches the agent.
export function apply() {
  process.kill(process.pid, 'SIGTERM')
}
