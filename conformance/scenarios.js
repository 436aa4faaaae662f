// What `/goal` must do on every entry. run.js gives the steps their meaning.

/** Types `/goal <input>`, which must succeed. `says` is looked for in the reply; the other keys are the state that follows. */
const type = (input, expected = {}) => ({ act: 'type', input, ...expected })
/** Types `/goal <input>`, which must fail with a reply that matches `says`, and change nothing. */
const refused = (input, says) => ({ act: 'refused', input, says })
/** One round passes, and the assistant ends it with this text. */
const round = (text, expected = {}) => ({ act: 'round', text, ...expected })
/** The agent calls `goal` with action `complete`. */
const agentCompletes = (expected) => ({ act: 'agentCompletes', ...expected })
/** The reply under way ends, after which the next goal of the queue has started. */
const nextStarts = (expected) => ({ act: 'nextStarts', ...expected })
/** The goal is left alone until it stops. */
const leave = (expected) => ({ act: 'leave', ...expected })
/** The host shuts down and starts again. */
const restart = (expected) => ({ act: 'restart', ...expected })

const EXACT = 'Fix <b>"all"</b> of {{it}} 🎯\n  1. 修复 --rounds 5\n\n  2. keep $HOME & `this`'
const LONG = '目'.repeat(20_000)

/**
 * DSH counts a round as it starts and Fabric as it ends, so `rounds` is expected only where none is under way.
 * `needs` names the option that takes more than commands, storage and messages: Fabric must refuse the step that uses it.
 */
export const scenarios = [
  {
    title: 'with no goal, says how to start one',
    steps: [
      type('', { state: 'none', says: /\/goal <objective>/ }),
      type('history', { says: /no goal/ }),
      type('help', { says: /--rounds 40/, state: 'none' }),
    ],
  },
  {
    title: 'starts a goal, and shows it by each name for status',
    steps: [
      type('ship the release', {
        says: /started: ship the release/,
        state: 'running',
        objective: 'ship the release',
        roundLimit: null,
      }),
      ...['', 'get', 'status'].map((input) => type(input, { says: /Objective: ship the release/ })),
    ],
  },
  {
    title: 'keeps an objective exactly',
    steps: [
      type(EXACT, { objective: EXACT, roundLimit: null }),
      type(`set ${LONG}`, { objective: LONG }),
    ],
  },
  {
    title: 'pauses and resumes',
    steps: [
      type('ship it'),
      type('pause', { state: 'paused', why: /You paused it/ }),
      type('resume', { state: 'running' }),
      type('off', { state: 'paused' }),
      type('pause', { says: /Already paused/, state: 'paused' }),
      type('on', { state: 'running', objective: 'ship it' }),
    ],
  },
  {
    title: "completes on a person's word, and then takes a new goal",
    steps: [
      type('ship it'),
      type('complete', { state: 'complete', why: /You completed it/ }),
      refused('resume', /Nothing is paused/),
      type('write the notes', { state: 'running', objective: 'write the notes' }),
    ],
  },
  {
    title: 'fails and abandons with a reason, and takes the goal up again',
    steps: [
      type('ship it'),
      type('fail the tests are red', {
        state: 'blocked',
        why: /marked it as failed/,
        reason: 'the tests are red',
      }),
      type('resume', { state: 'running', reason: undefined }),
      type('abandon not needed', { state: 'abandoned', reason: 'not needed' }),
      type('resume', { state: 'running', objective: 'ship it' }),
    ],
  },
  {
    title: 'replaces an unfinished goal only on set',
    steps: [
      type('ship it'),
      refused('write the notes', /\/goal set write the notes/),
      type('set write the notes', { says: /replaces.*ship it/, objective: 'write the notes' }),
      type('create tidy up', { objective: 'tidy up', state: 'running' }),
    ],
  },
  {
    title: 'counts rounds, shows the latest reply and stops at the limit',
    steps: [
      type('--rounds 3 ship it', { roundLimit: 3 }),
      round('Built it.', { state: 'running', reply: 'Built it.' }),
      round('Tested it.', { state: 'running', reply: 'Tested it.' }),
      round('Tagged it.', { state: 'blocked', why: /round limit/, rounds: 3, reply: 'Tagged it.' }),
    ],
  },
  {
    title: 'goes past a round limit only once it is raised and the goal resumed',
    steps: [
      type('--rounds 1 ship it'),
      round('Built it.', { state: 'blocked', rounds: 1 }),
      refused('resume', /\/goal --rounds 2/),
      type('--rounds 2', { state: 'blocked', roundLimit: 2 }),
      type('resume', { state: 'running' }),
      round('Tested it.', { state: 'blocked', rounds: 2 }),
      type('--rounds none', { roundLimit: null, rounds: 2 }),
      type('resume', { state: 'running' }),
    ],
  },
  {
    title: 'loses no round to a pause',
    steps: [
      type('--rounds 3 ship it'),
      round('Built it.'),
      type('pause'),
      type('resume'),
      round('Tested it.', { state: 'running' }),
      round('Tagged it.', { state: 'blocked', rounds: 3 }),
    ],
  },
  {
    title: 'stops when a limit is lowered below the rounds used',
    steps: [
      type('--rounds 9 ship it'),
      round('Built it.'),
      round('Tested it.'),
      type('--rounds 1', { state: 'blocked', why: /round limit/ }),
    ],
  },
  {
    title: 'rewords a goal, keeping its progress',
    steps: [
      type('--rounds 1 ship it'),
      round('Built it.'),
      type('edit ship it today', {
        says: /It was: ship it/,
        objective: 'ship it today',
        state: 'blocked',
        rounds: 1,
        roundLimit: 1,
      }),
      type('complete'),
      type('edit write the notes', {
        state: 'running',
        objective: 'write the notes',
        roundLimit: null,
      }),
    ],
  },
  {
    title: 'stops when its time is up',
    steps: [
      type('--time 1s ship it', { timeLimit: '1s' }),
      leave({ state: 'blocked', why: /used up its time/ }),
      refused('resume', /\/goal --time/),
      type('--time 1h30m', { timeLimit: '1h30m', state: 'blocked' }),
      type('resume', { state: 'running' }),
    ],
  },
  {
    title: "keeps each goal's outcome and stops in history",
    steps: [
      type('--rounds 1 first'),
      round('Did it.'),
      type('complete'),
      type('second'),
      type('abandon too costly'),
      type('third'),
      type('set fourth'),
      type('clear', { state: 'none' }),
      type('history', {
        says: /Complete: first\n +Rounds: 1 \/ 1.*round limit.*Abandoned: second.*You gave it up\. too costly.*Replaced: third.*Cleared: fourth/s,
      }),
    ],
  },
  {
    title: 'after a restart, keeps a running goal paused until it is resumed',
    steps: [
      type('--rounds 1 --time 2h ship it'),
      round('Built it.'),
      type('--rounds 5'),
      type('resume', { state: 'running' }),
      restart({
        state: 'paused',
        why: /restarted|reopened/,
        objective: 'ship it',
        roundLimit: 5,
        timeLimit: '2h',
      }),
      type('resume', { state: 'running' }),
      round('Tested it.', { state: 'running', reply: 'Tested it.' }),
    ],
  },
  {
    title: 'after a restart, keeps a block, its count and the history',
    steps: [
      type('--rounds 1 first'),
      round('Did it.'),
      type('set --rounds 2 second'),
      round('Built it.'),
      round('Tested it.'),
      restart({ state: 'blocked', why: /round limit/, rounds: 2, reply: 'Tested it.' }),
      type('history', { says: /Replaced: first.*Blocked \(current\): second/s }),
    ],
  },
  {
    title: "after a restart, keeps a person's pause",
    steps: [type('ship it'), type('pause'), restart({ state: 'paused', why: /You paused it/ })],
  },
  {
    title: 'takes Chinese verbs',
    steps: [
      type('发布新版本', { objective: '发布新版本' }),
      type('暂停', { state: 'paused' }),
      type('继续', { state: 'running' }),
      type('状态', { says: /发布新版本/ }),
      type('放弃：不需要了', { state: 'abandoned', reason: '不需要了' }),
      type('恢复', { state: 'running' }),
      type('完成', { state: 'complete' }),
      type('清除', { state: 'none' }),
      type('历史', { says: /Complete: 发布新版本/ }),
    ],
  },
  {
    title: 'forgives case, full-width characters and curly quotes',
    steps: [
      type('\u3000－－rounds\u3000４０\u3000--time “90m”\u3000ship it', {
        objective: 'ship it',
        roundLimit: 40,
        timeLimit: '1h30m',
      }),
      type('PAUSE', { state: 'paused' }),
      type('“Resume”\u3000', { state: 'running' }),
    ],
  },
  {
    title: 'reads an objective that begins like a verb as an objective',
    steps: [
      ...[
        'complete the migration',
        'set up the database',
        'create a release',
        'clear the cache',
      ].flatMap((objective) => [type(objective, { objective, state: 'running' }), type('clear')]),
    ],
  },
  {
    title: 'lets no slip replace a goal, and offers the nearest verb',
    steps: [
      type('ship it'),
      ...['puase', 'stop', '先暂停一下'].map((slip) =>
        refused(slip, /Did you mean \/goal pause\?/),
      ),
    ],
  },
  {
    title: 'names a bad option and changes nothing',
    steps: [
      type('--rounds 5 ship it'),
      refused('--round 3', /Unknown option --round\. Did you mean --rounds/),
      refused('set --rounds 0 other', /--rounds needs .*got "0"/),
      refused('--rounds 7 --time soon', /--time needs .*got "soon"/),
      refused('--time 1h --time 2h', /--time is given twice/),
      refused('--time "1h', /never closed/),
    ],
  },
  {
    title: 'refuses what lacks a goal, an objective or a reason',
    steps: [
      refused('pause', /nothing to pause/),
      refused('complete', /no goal/),
      refused('--rounds 3', /no unfinished goal/),
      refused('edit the readme', /\/goal set edit the readme/),
      refused('set', /Give the objective/),
      type('ship it'),
      refused('fail', /Give the reason/),
      refused(`set ${'x'.repeat(100_001)}`, /objective is over [\d,]+ characters/),
    ],
  },
  {
    title: 'starts each queued goal when the one before completes, with its options',
    steps: [
      type('--rounds 5 --time 2h ship it'),
      type('next write the notes', { says: /number 1: write the notes/, objective: 'ship it' }),
      type('排队 --rounds 1 tidy up'),
      round('Built it.'),
      type('complete', { says: /Next in the queue.*write the notes/ }),
      nextStarts({ state: 'running', objective: 'write the notes', roundLimit: 5 }),
      type('complete'),
      nextStarts({ objective: 'tidy up', roundLimit: 1, timeLimit: '2h' }),
      type('complete', { state: 'complete', objective: 'tidy up' }),
    ],
  },
  {
    title: 'keeps the queue behind a stop, a clear and a restart',
    steps: [
      type('--rounds 1 ship it'),
      type('next write the notes'),
      round('Built it.', { state: 'blocked', objective: 'ship it' }),
      refused('next start', /unfinished: ship it/),
      type('clear', { says: /\/goal next start/, state: 'none' }),
      restart({ state: 'none' }),
      type('next start', { state: 'running', objective: 'write the notes' }),
    ],
  },
  {
    title: 'lists and shortens the queue, and names a bad position',
    steps: [
      type('next year needs a plan', { objective: 'next year needs a plan' }),
      type('next write the notes'),
      type('next tidy up'),
      refused('next drop 3', /no number 3/),
      type('next drop 1', { says: /write the notes/ }),
      type('next', { says: /1\. tidy up/ }),
      type('next drop all'),
      type('complete', { state: 'complete' }),
    ],
  },
  {
    title: 'stops at a token budget',
    needs: '--tokens',
    steps: [type('--tokens 200 ship it'), leave({ state: 'blocked', why: /token budget/ })],
  },
  {
    title: "refuses the agent's completion until the check passes",
    needs: '--check',
    steps: [
      type('ship it'),
      type('--check "exit 1"'),
      round('Built it.'),
      agentCompletes({ state: 'running', check: 'exit 1 (last run exited 1)' }),
      type('--check "exit 0"'),
      round('Fixed it.'),
      agentCompletes({ state: 'complete', why: /The agent completed it/ }),
    ],
  },
]
