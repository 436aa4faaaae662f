// A random person and a random model work on several sessions while the host is killed, reloaded and denied its state folder.
import { mkdirSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { call, calls, fastRetries, goal, httpError, say, useHost } from '../rig/index.js'
import { seeded } from '../rig/random.js'
import { recordFolder } from '../rig/records.js'
import { marks, occurrences, OUR_TRACE } from '../rig/tasks.js'
import { probes } from '../host/probes/index.js'

const KILLS = Number(process.env.SOAK_KILLS ?? 4)
const SEED = Number(process.env.SOAK_SEED ?? 1)
const SESSIONS = 4
/** Sessions are swapped for new ones after this many kills, which keeps their logs short. */
const KILLS_PER_SESSION = 10
const PAUSED = /^Paused\. You |^The task is paused/m

const dsh = useHost({
  patch: [probes('effects')],
  provider: fastRetries(1),
  config: { everyNSteps: 3 },
})

/** The state folder is a link, so that one rename puts a plain file in its place. */
function stateFolder() {
  const link = recordFolder(dsh)
  const [next, records, obstacle] = ['next-link', 'records', 'obstacle'].map((name) =>
    join(dsh.home, name),
  )
  const pointAt = (target) => {
    symlinkSync(target, next)
    renameSync(next, link)
  }
  mkdirSync(records)
  writeFileSync(obstacle, '')
  pointAt(records)
  return {
    block: () => pointAt(obstacle),
    mend: () => pointAt(records),
    files: () => readdirSync(records),
  }
}

/** A model that never repeats a call, so a name that starts twice was run twice by the plugin. */
function playModel(chat, random) {
  let count = 0
  const effect = () =>
    call('effect', { name: `c${++count}`, ms: random.below(60), parallel: random.below(2) === 0 })
  const work = () => calls(effect(), effect(), effect())
  const slowly = (replies) => () => delay(random.below(40)).then(random.pick(replies))
  const delegate = (background) => () =>
    chat
      .child('helper')
      .always(slowly([effect, () => say('Helped.')]))
      .start({ background })
  chat.always(
    slowly([
      work,
      work,
      work,
      work,
      work,
      work,
      work,
      work,
      delegate(true),
      delegate(false),
      () => say('Continuing.'),
      () => say('Next: more.'),
      () =>
        call('bash', { command: 'sleep 0.1', description: 'Run a job', run_in_background: true }),
      () => goal('wait', { seconds: 1 }),
      () => goal('resume', { max_goal_rounds: 5_000 }),
      () => goal('complete', { reason: 'Done.' }),
      () => goal('pause', { reason: 'I need you.' }),
      () => httpError(503),
    ]),
  )
}

/** One session, and what the plugin has told its person. */
class Session {
  /** The acknowledged limits, as `/goal` must show them. */
  limits = null
  /** For an acknowledged pause: how many requests the agent may have made, counting one that was on its way. */
  pause = null
  /** The calls that the person chose to run again, once for each choice. */
  reruns = ''
  story = []

  static async open(seed, withGoal) {
    const session = Object.assign(new Session(), {
      chat: await dsh.chat(),
      random: seeded(seed),
      withGoal,
    })
    playModel(session.chat, seeded(`${seed} model`))
    await (withGoal ? session.setLimits('set', 'keep busy') : session.write())
    await session.chat.request(1)
    return session
  }

  async type(line) {
    const { kind, text } = await this.chat.command(line)
    this.story.push(`${line} -> ${text}`)
    return { ok: kind === 'success', text }
  }

  async setLimits(verb = '', objective = '') {
    const [rounds, tokens] = [
      1 + this.random.below(999),
      this.random.pick([900, 50_000, 900_000]) + this.random.below(99),
    ]
    if (
      !(
        await this.type(
          `/goal ${verb} --rounds ${rounds} --tokens ${tokens} --check true ${objective}`,
        )
      ).ok
    )
      return
    this.limits = new RegExp(
      `Rounds: \\d+ / ${rounds} · Tokens: [^/]+/ ${tokens.toLocaleString('en-US')} [^]*Check: true`,
    )
    if (verb === 'set') this.pause = null
  }

  /** The goal may complete just before this, and `edit` then starts a new one. */
  async edit() {
    if ((await this.type('/goal edit keep very busy')).text.startsWith('Goal started'))
      this.limits = this.pause = null
  }

  async hold(line) {
    if ((await this.type(line)).ok && PAUSED.test((await this.type('/goal')).text))
      this.pause ??= { requests: this.chat.requests.length + 1 }
  }

  async resume() {
    let reply = await this.type('/resume')
    if (reply.text.includes('/resume rerun')) {
      const [log, named] = [JSON.stringify(await this.chat.events()), reply.text]
      // A call may end in the moment between the refusal and the reading of the log.
      const stillNamed = (await this.type('/goal')).text.match(/(?<="name":")c\d+/g) ?? []
      expect(
        stillNamed.filter((name) => log.includes(`<${name} done>`)),
        this.explain('finished calls offered for a rerun'),
      ).toEqual([])
      const choice = this.random.pick(['rerun', 'skip'])
      reply = await this.type(`/resume ${choice}`)
      if (reply.ok && choice === 'rerun') this.reruns += named
    }
    if (reply.ok) this.pause = null
  }

  async write() {
    this.story.push('(a message)')
    this.pause &&= this.withGoal ? { requests: Infinity } : null
    await this.chat[this.random.pick(['send', 'steer'])]('go on')
  }

  async act() {
    await delay(this.random.below(120))
    const pause = () => this.hold(this.random.pick(['/pause', '/pause safe stop', '/pause force']))
    const resume = () => this.resume()
    const onGoal = [
      () => this.setLimits(),
      () => this.setLimits('set', 'keep busier'),
      () => this.edit(),
    ]
    const finished = this.withGoal && (await this.type('/goal')).text.startsWith('Complete')
    await (
      finished
        ? onGoal[1]
        : this.random.pick([
            pause,
            pause,
            resume,
            resume,
            resume,
            () => this.write(),
            ...(this.withGoal ? onGoal : []),
          ])
    )()
  }

  explain(what) {
    return `${what} in ${this.chat.id} after:\n${this.story.slice(-12).join('\n')}\n`
  }

  async check() {
    const { ok, text } = await this.type('/goal')
    expect([ok, text], this.explain('status')).toEqual([
      true,
      expect.not.stringMatching(/stored record|dsh-goalkeeper failed|turned the round away/),
    ])
    expect((await this.chat.hostGoal()) !== null, this.explain("the host's goal")).toBe(
      this.withGoal,
    )
    if (this.limits) expect(text, this.explain('limits')).toMatch(this.limits)
    if (this.pause) {
      expect(text, this.explain('pause')).toMatch(PAUSED)
      expect(
        this.chat.requests.length,
        this.explain('requests during a pause'),
      ).toBeLessThanOrEqual(this.pause.requests)
    }
    const started = marks(this.chat)
      .filter((line) => line.endsWith('-start'))
      .map((line) => line.split('-')[0])
    const repeated = [...Map.groupBy(started, (name) => name)].filter(
      ([name, runs]) => runs.length > 1 + occurrences(this.reruns, `"${name}"`),
    )
    expect(repeated, this.explain('calls that ran twice unasked')).toEqual([])
  }
}

test(
  `${KILLS} kills lose no session, pause or limit, and repeat no finished call (SOAK_SEED=${SEED})`,
  async () => {
    const random = seeded(SEED)
    const folder = stateFolder()
    const all = []
    const current = () => all.slice(-SESSIONS)
    const everyone = (job) => Promise.all(current().map(job))
    const act = () => everyone((session) => session.act())

    for (let kill = 0; kill < KILLS; kill++) {
      if (kill % KILLS_PER_SESSION === 0) {
        for (let index = 0; index < SESSIONS; index++)
          all.push(await Session.open(`${SEED} ${all.length}`, index > 0))
      }
      await everyone((session) => session.resume())
      await act()
      await act()
      if (kill % 4 === 1) {
        await dsh.reloadPlugin()
        await everyone((session) => session.check())
      }
      if (kill % 2 === 0) folder.block()
      await act()
      if (random.below(2) === 0) folder.mend()
      await act()
      await everyone((session) => session.story.push('(kill -9)'))
      await dsh.restart({ signal: 'SIGKILL', between: folder.mend })
      await everyone((session) => session.check())
    }

    for (const session of all) await session.check()
    expect(folder.files().filter((name) => name.includes('unreadable'))).toEqual([])
    expect(all.flatMap((session) => marks(session.chat)).length).toBeGreaterThan(KILLS * SESSIONS)
    expect(dsh.log()).not.toMatch(OUR_TRACE)
  },
  60_000 + KILLS * 30_000,
)
