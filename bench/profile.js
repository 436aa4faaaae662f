// Reading a V8 CPU profile.

/** A hook calls this to hand over to the rest of the host's chain. */
const isNext = ({ functionName, url }) => functionName === 'next' && url.includes('/cordis/')

/**
 * The milliseconds spent in the files that match `code`, and in all that they call: libraries, the disk, the host's services.
 * What runs under a hook's `next()` would have run without the hook, and is left out.
 */
export function timeIn({ nodes, samples, timeDeltas }, code) {
  const byId = new Map(nodes.map(node => [node.id, node]))
  const charged = new Set()
  const visit = ({ id, callFrame, children = [] }, caller, inside) => {
    const handedOver = isNext(callFrame) && code.test(caller)
    const counts = code.test(callFrame.url) || (inside && !handedOver)
    if (counts) charged.add(id)
    for (const child of children) visit(byId.get(child), callFrame.url, counts)
  }
  visit(nodes[0], '', false)
  // Each delta is the time since the sample before.
  return samples.reduce((sum, id, index) => sum + (charged.has(id) ? timeDeltas[index] : 0), 0) / 1_000
}
