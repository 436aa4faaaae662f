// A write of the record is whole or changes nothing, whatever the disk does.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  cpSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statfsSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { countersWritten, recordFiles, recordFolder, recordPath } from '../rig/records.js'
import { exchange, gate, goal, say, status, useGoalHost, work } from '../rig/stories.js'
import { probes } from './probes/index.js'

const dsh = useGoalHost({ patch: [probes('scanner')] })

/** Moves the plugin's folder to a small file system in memory, which a process in a namespace of its own holds open. */
async function smallDisk() {
  const mount = mkdtempSync(join(tmpdir(), 'goalkeeper-disk-'))
  const holder = spawn('unshare', [
    '-Urm',
    'sh',
    '-c',
    'mount -t tmpfs -o size=256k disk "$0" && echo mounted && read line',
    mount,
  ])
  await once(holder.stdout, 'data')
  const [disk, folder] = [`/proc/${holder.pid}/root${mount}`, recordFolder(dsh)]
  cpSync(folder, disk, { recursive: true })
  renameSync(folder, `${folder}.real`)
  symlinkSync(disk, folder)
  onTestFinished(() => {
    rmSync(folder)
    renameSync(`${folder}.real`, folder)
    holder.stdin.end()
    rmSync(mount, { recursive: true })
  })
  return disk
}

test(
  'a goal goes on, and is stored, when one rename fails with EPERM',
  { tags: 'rc8-long' },
  async () => {
    const held = gate(say('A start.'))
    const chat = await dsh.withGoal('build it', held, ...work(), gate())
    await held.reached
    await chat.command('/scan')
    held.release()
    await chat.request(4)
    expect(dsh.log()).toContain('The scanner refused a rename.')
    expect(await status(chat)).toMatch(/^Running[^]*Rounds: 3/)
    expect(readFileSync(recordPath(dsh, chat), 'utf8')).toContain('Did a step.')
    expect(recordFiles(dsh, chat)).toEqual([recordPath(dsh, chat)])
  },
)

test.runIf(process.platform === 'linux')(
  'on a full disk a pause takes effect, says that it is not stored, and leaves the record whole',
  { tags: 'rc8-long' },
  async () => {
    const chat = await dsh.withGoal(
      `--check make ${'build it '.repeat(1_000)}`,
      goal('wait', { seconds: 600 }),
    )
    await chat.until(/^Waiting/)
    await countersWritten(dsh, chat)
    const disk = await smallDisk()
    const { bavail, bsize } = statfsSync(disk)
    writeFileSync(join(disk, 'filler'), Buffer.alloc(bavail * bsize - 4_096))
    const before = readFileSync(recordPath(dsh, chat), 'utf8')

    expect(await chat.command('/pause')).toEqual({
      kind: 'error',
      text: expect.stringMatching(/could not be saved[^]*ENOSPC/),
    })
    expect(readFileSync(recordPath(dsh, chat), 'utf8')).toBe(before)
    expect(recordFiles(dsh, chat)).toEqual([recordPath(dsh, chat)])
    await dsh.restart({ signal: 'SIGKILL', between: () => rmSync(join(disk, 'filler')) })
    expect(await status(chat)).toMatch(/^Paused[^]*Check: make/)
  },
)

test(
  'after a crash, a half-written file is cleared away, and a goal whose record is gone waits for its person',
  { tags: 'rc8-long' },
  async () => {
    const [cut, lost] = [
      await dsh.withGoal('build it', gate()),
      await dsh.withGoal('--tokens 5k build it', gate()),
    ]
    await Promise.all([cut.request(1), lost.request(1)])
    await dsh.restart({
      signal: 'SIGKILL',
      between() {
        writeFileSync(`${recordPath(dsh, cut)}.tmp`, '{"version": 2, "go')
        rmSync(recordPath(dsh, lost))
      },
    })
    expect(await status(cut)).toContain('Objective: build it')
    expect(recordFiles(dsh, cut)).toEqual([recordPath(dsh, cut)])

    expect(await status(lost)).toMatch(/stored record is missing[^]*set limits again/)
    expect(
      (await exchange(lost, 'go on', goal('resume'), say('Type /goal resume.'))).lastResult,
    ).toContain('Only the user can resume')
    await lost.idle()
    await lost.script(gate()).command('/goal resume --tokens 5k')
    expect(await status(lost)).not.toContain('missing')
  },
)
