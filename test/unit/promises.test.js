// The four promises, checked after every event of random sessions against books that the test keeps for itself.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readRecord } from '../../src/shared/model/record.ts'
import { childMayRequest } from '../../src/shared/rules/runs.ts'
import { viewOf } from '../../src/shared/page/view.ts'
import { COMPLETE, goal, HOUR, MINUTE, SECOND, Sim, tool } from './sim.js'

const COMMANDS = [
  '/goal ship it',
  '/goal set --rounds 3 small',
  '/goal set --tokens 600 cheap',
  '/goal set --time 10m --check make checked',
  '/goal edit reworded',
  '/goal --rounds 6',
  '/goal --tokens 2k',
  '/goal --check make',
  '/pause',
  '/pause',
  '/pause safe stop',
  '/pause force',
  '/resume',
  '/resume',
  '/resume',
  '/resume rerun',
  '/resume skip',
  '/cancel',
  '/goal clear',
  '/goal fail broken',
  '/goal abandon enough',
  '/goal complete',
  '/goal',
  '/goal history',
]
const CALLS = [
  tool('a'),
  tool('b'),
  tool('delegate'),
  tool('delegate'),
  COMPLETE,
  COMPLETE,
  goal('get'),
  goal('pause', { reason: 'key' }),
  goal('abandon', { reason: 'no' }),
  goal('resume'),
  goal('resume', { max_goal_rounds: 99 }),
  goal('set', { objective: 'mine', max_goal_rounds: 99 }),
  goal('wait'),
  goal('wait', { seconds: 30 }),
]

const happening = (weight, name, ...args) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...args),
})
const sessions = fc.array(
  fc.oneof(
    happening(30, 'loop', fc.array(fc.constantFrom(...CALLS), { maxLength: 3 })),
    happening(8, 'command', fc.constantFrom(...COMMANDS)),
    happening(2, 'write'),
    happening(4, 'settle', fc.boolean()),
    happening(2, 'advance', fc.constantFrom(SECOND, MINUTE, HOUR)),
    happening(1, 'job'),
    happening(1, 'reminder'),
    happening(1, 'plan'),
    happening(1, 'check'),
    happening(1, 'fail', fc.constantFrom('SERVER', 'SERVER', 'AUTH')),
    happening(1, 'stop'),
    happening(1, 'crash'),
  ),
  { minLength: 40, maxLength: 250, size: 'max' },
)

class Session extends Sim {
  /** A person paused, and has not lifted it. */
  held = false
  /** The person's own round limit. */
  limit = null
  /** Subagents of the current goal: `running`, or the number of requests made when they ended. */
  runs = new Map()
  children = 0
  /** The turn under way holds a person's message. */
  answering = false
  overBudgetRequests = 0

  constructor(seen) {
    super()
    this.seen = seen
  }

  play([name, arg]) {
    const before = this.goal
    const { live } = this.state
    switch (name) {
      case 'loop':
        this.loop(arg)
        break
      case 'command':
        this.obey(arg)
        break
      case 'write':
        this.write()
        break
      case 'settle':
        this.settle(arg)
        break
      case 'advance':
        this.advance(arg)
        break
      case 'job':
        this.jobs(...(live.jobs.length > 0 ? [] : ['job']))
        break
      case 'reminder':
        this.inbox.push({ kind: 'other' })
        break
      case 'plan':
        this.send('planChanged', { on: !live.plan })
        break
      case 'check':
        this.checkExit = 1 - this.checkExit
        break
      case 'fail':
        if (this.phase === 'streaming' && this.waiting !== 'provider')
          this.fail({ code: arg, message: 'x' })
        break
      case 'stop':
        this.held ||= this.phase !== 'idle' && before?.stop === null
        this.abort('stopped')
        break
      case 'crash':
        this.crash()
        for (const [child, state] of this.runs) if (state === 'running') this.runs.delete(child)
    }
    if (this.goal?.id !== before?.id) {
      this.runs.clear()
      this.overBudgetRequests = 0
      if (
        name === 'loop' &&
        (!before ||
          before.stop?.cause === 'complete' ||
          (before.stop?.by === 'person' && before.stop.cause === 'abandoned'))
      )
        this.limit = null
    }
    if (this.phase === 'idle') this.answering = false
    this.verify(name, before)
  }

  obey(line) {
    const before = this.goal
    const reply = this.command(line)
    if (!reply.ok) return
    if (/^\/(pause|cancel)/.test(line)) this.held ||= before?.stop === null
    if (/^\/(resume|goal (set|ship|clear|fail|abandon|complete))/.test(line)) this.held = false
    if (this.goal?.id !== before?.id) this.limit = null
    if (/--rounds/.test(line)) this.limit = Number(/--rounds (\d+)/.exec(line)[1])
    if (/--tokens/.test(line)) this.overBudgetRequests = 0
  }

  delegate() {
    const name = `child-${++this.children}`
    const { turn } = this.state.live
    if (this.goal?.stop === null && turn.goalId === this.goal.id) this.runs.set(name, 'running')
    this.startRun(name)
  }

  settle(notice) {
    const [child] = this.state.live.children
    if (!child) return
    if (this.runs.has(child.id)) this.runs.set(child.id, this.requests.length)
    this.endRun(child.id, { notice })
  }

  loop(calls) {
    if (this.phase === 'streaming')
      return void (this.waiting === 'provider' || this.reply({ calls, text: 'ok' }))
    if (this.phase === 'tools') {
      this.work()
      if (this.state.live.calls.some((call) => call.started && call.args.includes('delegate')))
        this.delegate()
      return
    }
    const { goal: before, waiting, phase } = this
    const arrivals = this.inbox.map(({ kind }) => kind)
    const paused = this.state.saved.pause !== null
    if (!this.request()) return
    this.answering ||= arrivals.includes('person')
    this.seen.requests++
    if (this.answering) return
    // Promise 2: nothing is spent while there is nothing to do.
    expect(paused, 'a request during a pause').toBe(false)
    if (phase === 'idle' && arrivals.length === 0 && !/budget is spent/.test(this.requests.at(-1)))
      expect(waiting, 'a request during a wait').toBeNull()
    if (before?.stop)
      expect(this.requests.at(-1), 'a round of a stopped goal').not.toContain('Goal round')
    if (before?.stop === null && before.usage.tokens >= (before.limits.tokens ?? Infinity))
      expect(++this.overBudgetRequests, 'wrap-ups').toBe(1)
  }

  verify(name, before) {
    const { goal: now, state } = this
    if (name !== 'loop' && now?.stop) this.overBudgetRequests = 0
    if (now?.stop) this.seen[now.stop.cause] = (this.seen[now.stop.cause] ?? 0) + 1

    // Promise 1: an idle goal either wants a turn, or waits for something that really is going on.
    if (now?.stop === null && this.phase === 'idle' && !this.due) {
      const { plan, jobs, children, sleep } = state.live
      const real = {
        plan,
        jobs: jobs.length > 0,
        subagents: children.length > 0,
        sleep: sleep?.until > now.usage.ms || jobs.length + children.length > 0,
      }
      expect(real[this.waiting], `stuck on ${this.waiting}`).toBe(true)
    }
    if (now?.stop?.cause === 'runtime-error') expect(now.stop.reason).toMatch(/^(AUTH|SERVER)/)

    // Promise 3: the agent completes only past ended, read subagents and a passing check.
    if (
      now?.stop?.cause === 'complete' &&
      now.stop.by === 'agent' &&
      before.stop?.cause !== 'complete'
    ) {
      for (const [child, endedAt] of this.runs)
        expect(
          endedAt !== 'running' && endedAt < this.requests.length,
          `completed past ${child}`,
        ).toBe(true)
      if (now.limits.check) expect(this.checkExit).toBe(0)
      this.seen.gated += this.runs.size
    }

    // Promise 4: a person's pause and limit hold, on disk too.
    if (this.held) {
      for (const record of [state.saved, this.disk])
        expect(record.goal.stop?.locked, 'the pause was undone').toBe(true)
      if (now.stop.by === 'person' && !this.answering)
        for (const [child, run] of this.runs)
          expect(run === 'running' && childMayRequest(state, child)).toBe(false)
    }
    if (this.limit !== null && now) {
      expect(this.disk.goal.limits.rounds).toBe(this.limit)
      if (now.id === before?.id && now.rounds > before.rounds)
        expect(now.rounds).toBeLessThanOrEqual(this.limit)
    }
    expect(new Set(this.ran).size, 'a finished call ran twice').toBe(this.ran.length)
  }
}

test('the four promises hold through random sessions', { timeout: 120_000 }, async () => {
  const seen = { requests: 0, gated: 0 }
  await fc.assert(
    fc.property(sessions, (events) => {
      const session = new Session(seen)
      session.command('/goal ship it')
      for (const event of events) session.play(event)
      expect(readRecord(JSON.parse(JSON.stringify(session.state.saved)), 'aside').keepAs).toBeNull()
      expect(JSON.stringify(viewOf(session.state, session.world))).not.toMatch(/undefined|NaN/)
    }),
    {
      seed: Number(process.env.PROPERTY_SEED ?? 5),
      numRuns: Number(process.env.PROPERTY_RUNS ?? 1_000),
    },
  )

  // The sessions reach every way of stopping, or the checks above would prove little.
  expect(Object.keys(seen).filter((key) => seen[key] > 0)).toEqual(
    expect.arrayContaining([
      'gated',
      'paused',
      'stop-button',
      'cancelled',
      'reopened',
      'complete',
      'abandoned',
      'round-limit',
      'token-limit',
      'time-limit',
      'no-progress',
      'runtime-error',
      'user-reported',
    ]),
  )
})
