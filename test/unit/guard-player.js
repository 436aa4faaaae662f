// Plays a story against the guard alone, as the loop would, with no host and no clock.
import {
  sawCall,
  sawReply,
  sawResult,
  sawRoundEnd,
  sawWorkspace,
} from '../../src/shared/guard/novelty.ts'
import { FRESH_GUARD, guardMemory } from '../../src/shared/guard/memory.ts'
import { gist } from '../../src/shared/guard/noise.ts'
import { judge, wantsLook } from '../../src/shared/guard/patience.ts'
import { hex, uuid } from '../stories/outputs.js'

function callOf(step, id) {
  const ended = (name, args, text) => ({
    name,
    args: JSON.stringify(args),
    text,
    ms: step.ms ?? 20,
    failed: step.failed ?? false,
  })
  if (step.job) return ended('bash', { command: step.job }, `started background job ${id}`)
  if (step.subagent) return ended('subagent', { prompt: 'Log in.' }, `started subagent ${id}`)
  if (step.tool) return ended(step.tool, step.args, step.gives ?? '')
  const text = step.exit ? `${step.prints}\n[exit code: ${step.exit}]` : step.prints
  return ended('bash', { command: step.run, description: step.description }, text)
}

function resultOf(step, id) {
  if (step.subagent) return { kind: 'subagent', id, text: step.subagent, ms: 5_000 }
  return { kind: 'job', id, text: step.job, ms: 5_000, failed: true }
}

/** Gives `{ end, requests, nudges, waits, looks, repetition }`. The memory goes through JSON at every step. */
export function play(story, { stallRounds = 3, cap = 200 } = {}) {
  const seen = { requests: 0, nudges: [], waits: [], looks: 0 }
  const files = {}
  let memory = FRESH_GUARD
  let running = null
  let roundIsDone = false
  const endRound = (ending) => {
    memory = sawRoundEnd(memory, ending)
    roundIsDone = false
    if (running) memory = sawResult(memory, running)
    running = null
  }

  for (let n = 0; seen.requests < cap;) {
    memory = guardMemory.parse(JSON.parse(JSON.stringify(memory)))
    if (wantsLook(memory, stallRounds)) {
      seen.looks++
      const state = { ...files, 'junit.xml': gist(files['junit.xml'] ?? '') }
      memory = sawWorkspace(memory, JSON.stringify(state))
    }
    const judged = judge(memory, { stallRounds, canWait: Boolean(running ?? story.ticking) })
    const { kind, ms, repetition } = judged.verdict
    memory = judged.memory
    if (kind === 'block') return { ...seen, end: 'blocked', repetition }
    if (kind === 'wait' && ms === null) return { ...seen, end: 'waiting' }
    if (kind === 'wait') {
      seen.waits.push(ms)
      memory = sawRoundEnd(memory, 'waits')
      continue
    }
    seen.requests++
    if (kind === 'nudge') seen.nudges.push(seen.requests)
    if (n === story.steps) return { ...seen, end: 'complete' }

    const step = roundIsDone
      ? { say: 'Continuing.' }
      : story.step(n++, { job: 'bash-1', run: uuid(0) })
    memory = sawReply(memory, step.say ?? '')
    if (step.say !== undefined) {
      if (story.ticking && !memory.round.progressed) return { ...seen, end: 'waiting' }
      endRound(running ? 'waits' : 'goes-on')
      continue
    }
    const id = step.job ? `bash-${hex(n, 16)}` : uuid(n)
    memory = sawCall(memory, callOf(step, id))
    Object.assign(files, step.writes)
    if (step.job ?? step.subagent) running = resultOf(step, id)
    if (step.args?.action === 'wait') endRound('waits')
    else roundIsDone = story.pace === 'rounds'
  }
  return { ...seen, end: 'running' }
}
