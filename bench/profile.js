// Reading a V8 CPU profile.

/** A hook calls this to hand over to the rest of the host's chain. */
const isNext = ({ functionName, url }) => functionName === 'next' && url.includes('/cordis/')

/** The model's reply, which the plugin only passes on. */
const isReply = ({ functionName, url }) =>
  functionName === 'adapterStream' && url.includes('/dsh-llm/')

/** The host's loop, which starts inside whichever call wakes the agent. */
const isTurn = ({ functionName, url }) =>
  functionName === 'kick' && url.includes('/dsh-agent-loop/')

/**
 * The milliseconds spent in the files that match `code`, and in all that they call: libraries, the disk, the host's services.
 * The rest of a hook's chain, the model's reply and the host's own turn would run under any driver, and are left out.
 */
export function timeIn({ nodes, samples, timeDeltas }, code) {
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const charged = new Set()
  const visit = ({ id, callFrame, children = [] }, caller, inside) => {
    const handedOver =
      (isNext(callFrame) && code.test(caller)) || isReply(callFrame) || isTurn(callFrame)
    // Node's own frames stand between a hook and a `next` that it runs in an async context.
    const from = callFrame.url.startsWith('node:') ? caller : callFrame.url
    const counts = code.test(callFrame.url) || (inside && !handedOver)
    if (counts) charged.add(id)
    for (const child of children) visit(byId.get(child), from, counts)
  }
  visit(nodes[0], '', false)
  // Each delta is the time since the sample before.
  return (
    samples.reduce((sum, id, index) => sum + (charged.has(id) ? timeDeltas[index] : 0), 0) / 1_000
  )
}
