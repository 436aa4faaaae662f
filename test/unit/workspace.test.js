import { execFile, execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { BaselineFiles } from '../../src/dsh/workspace/baseline-files.ts'
import { changedFiles, takeBaseline } from '../../src/dsh/workspace/changed-files.ts'
import { fingerprintWorkspace } from '../../src/dsh/workspace/fingerprint.ts'
import { protectedChanges, protectFiles } from '../../src/dsh/workspace/protected-files.ts'

const env = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'A',
  GIT_AUTHOR_EMAIL: 'a@example.com',
  GIT_COMMITTER_NAME: 'A',
  GIT_COMMITTER_EMAIL: 'a@example.com',
}
const COMMIT = 'git add -A && git commit -qm work'
const REPOSITORY = `git init -q; mkdir src test; for f in a b src/c test/one test/two; do echo $f > $f; done
  echo build > .gitignore; ${COMMIT}`
const NONE = { added: [], changed: [], removed: [], more: 0 }

/** A real folder, made by the shell script `setUp`. The workspace is its subfolder `at`. */
function scene(setUp, at = '') {
  const top = mkdtempSync(join(tmpdir(), 'goalkeeper-workspace-'))
  onTestFinished(() => rmSync(top, { recursive: true, force: true }))
  const root = join(top, 'work')
  mkdirSync(root)
  const sh = (script) => execFileSync('sh', ['-ec', script], { cwd: root, env, encoding: 'utf8' })
  sh(setUp)
  const workspace = {
    folder: join(root, at),
    home: join(root, '.dsh'),
    git: (args, cwd, signal) =>
      new Promise((resolve) =>
        execFile(
          'git',
          args.split(' '),
          { cwd, env, signal, maxBuffer: 2 ** 25 },
          (error, stdout) => resolve({ exitCode: error ? error.code : 0, stdout }),
        ),
      ),
  }
  // A new one each time, as after a restart.
  const store = (id = 'session/1') => new BaselineFiles(join(top, 'records'), id)
  return { top, sh, workspace, store }
}

async function changesAfter(setUp, work, at) {
  const { sh, workspace, store } = scene(setUp, at)
  store().write('files', await takeBaseline(workspace))
  sh(work)
  return changedFiles(workspace, store(), 'files')
}

describe('changed files', () => {
  const WORK = 'echo new > n; echo more >> a; rm b'
  const WORKED = { added: ['n'], changed: ['a'], removed: ['b'] }

  test.each([
    ['are not committed', REPOSITORY, WORK, WORKED],
    ['are committed', REPOSITORY, `${WORK}; ${COMMIT}`, WORKED],
    ['are in a repository with no commit', 'git init -q; echo a > a; echo b > b', WORK, WORKED],
    [
      'are outside git',
      'echo a > a; echo b > b',
      `${WORK}; mkdir node_modules; : > node_modules/x`,
      WORKED,
    ],
    ['come with git init', 'echo a > a; echo b > b', `git init -q; ${WORK}; ${COMMIT}`, WORKED],
    [
      'follow changes from before the goal',
      `${REPOSITORY}; echo dirty >> a; echo dirty >> b; echo u > u; echo v > v; rm src/c`,
      'git checkout -q b; echo more >> v',
      { changed: ['b', 'v'] },
    ],
    ['are ignored by git', REPOSITORY, 'mkdir build; echo x > build/x', {}],
    ['were put back as they were', REPOSITORY, 'echo x > a; echo a > a; touch b', {}],
    [
      'keep their size and date',
      REPOSITORY,
      'cp -p a ../a; echo z > a; touch -r ../a a',
      { changed: ['a'] },
    ],
    [
      'are hidden from git status',
      REPOSITORY,
      'git update-index --assume-unchanged a; echo x > a',
      { changed: ['a'] },
    ],
    [
      'come to be ignored',
      `${REPOSITORY}; : > u`,
      'echo u >> .gitignore',
      { changed: ['.gitignore'] },
    ],
    ['are renamed', REPOSITORY, 'git mv a z', { added: ['z'], removed: ['a'] }],
    ['become a link or a program', REPOSITORY, 'ln -sf b a; chmod +x b', { changed: ['a', 'b'] }],
    ['become a pipe', REPOSITORY, 'rm a; mkfifo a', { changed: ['a'] }],
    [
      'have spaces, quotes or Chinese in their names',
      `${REPOSITORY}; echo 1 > '说明 书.md'; ${COMMIT}`,
      `echo 2 > '说明 书.md'; : > 'a "b" $c'`,
      { added: ['a "b" $c'], changed: ['说明 书.md'] },
    ],
    [
      'are in a repository inside the repository',
      `${REPOSITORY}; git init -q lib; cd lib; echo 1 > x; echo out > .gitignore; ${COMMIT}`,
      'echo 2 > lib/x; : > lib/out',
      { changed: ['lib/x'] },
    ],
    ["are DSH's own", REPOSITORY, 'mkdir .dsh; : > .dsh/log', {}],
  ])('are right when they %s', async (_, setUp, work, expected) => {
    expect(await changesAfter(setUp, work)).toEqual({ ...NONE, ...expected })
  })

  test.each([
    ['a subfolder of a repository', 'src'],
    ['a folder that its repository ignores', 'build'],
  ])('are those of the workspace alone in %s', async (_, at) => {
    const changes = await changesAfter(`${REPOSITORY}; mkdir build`, `: > ${at}/n; rm a`, at)
    expect(changes).toEqual({ ...NONE, added: ['n'] })
  })

  test('are cut to 200 names, and a flood of one kind hides no other', async () => {
    const changes = await changesAfter(REPOSITORY, 'seq 500 | xargs touch; rm b')
    expect([changes.added.length, changes.removed, changes.more]).toEqual([199, ['b'], 301])
  })

  test('are unknown, with the cause, where they cannot be told', async () => {
    expect(await changesAfter('seq 10001 | xargs touch', ':')).toEqual({ unknown: 'not-git' })
    expect(await changesAfter(REPOSITORY, 'echo x > .git/index')).toEqual({ unknown: 'failed' })
    const { workspace, store } = scene(REPOSITORY)
    expect(await changedFiles(workspace, store(), 'files')).toEqual({ unknown: 'no-baseline' })
    store().write('files', await takeBaseline(workspace))
    expect(await changedFiles(workspace, store(), 'files', 0)).toEqual({ unknown: 'timed-out' })
    store('fork').inherit('files', store())
    store().remove('files')
    expect(await changedFiles(workspace, store(), 'files')).toEqual({ unknown: 'no-baseline' })
    expect(await changedFiles(workspace, store('fork'), 'files')).toEqual(NONE)
  })

  test("are found without a write, and without running the repository's own programs", async () => {
    const { top, sh, workspace, store } = scene(REPOSITORY)
    const ran = join(top, 'ran')
    writeFileSync(join(top, 'spy'), `#!/bin/sh\ntouch ${ran}\ncat`, { mode: 0o755 })
    sh(`git config core.fsmonitor ${top}/spy; git config filter.spy.clean ${top}/spy
      cp ../spy .git/hooks/post-index-change; echo '* filter=spy' > .gitattributes; touch a`)
    const everything = () => sh('ls -lAR --full-time')
    const before = everything()
    store().write('files', await takeBaseline(workspace))
    expect(await changedFiles(workspace, store(), 'files')).toEqual(NONE)
    expect(await fingerprintWorkspace(workspace, 0)).not.toBeNull()
    expect([everything(), existsSync(ran)]).toEqual([before, false])
  })
})

describe("a workspace's fingerprint", () => {
  test.each([
    ['in git', REPOSITORY],
    ['outside git', 'echo a > a'],
  ])('follows what the files hold, not when they were written, %s', async (_, setUp) => {
    const { sh, workspace } = scene(setUp)
    const after = (work) => (sh(work), fingerprintWorkspace(workspace, 0))
    const first = await after(':')
    const others = [await after('echo B > a'), await after('mv a z')]
    expect(new Set([first, ...others]).size).toBe(3)
    expect(await after('rm z; echo a > a')).toBe(first)
  })

  test("ignores the durations in a test's report, but not its counts", async () => {
    const { sh, workspace } = scene(REPOSITORY)
    const after = (text) => (sh(`echo '${text}' > junit.xml`), fingerprintWorkspace(workspace, 0))
    const first = await after('failures="2" time="0.31"')
    expect(await after('failures="2" time="1.7"')).toBe(first)
    expect(await after('failures="1" time="1.7"')).not.toBe(first)
  })

  test('is null when the folder has gone', async () => {
    expect(await fingerprintWorkspace(scene(':', 'gone').workspace, 0)).toBeNull()
  })
})

describe('protected files', () => {
  /** Gives the problem, or how many files were recorded. */
  async function protect(workspace, globs, store) {
    let files
    const problem = await protectFiles(workspace, globs, (baseline) => {
      files = baseline.files.length
      store.write('protected', baseline)
    })
    return problem ?? { files }
  }

  test.each([
    ['an edit elsewhere', 'echo x > a', {}],
    ['an edit that was undone', 'echo x > test/one; git checkout -q test', {}],
    ["a test runner's cache", 'mkdir test/__pycache__; : > test/__pycache__/x', {}],
    ['a committed edit', `echo x > test/one; ${COMMIT}`, { changed: ['test/one'] }],
    ['a deletion', 'rm test/one', { removed: ['test/one'] }],
    ['a rename', 'mv test/one test/1', { added: ['test/1'], removed: ['test/one'] }],
    [
      'a new hidden file that git ignores',
      ': > test/.rc; echo .rc > .gitignore',
      { added: ['test/.rc'] },
    ],
    ['a link to a copy', 'mv test/one copy; ln -s ../copy test/one', { changed: ['test/one'] }],
    ['a link for the folder', 'mv test t; ln -s t test', { changed: ['test/one', 'test/two'] }],
    ['a pipe', 'rm test/one; mkfifo test/one', { changed: ['test/one'] }],
  ])('are judged rightly after %s', async (_, work, expected) => {
    const { sh, workspace, store } = scene(REPOSITORY)
    expect(await protect(workspace, ['test/**'], store())).toEqual({ files: 2 })
    sh(work)
    expect(await protectedChanges(workspace.home, store(), 'protected')).toEqual({
      ...NONE,
      ...expected,
    })
  })

  test('include what a protected link points to', async () => {
    const { sh, workspace, store } = scene(`${REPOSITORY}; ln -s ../a test/link`)
    await protect(workspace, ['test'], store())
    sh('echo x > a')
    expect((await protectedChanges(workspace.home, store(), 'protected')).changed).toEqual([
      'test/link',
    ])
  })

  test.each([
    [['test'], 2],
    [['./test/'], 2],
    [['**/one'], 1],
    [['{src,test}/*'], 3],
    [['t*'], 2],
    [['test/*', 'test/one', 'a'], 3],
    [['[id] 页.js'], 1],
  ])('are matched by %j', async (globs, files) => {
    const { workspace, store } = scene(
      `${REPOSITORY}; : > '[id] 页.js'; mkdir node_modules; : > node_modules/one`,
    )
    expect(await protect(workspace, globs, store())).toEqual({ files })
  })

  test('may be named by a whole path', async () => {
    const { workspace, store } = scene(REPOSITORY)
    const glob = join(workspace.folder, 'test/*')
    expect(await protect(workspace, [glob], store())).toEqual({ files: 2 })
  })

  test.each([
    ['tets/**', 'no-match'],
    ['missing', 'no-match'],
    ['../*', 'outside'],
  ])('stay as they were when %s is refused', async (glob, problem) => {
    const { sh, workspace, store } = scene(REPOSITORY)
    await protect(workspace, ['a'], store())
    sh('echo x > a')
    expect(await protect(workspace, ['a', glob], store())).toEqual({ problem, glob })
    expect((await protectedChanges(workspace.home, store(), 'protected')).changed).toEqual(['a'])
  })

  test('are never taken for unchanged when their baseline is lost', async () => {
    const { workspace, store } = scene(REPOSITORY)
    expect(await protectedChanges(workspace.home, store(), 'protected')).toEqual({
      unknown: 'no-baseline',
    })
  })
})
