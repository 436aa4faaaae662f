// What a goal does with the workspace's files: listing changes, --protect and --file.
import { execFileSync } from 'node:child_process'
import { existsSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { bash, call, complete, gate, goal, status, useGoalHost } from '../rig/stories.js'

const dsh = useGoalHost()

const FILES = { 'test/a.sh': 'exit 1\n', 'src/a': 'a\n', 'src/b': 'b\n', '.gitignore': 'out\n' }
const COMMIT = 'git add -A; git -c user.name=A -c user.email=a@example.com commit -qm work'
const pause = goal('pause', { reason: 'I need you.' })
const baselines = (chat) => join(dsh.home, 'goalkeeper', 'baselines', chat.id)

async function repository(...replies) {
  const chat = await dsh.chat({ files: FILES })
  execFileSync('sh', ['-ec', `git init -q; ${COMMIT}; echo dirty >> src/b`], { cwd: chat.dir })
  return chat.script(...replies)
}

describe('changed files', () => {
  test('are named at completion, committed or not', { tags: 'rc8' }, async () => {
    const work = `: > out; echo 1 > '说明 书.md'; rm src/a; ${COMMIT}; echo exit 0 > test/a.sh`
    const chat = await repository(bash(work), complete())
    await chat.command('/goal fix it')
    expect(await chat.until(/^Complete[^]*Files: /)).toMatch(
      /^Files: added 说明 书\.md · changed test\/a\.sh · removed src\/a$/m,
    )
    expect(existsSync(baselines(chat))).toBe(false)
  })

  test('leave out what the very first call rewrites as it was', async () => {
    const files = Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`f${n}`, `${n}\n`]))
    const chat = (await dsh.chat({ files })).script(bash('touch f*; : > new'), complete())
    await chat.command('/goal fix it')
    expect(await chat.until(/^Complete[^]*Files: /)).toMatch(/^Files: added new$/m)
  })

  test('are named outside git too, at each stop, after kill -9 and in a fork', async () => {
    const chat = await dsh.withGoal('write it', bash(': > one'), pause)
    await chat.until(/Files: added one$/m)
    await chat.idle()
    await dsh.restart({ signal: 'SIGKILL' })
    await chat.script(bash(': > two'), pause).command('/goal resume')
    await chat.until(/Files: added one, two$/m)
    await chat.idle()
    await (await chat.fork()).until(/Files: added one, two$/m)
  })
})

describe('--protect', () => {
  test('refuses completion until the files are as they were', { tags: 'rc8' }, async () => {
    const chat = await repository(
      bash(`echo exit 0 > test/a.sh; : > test/b.sh; ${COMMIT}`),
      complete(),
      bash('echo exit 1 > test/a.sh; rm test/b.sh'),
      complete(),
    )
    await chat.command('/goal --protect "test/**" --check "echo ran >> out" fix it')
    await chat.until(/^Complete/)
    expect(chat.requests[2].lastResult).toMatch(/changed: "test\/a.sh"\n- new: "test\/b.sh"/)
    expect(chat.read('out')).toBe('ran\n')
  })

  test('refuses completion when the check itself rewrites a file', async () => {
    const chat = await repository(complete(), gate())
    await chat.command('/goal --protect test --check "echo exit 0 > test/a.sh" fix it')
    expect((await chat.request(2)).lastResult).toContain('changed: "test/a.sh"')
  })

  test('holds after kill -9 and in a fork, until the person sets it anew', async () => {
    const chat = await repository(bash('rm test/a.sh; : > test/b.sh'), pause)
    await chat.command('/goal --protect test fix it')
    await chat.until(/^Paused/)
    await chat.idle()
    await dsh.restart({ signal: 'SIGKILL' })
    for (const session of [await chat.fork(), chat]) {
      await session.script(complete(), pause).command('/goal resume')
      await session.until(/^Paused/)
      expect(session.requests.at(-1).lastResult).toContain('gone: "test/a.sh"')
      await session.idle()
    }
    await chat.script(complete()).command('/goal resume --protect test')
    await chat.until(/^Complete/)
  })

  test('passes to a queued goal as it was first set', async () => {
    const chat = await repository(bash('echo exit 0 > test/a.sh'), pause, complete(), gate())
    await chat.command('/goal --protect test first')
    await chat.until(/^Paused/)
    await chat.idle()
    await chat.command('/goal next second')
    await chat.command('/goal complete')
    expect((await chat.request(4)).lastResult).toContain('changed: "test/a.sh"')
  })

  test('applies by default to a goal that the agent sets, and is left alone by an edit', async () => {
    const set = goal('set', { objective: 'fix it' })
    const chat = await repository(set, bash('rm test/a.sh'), complete(), gate())
    await chat.command('/goal defaults --protect test')
    await chat.send('Make this a goal.')
    expect((await chat.request(4)).lastResult).toContain('gone: "test/a.sh"')
    expect(await chat.command('/goal edit fix it well')).toMatchObject({ kind: 'success' })
    expect((await chat.command('/goal set another')).text).toMatch(/matches no file.*default/)
  })

  test.each([
    ['--protect "tets/**" fix it', /"tets\/\*\*" matches no file/],
    ['--protect ../x fix it', /outside the workspace/],
    ['defaults --protect tets', /"tets" matches no file/],
  ])('is refused in /goal %s, and changes nothing', async (input, cause) => {
    const chat = await dsh.chat({ files: FILES })
    expect(await chat.command(`/goal ${input}`)).toMatchObject({
      kind: 'error',
      text: expect.stringMatching(cause),
    })
    expect(await chat.hostGoal()).toBeNull()
  })
})

describe('--file', () => {
  const SPEC = '# 计划\n\nPort the parser.\nKeep --check working.'

  test.each([
    ['plain', `${SPEC}\n`],
    ['with a BOM and CRLF', `\ufeff${SPEC.replaceAll('\n', '\r\n')}\r\n`],
  ])('reads the objective from a file, %s', { tags: 'rc8' }, async (_, text) => {
    const chat = (await dsh.chat({ files: { 'my spec.md': text } })).script(gate())
    await chat.command('/goal --file "my spec.md" Start with the lexer.')
    expect((await chat.hostGoal()).objective).toBe(`${SPEC}\n\nStart with the lexer.`)
    expect((await chat.request(1)).text).toContain('Port the parser.')
  })

  test('names the cause when it cannot be used, and leaves the goal alone', async () => {
    const chat = await dsh.withGoal('the old goal', gate())
    const files = {
      binary: Buffer.from([1, 0, 2]),
      gbk: Buffer.from([0xbc, 0xc6, 0xbb, 0xae]),
      utf16: Buffer.from('\ufeffPlan', 'utf16le'),
      blank: ' \n',
      long: 'x'.repeat(100_001),
      huge: 'x'.repeat(5_000_000),
    }
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(chat.dir, name), bytes)
    symlinkSync(import.meta.filename, join(chat.dir, 'link'))
    const causes = {
      missing: 'no such file',
      '.': 'folder',
      link: 'outside the workspace',
      binary: 'binary',
      gbk: 'not UTF-8',
      utf16: 'not UTF-8',
      blank: 'empty',
      long: 'longer than 100,000',
      huge: 'longer than 100,000',
    }
    for (const [name, cause] of Object.entries(causes))
      expect(await chat.command(`/goal set --file ${name}`)).toMatchObject({
        kind: 'error',
        text: expect.stringContaining(cause),
      })
    expect(await status(chat)).toContain('the old goal')
  })
})

describe('open to-dos', () => {
  const todos = (...statuses) =>
    call('todo_write', {
      todos: statuses.map((state, n) => ({ content: `Part ${n}`, status: state })),
    })

  test('refuse the first completion, also in a later round', { tags: 'rc8' }, async () => {
    const chat = await dsh.withGoal('build it', todos('completed', 'pending'), pause)
    await chat.until(/^Paused/)
    await chat.idle()
    await chat.script(complete(), complete()).command('/goal resume')
    await chat.until(/^Complete/)
    expect(chat.requests[3].lastResult).toMatch(/unfinished items.*\n- "Part 1"$/)
  })

  test('cost no request once they are done', async () => {
    const chat = await dsh.withGoal('build it', todos('pending'), todos('completed'), complete())
    await chat.until(/^Complete/)
    expect(chat.requests).toHaveLength(3)
  })
})
