// Tool calls that leave a trace in the workspace's file `log`, chats that are part-way through them, and ways to wait for the host.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bash, calls, gate, say } from './replies.js'
import { waitForFile } from './waits.js'

/** A command that adds a line to the log. */
export const mark = (name) => bash(`echo ${name} >> log`, { description: `Write ${name}` })

/** The log's lines. */
export const marks = (chat) =>
  existsSync(join(chat.dir, 'log')) ? chat.read('log').split('\n').filter(Boolean) : []

/** Resolves once the log holds a line `times` times. */
export const marked = (chat, line, times = 1) =>
  waitForFile(join(chat.dir, 'log'), { matching: new RegExp(`(^${line}$[^]*){${times}}`, 'm') })

/** A command that logs `<name>-start`, runs until `finish()`, and logs `<name>-end`. It gives up after a minute. */
export function slow(chat, name, extra) {
  const wait = `for i in $(seq 1200); do [ -e ${name}.go ] && break; sleep 0.05; done`
  return {
    call: bash(`echo ${name}-start >> log; ${wait}; echo ${name}-end | tee -a log`, {
      description: `Run ${name}`,
      ...extra,
    }),
    started: (times) => marked(chat, `${name}-start`, times),
    finish() {
      chat.write(`${name}.go`, '')
      return marked(chat, `${name}-end`)
    },
  }
}

export const startTask = (chat) => chat.send('build it')
export const startGoal = (chat) => chat.command('/goal build it')

/** Pauses while the model streams a gated reply, lets the reply end, and resolves once the agent is idle. */
export async function pauseInReply(chat, reply) {
  await reply.reached
  await chat.command('/pause')
  reply.release()
  await chat.idle()
}

/** Gives the chat once it has been paused while the model streamed these calls, so that all are held. */
export async function holding(chat, start, ...held) {
  const reply = gate(calls(...held))
  await start(chat.script(reply))
  await pauseInReply(chat, reply)
  return chat
}

/** A chat whose second of three calls is running. */
export async function building(chat, start) {
  const build = slow(chat, 'build')
  await start(chat.script(calls(mark('fetch'), build.call, mark('deploy'))))
  await build.started()
  return { chat, build }
}

/** A chat that was resumed, and is running the held call `build`. The calls `before` have run, and `deploy` is next. */
export async function buildingHeld(chat, start, ...before) {
  const build = slow(chat, 'build')
  await holding(chat, start, ...before, build.call, mark('deploy'))
  await chat.command('/resume')
  await build.started()
  return { chat, build }
}

/** Matches a stack trace of the plugin in the host's log. */
export const OUR_TRACE = /^\s+at .*goalkeeper\/lib/m

/** Runs a whole turn in another session. A request that the host was about to make has been made by the end of it. */
export async function catchUp(dsh) {
  const bystander = await dsh.chat({ name: 'bystander' })
  await bystander.script(bash('true'), say('Done.')).send('go')
  await bystander.event('turn/end')
}

/** Resolves once the chat has made `count` requests and gone idle, and gives the last of them. */
export async function endsAfter(chat, count) {
  const request = await chat.request(count)
  await chat.idle()
  return request
}

/** How often a text occurs in another. */
export const occurrences = (text, part) => text.split(part).length - 1
