// Runs one scenario on one entry, looking at nothing but the replies to `/goal`.
import assert from 'node:assert/strict'

/** The state that a reply to a bare `/goal` shows. */
export function readStatus(text) {
  const find = (pattern) => pattern.exec(text)?.[1]
  const number = (digits) => (digits ? Number(digits.replaceAll(',', '')) : null)
  return {
    state: text.startsWith('There is no goal') ? 'none' : find(/^(\w+)\./)?.toLowerCase(),
    why: find(/^\w+\. (.*)/) ?? '',
    reason: find(/^Reason: (.*)/m),
    objective: find(/^Objective: (.*)\nRounds: /ms),
    rounds: number(find(/^Rounds: ([\d,]+)/m)),
    roundLimit: number(find(/^Rounds: [\d,]+ \/ ([\d,]+)/m)),
    timeLimit: find(/· Time: \S+ \/ (\S+)/),
    check: find(/^Check: (.*)/m),
    reply: find(/^Latest reply: (.*)/m),
  }
}

export const statusOf = async (session) => readStatus((await session.type('')).text)

async function take(session, { act, input, text, says = /./, ...expected }) {
  const before = await statusOf(session)
  if (act === 'type' || act === 'refused') {
    const reply = await session.type(input)
    assert.equal(
      reply.kind,
      act === 'type' ? 'success' : 'error',
      `the reply is of kind ${reply.kind}: ${reply.text}`,
    )
    assert.match(reply.text, says)
  } else await session[act](text)
  await session.settle?.()
  const after = await statusOf(session)
  for (const [key, value] of Object.entries(act === 'refused' ? before : expected)) {
    if (value instanceof RegExp) assert.match(after[key], value)
    else assert.deepEqual({ [key]: after[key] }, { [key]: value })
  }
}

/** Resolves with `pass`, or with `refused` where the entry rightly turns the scenario down. Rejects, naming the step, otherwise. */
export async function runScenario({ steps, needs }, entry) {
  const beyond =
    needs && !entry.drives ? steps.findIndex((step) => step.input?.includes(needs)) : -1
  const refusal = {
    act: 'refused',
    input: steps[beyond]?.input,
    says: new RegExp(`${needs} needs DSH`),
  }
  const session = await entry.open()
  try {
    for (const [index, step] of (beyond < 0
      ? steps
      : [...steps.slice(0, beyond), refusal]
    ).entries()) {
      await take(session, step).catch((error) => {
        const name = step.input === undefined ? step.act : `/goal ${step.input.slice(0, 60)}`
        throw new Error(`Step ${index + 1} (${name}): ${error.message.slice(0, 2_000)}`, {
          cause: error,
        })
      })
    }
  } finally {
    await session.close()
  }
  return beyond < 0 ? 'pass' : 'refused'
}
