// Versions of DSH after 0.2.1-rc.2 have not been run. Their side of each seam is a stand-in written from their source.
import { describe, expect, test, vi } from 'vitest'
import { executeCall } from '../../src/dsh/compat/calls.ts'
import { isAgentClosed } from '../../src/dsh/compat/host.ts'

const text = (words) => [{ type: 'text', text: words }]
const agent = { id: 'mine' }
const { signal } = new AbortController()

test("a closing agent's refusal is told from other errors", () => {
  const errors = [
    Object.assign(new Error('closed'), { code: 'AGENT_CLOSED' }),
    new Error('AGENT_CLOSED'),
    null,
  ]
  expect(errors.map(isAgentClosed)).toEqual([true, false, false])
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
