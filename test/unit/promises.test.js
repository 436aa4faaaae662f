// The promises, checked after every event of random sessions. People, the agent, subagents and the host all take part.
// The oracle keeps its own books from what each of them did and was told. It reads only the goal's id, status, options and usage.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readRecord } from '../../src/shared/model/migrations.ts'
import { viewOf } from '../../src/shared/page/view.ts'
import { orphanedReminders } from '../../src/shared/queries/work.ts'
import { COMPLETE, goal, HOUR, MINUTE, SECOND, Sim, tool } from './sim.js'

const QUEUED = '--rounds 4 --tokens 900 --time 10m --check make queued'
const COMMANDS = [
  '/goal ship it',
  '/goal set --rounds 3 small',
  '/goal set --tokens 600 cheap',
  '/goal set --time 10m --check make checked',
  '/goal edit reworded',

  '/goal next start',
  '/goal --rounds 6',
  '/goal --tokens 2k',
  '/goal --check make',
  '/pause',
  '/pause',
  '/pause safe stop',
  '/pause force',
  '/resume',
  '/resume',
  '/goal resume',
  '/goal resume skip',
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
  tool('workflow'),
  tool('remind'),
  COMPLETE,
  COMPLETE,
  goal('get'),
  goal('pause', { reason: 'key' }),
  goal('abandon', { reason: 'no' }),
  goal('resume'),
  goal('resume', { max_goal_rounds: 99, max_tokens: 99_999, max_minutes: 999 }),
  goal('set', { objective: 'mine', max_goal_rounds: 99, max_tokens: 99_999 }),
  goal('wait'),
  goal('wait', { seconds: 30 }),
]

const happening = (weight, name, ...args) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...args),
})
const sessions = fc.array(
  fc.oneof(
    happening(44, 'loop', fc.array(fc.constantFrom(...CALLS), { maxLength: 3 })),
    happening(7, 'command', fc.constantFrom(...COMMANDS)),
    happening(2, 'pause and resume', fc.constantFrom('/resume', '/goal resume')),
    happening(1, 'command', fc.constant(`/goal next ${QUEUED}`)),
    happening(3, 'write'),
    happening(
      8,
      'child',
      fc.nat(),
      fc.constantFrom('works', 'works', 'delegates', 'reports', 'ends', 'ends', 'ends unheard'),
    ),
    happening(2, 'workflow', fc.boolean()),
    happening(2, 'advance', fc.constantFrom(SECOND, MINUTE, HOUR)),
    happening(1, 'job'),
    happening(1, 'notice'),
    happening(2, 'reminder', fc.nat()),
    happening(1, 'plan'),
    happening(1, 'check'),
    happening(1, 'fail', fc.constantFrom('SERVER', 'SERVER', 'AUTH')),
    happening(1, 'stop'),
    happening(1, 'stop slowly', fc.constantFrom(...COMMANDS)),
    happening(1, 'crash'),
  ),
  { minLength: 1, maxLength: 250, size: 'max' },
)

/** The oracle's account of one goal. A goal that the agent sets over it goes on in the same account. */
const account = (id) => ({
  id,
  tokens: 0,
  limits: {},
  check: false,
  held: false,
  removed: false,
  ended: new Map(),
})

class Session extends Sim {
  /** The current goal's account, or the last one's. */
  account = null
  /** Running subagents and the running workflow, each with the account that it works for, or null. */
  children = new Map()
  workflow = null
  /** Every subagent that a goal has started. */
  goalsChildren = new Set()
  job = false
  /** The reminders that are still to come, each with the account that owns it, or null. */
  reminders = new Map([['of the person', null]])
  deletedReminders = new Set()

  /** The turn under way: its account, what it spent without one, what it started, and whether a person is behind it. */
  books = null
  /** A person's `/resume` has asked for the next turn. */
  resumed = false
  /** What the step under way found as it began. */
  began = null
  /** The person paused or cancelled between a completion and the next goal of the queue. */
  queuePaused = false
  wrapUps = 0
  serial = 0

  constructor(seen) {
    super()
    this.seen = seen
  }

  get running() {
    return this.goal?.status.kind === 'active'
  }

  play([name, ...args]) {
    const before = this.goal
    switch (name) {
      case 'loop':
        this.loop(...args)
        break
      case 'command':
        this.obey(...args)
        break
      case 'pause and resume':
        this.play(['command', '/pause'])
        return this.play(['command', ...args])
      case 'write':
        this.queuePaused = false
        this.write()
        break
      case 'child':
        this.childActs(...args)
        break
      case 'workflow':
        this.workflowActs(...args)
        break
      case 'advance':
        this.advance(...args)
        break
      case 'job':
        this.job = !this.job
        this.listJobs()
        break
      case 'notice':
        this.inbox.push({ kind: 'other' })
        break
      case 'reminder':
        this.remind(...args)
        break
      case 'plan':
        this.send('planChanged', { on: !this.state.live.dialog.plan })
        break
      case 'check':
        this.checkExit = 1 - this.checkExit
        break
      case 'fail':
        if (this.phase === 'streaming' && this.waiting !== 'provider')
          this.fail({ code: args[0], message: 'x' })
        break
      case 'stop':
        if (this.phase !== 'idle' && this.running) this.account.held = true
        this.abort('stopped')
        break
      case 'stop slowly':
        if (this.phase === 'idle') break
        if (this.running) this.account.held = true
        this.send('stopPressed')
        // The command comes before the turn has ended, and is the person's later word.
        this.play(['command', ...args])
        return this.play(['stopped turn ends'])
      case 'stopped turn ends':
        this.abort('cut')
        if (before?.status.kind === 'active')
          expect(this.running, 'Stop undid a later command').toBe(true)
        break
      case 'crash':
        // Counters are written within a second, and this crash comes after that.
        this.disk = this.state.saved
        this.crash()
        this.children.clear()
        this.workflow = null
        this.job = this.resumed = false
    }
    this.followQueue(name === 'command' && args[0])
    if (this.running) this.queuePaused = false
    if (this.phase === 'idle') this.books = null
    if (this.books && this.running) this.books.owner ??= this.account
    if (this.goal?.status.kind === 'abandoned' || this.goal?.status.kind === 'complete')
      this.cancelWorkOf(this.account)
    this.verify(name, before)
    this.verifyReminders()
  }

  remind(index) {
    const ids = [...this.reminders.keys()]
    this.inbox.push({ kind: 'reminder', ids: [ids[index % ids.length]] })
  }

  /** The host is asked to delete exactly those reminders whose goal has ended unfinished. */
  verifyReminders() {
    const ids = []
    for (const [id, owner] of this.reminders) {
      if (!owner) continue
      const outcome =
        this.goal?.id === owner.id
          ? this.goal.status.kind
          : this.state.saved.history.find((past) => past.id === owner.id).outcome
      if (outcome === 'complete') this.reminders.set(id, null)
      else if (owner.removed || outcome === 'abandoned') ids.push(id)
    }
    expect(orphanedReminders(this.state)).toEqual(ids)
    if (ids.length > 0) this.send('remindersGone', { ids })
    for (const id of ids) {
      this.reminders.delete(id)
      this.deletedReminders.add(id)
      this.seen.deleted++
    }
  }

  /** The queue goes on by itself only after a completion, and never past a person's pause. */
  followQueue(line) {
    if (this.goal?.objective !== 'queued' || this.account?.queued === this.goal.id) return
    if (!line || line === '/goal complete') {
      expect(this.state.saved.history.at(-1).outcome, 'the queue passed a stop').toBe('complete')
      expect(this.queuePaused, 'the queue passed a pause').toBe(false)
      this.seen.queued++
    }
    this.open(this.goal.id)
    Object.assign(this.account, {
      queued: this.goal.id,
      check: true,
      limits: { rounds: 4, tokens: 900, time: 10 * MINUTE },
    })
  }

  open(id) {
    if (this.account?.id === id) return
    if (this.account) this.account.removed = true
    this.account = account(id)
  }

  /** Work that was cancelled stays so, even if its goal is taken up again. */
  cancelWorkOf(owner) {
    for (const work of [...this.children.values(), this.workflow])
      if (work?.owner === owner) work.cancelled = true
  }

  obey(line) {
    const before = this.goal
    if (!this.command(line).ok) return
    if (/^\/(pause|cancel)/.test(line)) this.queuePaused = before?.status.kind === 'complete'
    else if (/resume/.test(line)) this.queuePaused = false
    if (this.goal) this.open(this.goal.id)
    else if (this.account) this.account.removed = true
    if (line.startsWith('/goal next')) return
    if (/^\/(pause|cancel)/.test(line) && before?.status.kind === 'active') {
      this.account.held = true
      // A chat turn is paused as part of the goal that runs.
      if (this.books && !this.books.round) this.books.owner = this.account
    }
    if (/resume/.test(line)) this.resumed = true
    // The person has ended it now, whatever the agent did before.
    if (this.books && /complete|abandon/.test(line)) this.books.endedGoal = undefined
    if ((/resume/.test(line) && this.running) || /^\/goal (fail|abandon|complete)/.test(line))
      if (this.account) this.account.held = false
    const [, budget, amount] = /--(rounds|tokens|time) (\w+)/.exec(line) ?? []
    if (budget)
      this.account.limits[budget] = { '2k': 2_000, '10m': 10 * MINUTE }[amount] ?? Number(amount)
    if (/--check/.test(line)) this.account.check = true
    if (budget === 'tokens') this.wrapUps = 0
  }

  listJobs() {
    this.jobs(...(this.job ? ['job'] : []), ...(this.workflow ? [this.workflow.id] : []))
  }

  start(lineage, parent = null, options) {
    const name = `child-${++this.serial}`
    this.children.set(name, { ...lineage, parent })
    if (lineage.owner) this.goalsChildren.add(name)
    this.startRun(name, parent, options)
  }

  charge({ owner, turn }, tokens) {
    if (owner) owner.tokens += tokens
    else if (turn) turn.spent += tokens
  }

  childActs(index, act) {
    const [name, child] = [...this.children][index % this.children.size] ?? []
    if (!child) return
    const verdict = this.verdict(name)
    if (verdict === 'hold') return void this.seen.held++
    if (verdict === 'go') {
      // No subagent of a stopped or removed goal makes a request.
      if (child.owner)
        expect({
          removed: child.owner.removed,
          running: this.running,
          cancelled: child.cancelled === true,
        }).toEqual({ removed: false, running: true, cancelled: false })
      this.spend(50, name)
      this.charge(child, 50)
      this.send('childReplied', { child: name, hasCalls: !act.startsWith('ends') })
      if (act === 'delegates') this.start(child, name)
      if (act === 'reports' && child.parent === null) this.report(name, 'so far so good')
      if (!act.startsWith('ends')) return
      child.owner?.ended.set(name, this.requests.length)
    } else this.seen.cancelled++
    this.children.delete(name)
    this.endRun(name, { notice: act !== 'ends unheard' && child.parent === null })
  }

  /** A background workflow starts its next agent, whatever turn is open, or ends. */
  workflowActs(ends) {
    const { workflow } = this
    if (!workflow) return
    if (!ends)
      return this.start(workflow, null, { callId: `start-${workflow.id}`, role: 'workflow-agent' })
    this.workflow = null
    this.listJobs()
  }

  /** The agent has taken a goal up in this turn, so the turn and what it started are the goal's. */
  adoptTurn(withTokens) {
    const { books } = this
    if (withTokens) this.account.tokens += books.spent
    Object.assign(books, { owner: this.account, spent: 0 })
    for (const work of [...this.children.values(), this.workflow])
      if (work?.turn === books && !work.owner) work.owner = this.account
  }

  runTool() {
    const before = this.goal
    const [{ name, args, stage }] = this.state.live.calls
    const answer = this.work()
    const { books } = this
    const lineage = { owner: books.owner, turn: books }
    if (!answer && stage === 'planned' && args.includes('delegate')) this.start(lineage)
    if (!answer && stage === 'planned' && args.includes('workflow') && !this.workflow) {
      this.workflow = { ...lineage, id: `workflow-${++this.serial}` }
      this.listJobs()
    }
    if (!answer && stage === 'planned' && args.includes('remind')) {
      const id = `reminder-${++this.serial}`
      this.reminders.set(id, books.written ? null : books.owner)
      this.send('reminderSet', { id, label: id })
    }
    if (name !== 'goal') return
    const { action } = JSON.parse(args)
    const reachedGate = answer.kind === 'accepted' || answer.text.startsWith('Not complete')
    if (action === 'set' && answer.kind === 'accepted') {
      const unfinished = before && !['complete', 'abandoned'].includes(before.status.kind)
      const carries = unfinished || books.endedGoal === before?.id || /carry over/.test(answer.text)
      if (before && carries) Object.assign(this.account, { id: this.goal.id })
      else this.open(this.goal.id)
      this.adoptTurn(before && carries)
    } else if (
      before &&
      before.status.kind !== 'active' &&
      reachedGate &&
      ['resume', 'complete'].includes(action)
    )
      this.adoptTurn(true)
    if (answer.kind === 'accepted' && ['complete', 'abandon'].includes(action))
      Object.assign(books, { endedGoal: before.id, owner: this.account })
  }

  loop(calls) {
    if (this.phase === 'tools') return this.runTool()
    if (this.phase === 'streaming') {
      if (this.waiting === 'provider') return
      this.charge({ owner: this.books.owner, turn: this.books }, 100)
      return void this.reply({ calls, text: 'ok' })
    }
    if (this.phase === 'composing') this.finishStep()
    else this.beginStep()
  }

  beginStep() {
    const { waiting, phase } = this
    const arrivals = this.inbox.map(({ kind }) => kind)
    const onlyGoalsResults =
      arrivals.length > 0 &&
      this.inbox.every(
        ({ from, ids }) => this.goalsChildren.has(from) || this.deletedReminders.has(ids?.[0]),
      )
    const requestsBefore = this.state.live.turn?.requests
    if (!this.arrive()) return
    this.began = {
      waiting,
      status: this.goal?.status.kind,
      woke: phase === 'idle',
      arrivals,
      onlyGoalsResults,
    }
    // A message that reaches a turn with no work left begins a turn of the person's own.
    if (requestsBefore > 0 && this.state.live.turn.requests === 0)
      Object.assign(this.books, { owner: null, spent: 0, endedGoal: undefined, round: false })
    this.books ??= { owner: null, spent: 0, round: this.running && !arrivals.includes('person') }
    this.books.person ||= arrivals.includes('person')
    this.books.written ||= arrivals.includes('person')
    if (this.running) this.books.owner = this.account
  }

  finishStep() {
    const { goal: before, running } = this
    const { waiting, status, woke, arrivals, onlyGoalsResults } = this.began
    if (!this.compose()) return
    const notes = this.requests.at(-1)
    if (this.running || notes.includes('[goal closing]')) this.books.owner = this.account
    this.books.person ||= this.resumed
    this.resumed = false
    this.seen.requests++
    if (this.books.person) return
    // Nothing is spent while there is nothing to do.
    expect(this.account?.held && !this.account.removed, 'a request during a pause').not.toBe(true)
    if (woke && arrivals.length === 0 && !/budget is spent/.test(notes))
      expect(waiting, 'a request during a wait').toBeNull()
    if (before && !running) expect(notes, 'a round of a stopped goal').not.toContain('Goal round')
    if (running && before.usage.tokens >= (this.account.limits.tokens ?? Infinity))
      expect(++this.wrapUps, 'wrap-ups').toBe(1)
    if (woke && ['paused', 'blocked'].includes(status))
      expect([...new Set(arrivals)], 'a reminder woke a stopped goal').not.toEqual(['reminder'])
    if (woke && !running) expect(onlyGoalsResults, 'a result woke a stopped goal').toBe(false)
  }

  verifyGate(before) {
    const { goal: now, account: books } = this
    if (
      now.status.kind !== 'complete' ||
      now.status.by !== 'agent' ||
      before.status.kind === 'complete'
    )
      return
    for (const [name, endedAt] of books.ended)
      expect(endedAt < this.requests.length, `completed past ${name}, unread`).toBe(true)
    if (books.check) expect(this.checkExit).toBe(0)
    this.seen.gated += books.ended.size
  }

  verify(name, before) {
    const { goal: now, account: books, state } = this
    expect(new Set(this.ran).size, 'a finished call ran twice').toBe(this.ran.length)
    if (!books) return
    // No token of a goal's work goes uncharged.
    expect([now, ...state.saved.history].find((each) => each?.id === books.id).usage.tokens).toBe(
      books.tokens,
    )
    if (!now) return
    if (!this.running) this.seen[this.cause] = (this.seen[this.cause] ?? 0) + 1
    if (!this.running && name !== 'loop') this.wrapUps = 0
    if (now.id !== before?.id) this.wrapUps = 0

    // An idle goal either wants a turn, or waits for something that really is going on.
    if (this.running && this.phase === 'idle' && !this.due) {
      const subagents = this.children.size > 0 || this.workflow !== null
      const real = {
        plan: state.live.dialog.plan,
        jobs: this.job || subagents,
        subagents,
        sleep: state.live.pace.sleep?.until > now.usage.ms,
      }
      expect(real[this.waiting], `stuck on ${this.waiting}`).toBe(true)
    }
    if (this.cause === 'runtime-error') expect(now.status.reason).toMatch(/^(AUTH|SERVER)/)
    if (before) this.verifyGate(before)

    // No event from the agent lifts a pause or a limit, on disk either.
    for (const { goal: kept } of [state.saved, this.disk]) {
      if (books.held)
        expect(kept.status, 'the pause was undone').toMatchObject({ kind: 'paused', by: 'person' })
      for (const [budget, amount] of Object.entries(books.limits))
        expect(kept.options.limits[budget].person).toBe(amount)
      expect(kept.options.check !== null).toBe(books.check)
    }
    if (now.id === before?.id && now.rounds > before.rounds)
      expect(now.rounds).toBeLessThanOrEqual(books.limits.rounds ?? Infinity)
  }

  callGoal(args, callId) {
    const working = [...this.children.values(), this.workflow].filter(
      (work) => work && !work.cancelled && work.owner === this.account,
    )
    const answer = super.callGoal(args, callId)
    if (args.action === 'complete' && answer.kind === 'accepted')
      expect(working, 'completed past a running subagent').toEqual([])
    return answer
  }
}

test('the promises hold through random sessions', { timeout: 300_000 }, async () => {
  const seen = { requests: 0, gated: 0, held: 0, cancelled: 0, queued: 0, deleted: 0 }
  await fc.assert(
    fc.property(sessions, (events) => {
      const session = new Session(seen)
      session.obey('/goal ship it')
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
      'queued',
      'deleted',
      'held',
      'cancelled',
      'paused',
      'stop-button',
      'restarted',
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
