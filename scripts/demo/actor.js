// A stand-in for the model that walks any goal through running, waiting, paused and complete. It goes by the session's log,
// so a pause, a fork or a second goal does not make it lose its place.
import { setTimeout as sleep } from 'node:timers/promises'
import { bash, call, calls, goal, say } from '../../test/rig/index.js'

const THINK_MS = 2_000
const REVIEW_MS = 10_000
const REVIEW = 'Review notes.md for the demo.'

const todos = (done) =>
  call('todo_write', {
    todos: ['Write the notes', 'Have them reviewed', 'Get the go-ahead'].map((content, index) => ({
      content,
      status: index < done ? 'completed' : index === done ? 'in_progress' : 'pending',
    })),
  })

const ASKING = calls(
  'The review is fine. The last step is your decision.',
  todos(2),
  goal('pause', {
    reason: 'May I publish the notes? Press Resume, type /goal resume, or just answer here.',
  }),
)

const COMPLETION = goal('complete', {
  reason: 'The notes are written, reviewed and published as published.md.',
})

const PUBLISHING = calls(
  'Publishing.',
  bash('cp notes.md published.md', { description: 'Publish the notes' }),
  todos(3),
)

/** Each step has its own words, by which the log shows that it is done. A goal with a check is completed too early, to show it fail. */
const steps = (chat, hasCheck) => [
  calls('I am a scripted model, so I act out the same plan for every goal.', todos(0)),
  calls(
    'First I write the notes.',
    bash('echo "- a note" >> notes.md && cat notes.md', { description: 'Write the notes' }),
  ),
  say('The notes are written. This round ends here, and the next starts by itself.'),
  calls(
    'Now a subagent reviews them.',
    todos(1),
    chat.model.home.adapter.startSubagent('subagent', {
      description: 'Review the notes',
      prompt: REVIEW,
    }),
  ),
  say(
    'The review takes about ten seconds. Until it ends the goal waits, and makes no model request.',
  ),
  ASKING,
  ...(hasCheck ? [calls('Thank you. I think that is all.', todos(3), COMPLETION)] : []),
  PUBLISHING,
]

const CLOSINGS = {
  complete:
    'The release notes are done.\n\n- I wrote `notes.md`, and a subagent reviewed it.\n- It is published as `published.md`.',
  paused: 'I have stopped, because I need your decision. The goal bar says what it is.',
}

const ANSWERS = {
  none: 'I am a scripted model and cannot follow what you write. Type `/goal write the release notes` to watch me work on a goal.',
  active: 'Noted, though a scripted model cannot change its plan. The goal goes on.',
  paused: 'The goal stays paused while we talk. Press Resume, or type `/goal resume`.',
  blocked: 'The goal has stopped. `/goal` says why, and how to go on.',
  complete:
    'The goal is complete. `/goal history` shows what it cost, and `/goal <objective>` starts another.',
}

const textOf = (message) => message.content.map((block) => block.text ?? '').join('')

const APPROVAL = call('structured_output', {
  verdict: 'pass',
  requirements: [
    {
      requirement: 'The objective',
      evidence: 'A scripted reviewer approves everything.',
      met: true,
    },
  ],
})

async function replyTo(chat, request) {
  if (!request.tools.includes('goal') && request.text.includes('[goal review]')) return APPROVAL
  if (!request.tools.includes('goal') && request.text.includes(REVIEW))
    return sleep(REVIEW_MS, say('The notes read well.'))
  const [events, current] = await Promise.all([chat.events(), chat.hostGoal(), sleep(THINK_MS)])
  if (current && !request.tools.includes('goal'))
    return say('My script needs the goal tool. Open a session with the standard preset.')
  const isReply = ({ type }) => type === 'assistant/message'
  const since = (test) => events.slice(events.findLastIndex(test) + 1)
  const said = since(({ type, data }) => type === 'goal/change' && data.operation === 'create')
    .filter(isReply)
    .map(({ data }) => textOf(data.message))
  const personWrote = since(isReply).some(
    ({ type, data }) => type === 'user/message' && data.source.kind === 'user',
  )
  const phase = current?.phase ?? 'none'

  if (personWrote && phase === 'paused' && said.at(-2) === ASKING.text)
    return calls('I take that as a yes.', goal('resume'))
  if (personWrote || phase !== 'active') return say(ANSWERS[phase])
  if (said.includes(PUBLISHING.text) && request.added.includes('Not complete.'))
    return goal('pause', {
      reason: `My completion was refused, and a script cannot mend that.\n\n${request.lastResult}`,
    })
  const hasCheck = events
    .findLast(
      ({ type, data }) =>
        type === 'command/run' && data.name === 'goal' && data.args?.trim().includes(' '),
    )
    ?.data.args.includes('--check')
  return steps(chat, hasCheck).find(({ text }) => !said.includes(text)) ?? COMPLETION
}

/** Answers every session that the host opens from now on. */
export function act(dsh) {
  const chat = dsh.expectChat()
  chat.closing(async () =>
    sleep(THINK_MS, say(CLOSINGS[(await chat.hostGoal())?.phase] ?? CLOSINGS.paused)),
  )
  chat.always(async (request) => {
    if (chat.requests.length === 1) act(dsh)
    return (await replyTo(chat, request)).usage({
      input: 900,
      output: 120,
      cacheRead: Math.round(request.bytes / 4),
    })
  })
}
