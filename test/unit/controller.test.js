import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { SessionController } from '../../src/dsh/session/controller.ts'
import { RecordFile } from '../../src/dsh/session/record-file.ts'
import { parseCommand } from '../../src/shared/input/grammar.ts'
import { DEFAULT_SETTINGS } from '../../src/shared/model/settings.ts'
import { en } from '../../src/shared/wording/texts/index.ts'

// The host supplies this package, and it does not load without the host's others.
vi.mock('@deepseek-ai/dsh-llm', () => ({}))

test('a hook that outlives its controller does not write over the record of the next load', () => {
  vi.useFakeTimers()
  const folder = mkdtempSync(join(tmpdir(), 'goalkeeper-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const load = () =>
    new SessionController({ id: 'session' }, new RecordFile(folder, 'session'), {
      current: DEFAULT_SETTINGS,
      texts: () => en,
    })

  const old = load()
  old.command(parseCommand('goal', 'ship it'))
  old.close()
  load().command(parseCommand('goal', '--rounds 7'))
  old.send({ type: 'tokensUsed', child: null, model: 'model', tokens: null })
  vi.advanceTimersByTime(5_000)
  old.send({ type: 'fault', fault: 'plugin', reason: 'too late' })

  expect(load().state.saved.goal).toMatchObject({
    options: { limits: { rounds: { person: 7 } } },
    status: { kind: 'active' },
  })
})
