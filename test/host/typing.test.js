import { describe, expect, test } from 'vitest'
import { gate, useHost } from '../rig/index.js'

const dsh = useHost()

async function chatWith(line) {
  const chat = (await dsh.chat()).always(gate())
  if (line) await chat.command(line)
  return chat
}

async function refusal(chat, line) {
  const { kind, text } = await chat.command(line)
  expect(kind).toBe('error')
  return text
}

const objectiveOf = async (chat) => (await chat.hostGoal())?.objective

describe('with no goal', () => {
  test('options after the objective are refused, and the line that is offered works', async () => {
    const chat = await chatWith()
    const text = await refusal(chat, '/goal fix the build --check false --rounds 1')
    expect(await chat.hostGoal()).toBeNull()

    await chat.command(/meant: (.*)/.exec(text)[1])
    expect(await objectiveOf(chat)).toBe('fix the build')
    expect((await chat.command('/goal')).text).toMatch(/Rounds: \d \/ 1\b[^]*Check: false/)
  })

  test('options on continued lines count', async () => {
    const chat = await chatWith(
      '/goal \\\r\n  --check “npm test” \\\r\n  --rounds 7 \\\r\n  fix it',
    )
    expect(await objectiveOf(chat)).toBe('fix it')
    expect((await chat.command('/goal')).text).toMatch(/ \/ 7\b[^]*Check: npm test/)
  })

  test('no control word starts a goal', async () => {
    const chat = await chatWith()
    const meant = {
      stop: 'pause',
      cancel: 'pause',
      update: 'edit',
      stauts: 'status',
      继续吧: 'resume',
    }
    for (const [word, verb] of Object.entries(meant))
      expect(await refusal(chat, `/goal ${word}`)).toContain(`Did you mean /goal ${verb}?`)
    expect((await chat.command('/goal list')).kind).toBe('success')
    expect([await chat.hostGoal(), chat.requests]).toEqual([null, []])
  })

  test.each(['edit the readme', 'fail the build on warnings', 'abandon the old API'])(
    '%s offers the line that sets it',
    async (input) => {
      const chat = await chatWith()
      await chat.command(/\/goal set .*/.exec(await refusal(chat, `/goal ${input}`))[0])
      expect(await objectiveOf(chat)).toBe(input)
    },
  )

  test('100,000 characters are kept exactly, and one more is refused', async () => {
    const objective = `<b>a\r\n"b"</b>${'😀'.repeat(99_987)}`
    const chat = await chatWith()
    expect(await refusal(chat, `/goal ${objective}x`)).toContain('100,000')
    await chat.command(`/goal ${objective}`)
    expect(await objectiveOf(chat)).toBe(objective)
  })
})

describe('with an unfinished goal', () => {
  test.each([
    ['set the timeout to 30s', /\/goal set set the timeout to 30s$/],
    ['update the objective', /\/goal edit\?/],
    ['先暂停一下', /\/goal pause\?/],
    ['set fix it --rounds 3', /\/goal set --rounds 3 -- fix it/],
    ['--max-iterations=3', /Did you mean --rounds\?/],
    ['--rounds 3 --tokens lots', /--tokens.*"lots"/],
  ])('/goal %s is refused and changes nothing', async (input, offered) => {
    const chat = await chatWith('/goal --rounds 9 ship it')
    expect(await refusal(chat, `/goal ${input}`)).toMatch(offered)
    expect((await chat.command('/goal')).text).toMatch(/^Running[^]*ship it[^]* \/ 9\b/)
  })

  test('an edit says which limit it changed', async () => {
    const chat = await chatWith('/goal --rounds 9 ship it')
    expect((await chat.command('/goal edit --rounds 50 ship it all')).text).toMatch(/limit: 50\b/)
  })

  test('a replacement says that the check is gone', async () => {
    const chat = await chatWith('/goal --check "npm test" ship it')
    expect((await chat.command('/goal set write docs')).text).toMatch(/no longer.*--check/)
    expect((await chat.command('/goal')).text).not.toContain('npm test')
  })

  test('the Chinese verbs work', async () => {
    const chat = await chatWith('/goal 整理文档')
    for (const input of [
      '改为：整理全部文档',
      '排队 写测试',
      '队列 删除 １',
      '暂停',
      '新目标 发布',
    ])
      expect((await chat.command(`/goal ${input}`)).kind).toBe('success')
    expect(await objectiveOf(chat)).toBe('发布')
    expect((await chat.command('/goal 历史 1')).text).toContain('整理全部文档')
  })
})
