// DSH 0.2 has not been run: its side of each seam is a stand-in written from its source.
import { Context } from '@deepseek-ai/cordis'
import { describe, expect, test, vi } from 'vitest'
import { runCheck } from '../../src/dsh/verifiers/check.ts'
import { defineCommand } from '../../src/dsh/commands/slash.ts'
import {
  canAppendMessage,
  executeCall,
  isAgentClosed,
  isFork,
  listJobs,
  producerOf,
  runShell,
  toolResultOf,
  watchJobs,
  workspaceOf,
} from '../../src/dsh/compat/host.ts'
import { arrivalOf, isWake, messageFor, noteIn } from '../../src/dsh/messages.ts'
import { wake } from '../../src/shared/wording/prompts.ts'
import { en } from '../../src/shared/wording/texts/en.ts'

// The host supplies this package, and it does not load without the host's others.
vi.mock('@deepseek-ai/dsh-llm', () => ({
  createUserMessage: (message) => ({ id: 'id', role: 'user', ...message }),
}))

const text = (words) => [{ type: 'text', text: words }]
const session = (header, messages = []) => ({ header, deriveMessages: () => messages })
const agent = { id: 'mine' }
const { signal } = new AbortController()

function contextWith(services) {
  const ctx = new Context()
  for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
  return ctx
}

describe('messages', () => {
  test.each([
    [0, { kind: 'plugin', plugin: 'goalkeeper' }],
    [3, { kind: 'plugin', plugin: 'goalkeeper' }],
    [4, { kind: 'plugin:goalkeeper' }],
    [5, { kind: 'plugin:goalkeeper' }],
  ])(
    'of ours have the source that log format %i takes, and are known again',
    (version, producer) => {
      const message = messageFor(session({ version }), en, wake)
      expect(message.source).toEqual({ ...producer, form: 'notice', summary: en.notes.wake })
      expect([producerOf(message.source), isWake(message)]).toEqual(['goalkeeper', true])
    },
  )

  test.each([
    [
      { kind: 'tool-jobs', form: 'notice' },
      'background job 3f2a-91 (bash: make) finished. Output:\njob other',
      { kind: 'result', from: '3f2a-91' },
    ],
    [
      { kind: 'plugin', plugin: 'tool-jobs' },
      'background job bash-1 (bash: make) finished',
      { kind: 'result', from: 'bash-1' },
    ],
    [
      { kind: 'subagent-settled', senderSessionId: 'child', stopReason: 'completed' },
      'Done.',
      { kind: 'result', from: 'child' },
    ],
    [
      { kind: 'agent-message', form: 'relay', senderSessionId: 'child' },
      'Half done.',
      { kind: 'result', from: 'child' },
    ],
    [
      { kind: 'user-question-reply', callId: 'call', outcome: 'answered' },
      '{}',
      { kind: 'answer' },
    ],
    [{ kind: 'runtime-context', form: 'snapshot', sections: [] }, wake.text, { kind: 'other' }],
    [{ kind: 'schedule' }, 'Run job 7', { kind: 'other' }],
  ])('from %j are told apart', (source, words, arrival) => {
    const message = { role: 'user', source, content: text(words) }
    expect([arrivalOf(message), noteIn(message)]).toEqual([arrival, ''])
  })

  test.each([true, undefined])(
    'give the same tool result in either shape (isError: %s)',
    (isError) => {
      const [source, content] = [{ kind: 'tool', callId: 'call' }, text('output')]
      const expected = { callId: 'call', content, isError: isError === true }
      expect(
        toolResultOf({
          role: 'user',
          source,
          content: [{ type: 'tool-result', toolCallId: 'call', content, isError }],
        }),
      ).toEqual(expected)
      expect(toolResultOf({ role: 'tool', source, toolCallId: 'call', content, isError })).toEqual(
        expected,
      )
    },
  )

  test('give a tool result that has no content, and none for another message', () => {
    expect(
      toolResultOf({ role: 'tool', source: { kind: 'tool', callId: 'call' }, content: [] }),
    ).toMatchObject({ content: [] })
    expect(
      toolResultOf({ role: 'user', source: { kind: 'user' }, content: text('Hi.') }),
    ).toBeUndefined()
  })

  test('are not appended to a format 4 log before its first system message', () => {
    expect(canAppendMessage(session({ version: 4 }))).toBe(false)
    expect(
      canAppendMessage(session({ version: 4 }, [{ role: 'system', content: text('You are…') }])),
    ).toBe(true)
  })
})

test("/goal asks for attachments under each version's key", () => {
  expect(defineCommand('goal', en, () => {}).input).toMatchObject({
    images: true,
    attachments: true,
  })
})

describe('sessions', () => {
  test.each([
    [{ version: 0 }, false],
    [{ version: 0, parentSession: 'parent', seedLength: 9 }, true],
    [{ version: 4, isSeeded: false }, false],
    [{ version: 4, isSeeded: true, parentSession: 'parent' }, true],
    [{ version: 4, isSeeded: true }, true],
  ])('with the header %j are forks: %s', (header, fork) => {
    expect(isFork(session(header))).toBe(fork)
  })

  test('work in their current directory where the host tracks one, and else in their first', () => {
    const [moved, stayed] = [session({ cwd: '/first' }), session({ cwd: '/first' })]
    const ctx = contextWith({
      workingDirectory: { get: (given) => (given === moved ? '/second' : undefined) },
    })
    expect([
      workspaceOf(ctx, moved),
      workspaceOf(ctx, stayed),
      workspaceOf(new Context(), moved),
    ]).toEqual(['/second', '/first', '/first'])
  })
})

test("a closing agent's refusal is told from other errors", () => {
  const errors = [
    Object.assign(new Error('closed'), { code: 'AGENT_CLOSED' }),
    new Error('AGENT_CLOSED'),
    null,
  ]
  expect(errors.map(isAgentClosed)).toEqual([true, false, false])
})

describe('the shell', () => {
  const result = {
    exitCode: 2,
    timedOut: false,
    stdout: { text: '1 failed' },
    stderr: { text: '' },
  }

  /** It has no `run`, and `execute` throws if the signal has already fired. */
  const shell02 = () => ({
    resolve: (request) => ({ ...request, timeoutMs: 120_000, onExpiry: 'kill' }),
    execute: vi.fn(async (spec) => {
      spec.signal?.throwIfAborted()
      return { result: async () => result }
    }),
  })
  const keeper = {
    agent: { session: session({ cwd: '/first' }) },
    state: { saved: { goal: null } },
    until: () => new Promise(() => {}),
    world: () => ({ settings: { checkTimeoutSeconds: 600 } }),
  }

  test('gives the same result through run and through execute', async () => {
    expect(await runShell({ run: async () => result }, {})).toBe(result)
    expect(await runShell(shell02(), {})).toBe(result)
  })

  test("of 0.2 runs a check in the current directory, under the sandbox, with the person's timeout", async () => {
    const shell = shell02()
    const ctx = contextWith({
      shell,
      workingDirectory: { get: () => '/second' },
      sandboxPolicy: { resolve: () => ({ mode: 'read-only' }) },
    })
    expect(await runCheck(ctx, keeper, 'npm test', signal)).toMatchObject({
      output: '1 failed',
      exitCode: 2,
      ended: 'exited',
    })
    expect(shell.execute.mock.calls).toMatchObject([
      [
        {
          command: 'npm test',
          workdir: '/second',
          timeoutMs: 600_000,
          onExpiry: 'kill',
          sandboxPolicy: { mode: 'read-only' },
        },
      ],
    ])
  })

  test('of 0.2 throws on a check that is cut before it starts, which counts as interrupted', async () => {
    expect(
      await runCheck(contextWith({ shell: shell02() }), keeper, 'npm test', AbortSignal.abort()),
    ).toMatchObject({ ended: 'interrupted' })
  })
})

describe('jobs of 0.2', () => {
  const all = [{ id: 'a', owner: 'mine' }, { id: 'b', owner: 'theirs' }, { id: 'c' }]

  function jobs02() {
    const listeners = new Set()
    return {
      list: (caller) => all.filter(({ owner }) => owner === undefined || owner === caller),
      events: {
        subscribe(filter, listener) {
          if (filter.owners === 'all') listeners.add(listener)
          return () => listeners.delete(listener)
        },
      },
      emit: (event) => listeners.forEach((listener) => listener(event)),
    }
  }

  test('are listed by session id, without those that nobody owns', () => {
    expect(listJobs(jobs02(), agent)).toEqual([all[0]])
  })

  test('are heard starting and ending, but not printing, until the watch is disposed', () => {
    const [jobs, heard, [job]] = [jobs02(), [], all]
    const dispose = watchJobs(jobs, (owner) => heard.push(owner))
    jobs.emit({ type: 'registered', job })
    jobs.emit({ type: 'output', id: job.id, owner: job.owner, total: 5 })
    jobs.emit({ type: 'progress', job })
    jobs.emit({ type: 'settled', job: all[1], cause: 'producer', awaited: false })
    dispose()
    jobs.emit({ type: 'removed', job })
    expect(heard).toEqual(['mine', 'theirs'])
  })
})

describe('a held call', () => {
  const call = { id: 'call', name: 'bash', args: '{"command":"ls"}' }
  const result = { isError: false, value: 'a.txt', content: text('a.txt') }
  const batch = {
    results: [{ callId: 'call', result }],
    additionalContexts: [{ role: 'user', content: text('AGENTS.md') }],
    concluded: false,
  }
  const batchTools = (execute) => ({ setExecutor() {}, execute: vi.fn(execute) })
  const failing = (partial) =>
    batchTools(() =>
      Promise.reject(Object.assign(new Error('Tool batch execution failed'), { partial })),
    )

  test.each([
    [call.args, { command: 'ls' }],
    ['', {}],
    ['{"comm', '{"comm'],
  ])('runs alone with %j parsed, up to 0.2.1-rc.2', async (args, parsed) => {
    const tools = { execute: vi.fn(async () => result) }
    expect(await executeCall(tools, agent, { ...call, args }, signal)).toBe(result)
    expect(tools.execute.mock.calls).toEqual([
      [{ callId: 'call', name: 'bash', arguments: parsed, agent, signal }],
    ])
  })

  test("runs as an unlogged batch of one on later versions, and brings the batch's context", async () => {
    const tools = batchTools(async () => batch)
    expect(await executeCall(tools, agent, call, signal)).toEqual({
      ...result,
      additionalContexts: batch.additionalContexts,
    })
    expect(tools.execute.mock.calls).toEqual([
      [
        {
          calls: [{ type: 'tool-call', id: 'call', name: 'bash', arguments: call.args }],
          agent,
          signal,
        },
      ],
    ])
  })

  test('keeps its result when the batch fails after it has finished', async () => {
    expect(await executeCall(failing(batch), agent, call, signal)).toMatchObject(result)
  })

  test('fails when the batch has no result for it', async () => {
    const empty = { ...batch, results: [] }
    await expect(executeCall(failing(empty), agent, call, signal)).rejects.toThrow(
      'batch execution failed',
    )
    await expect(executeCall(failing(undefined), agent, call, signal)).rejects.toThrow(
      'batch execution failed',
    )
    await expect(
      executeCall(
        batchTools(async () => empty),
        agent,
        call,
        signal,
      ),
    ).rejects.toThrow('no result for the held call')
  })
})
