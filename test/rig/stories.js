// The rig, and the phrases that stories about goals share.
import { beforeEach, expect } from 'vitest'
import { bash, call, goal, say, useHost } from './index.js'
import { catchUp } from './tasks.js'

export * from './index.js'
export { occurrences } from './tasks.js'

const FAULT = /listener (threw|rejected)|dsh-goalkeeper: session \S+ \w*Error|unhandled/i
/** Native DSH prints this too, whenever a subagent ends. */
const HOSTS_OWN = /agent\/disposed listener threw: TypeError.*reading 'catch'/

/** `useHost`, on which a listener that throws fails the test, with `withGoal` and `expectQuiet`. */
export function useGoalHost(options) {
  const dsh = useHost(options)
  beforeEach(() => {
    const from = dsh.log().length
    return () =>
      expect(
        dsh
          .log()
          .slice(from)
          .split('\n')
          .filter((line) => FAULT.test(line) && !HOSTS_OWN.test(line)),
      ).toEqual([])
  })
  return Object.assign(dsh, {
    /** A new chat with this script, in which a person has typed `/goal <input>`. */
    async withGoal(input, ...replies) {
      const chat = (await dsh.chat()).script(...replies)
      expect(await chat.command(`/goal ${input}`)).toMatchObject({ kind: 'success' })
      return chat
    },

    /** Checks that the chat is idle at `requests` requests, and still is after a whole exchange in another chat. */
    async expectQuiet(chat, requests) {
      await chat.idle()
      await catchUp(dsh)
      expect({ requests: chat.requests.length, running: await chat.running() }).toEqual({
        requests,
        running: false,
      })
    },
  })
}

export const complete = (reason = 'All done.') => goal('complete', { reason })

let works = 0

/** The two replies of a round that makes progress. */
export const work = () => [bash(`echo work ${++works}`), say('Did a step.')]

/** A command that writes the file `started` and runs until `file` exists, for a minute at most. */
export const untilFile = (file) =>
  `touch started; for i in $(seq 1200); do [ -e ${file} ] && break; sleep 0.05; done`

/** The reply that starts a background job, which ends once `file` exists. */
export const job = (file) => bash(untilFile(file), { run_in_background: true })

/** The replies with which a model ends a goal through the host's own tools. */
export const natively = (action) => [
  call('get_goal'),
  (request) => {
    const { id, revision } = JSON.parse(request.lastResult).goal
    return call('update_goal', { goal_id: id, revision, action })
  },
  say('Done.'),
]

/** What `/goal` says now. */
export const status = async (chat) => (await chat.command('/goal')).text

/** Sends a message, scripts the replies, and resolves with the request that gets the last of them. */
export async function exchange(chat, text, ...replies) {
  await chat.idle()
  const last = chat.requests.length + replies.length
  await chat.script(...replies).send(text)
  return chat.request(last)
}
