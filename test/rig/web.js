// The host's web server as scripts and pages reach it, without a browser.
import { once } from 'node:events'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { WebSocket } from 'ws'
import { Bell } from './waits.js'

/** Adds the cookie of someone who has logged in under this Host, unless the headers give a `cookie` of their own, such as ''. */
async function loggedIn(dsh, headers = {}) {
  const named = (wanted) => Object.entries(headers).find(([name]) => name.toLowerCase() === wanted)
  if (named('cookie')) return headers
  return { ...headers, cookie: await dsh.api.cookie(named('host')?.[1]) }
}

/** Unlike `fetch`, it can set Host and Origin. It always connects to the rig's own host. */
export async function http(dsh, path, { method = 'GET', headers, body } = {}) {
  const [response] = await once(
    request({
      host: '127.0.0.1',
      port: dsh.port,
      path,
      method,
      headers: await loggedIn(dsh, headers),
      agent: false,
    }).end(body),
    'response',
  )
  const answer = await text(response)
  return {
    status: response.statusCode,
    body: response.headers['content-type']?.startsWith('application/json')
      ? JSON.parse(answer)
      : answer,
  }
}

/** A page's end of the channel. It rejects if the host turns it away. `state` is what it says of itself. */
export async function connectPage(dsh, { headers, ...state } = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${dsh.port}/goalkeeper/channel`, {
    headers: await loggedIn(dsh, headers),
  })
  const frames = []
  const bell = new Bell()
  let lastId = 0
  socket.on('message', (data) => {
    frames.push(JSON.parse(data))
    bell.ring()
  })
  const closed = new Promise((resolve) => socket.on('close', resolve))
  await once(socket, 'open')
  const until = (find, what) =>
    bell.until(
      find,
      () => `${what}. The last frames:\n${JSON.stringify(frames.slice(-3), null, 1)}`,
    )
  const page = {
    socket,
    closed,
    frames: (type) => frames.filter((frame) => frame.type === type),
    /** Resolves with the latest frame of a type, once it passes the test. */
    latest: (type, test = () => true) =>
      until(() => page.frames(type).slice(-1).find(test), `a ${type} that passes ${test}`),
    view: async (test = () => true) => (await page.latest('view', ({ view }) => test(view))).view,
    async ask(message) {
      const id = ++lastId
      socket.send(JSON.stringify({ id, ...message }))
      return (await until(() => frames.find((frame) => frame.id === id), `answer ${id}`)).answer
    },
    /** Resolves once the host has heard all that was sent, and all that it sent before is here. */
    settled: () => page.ask({ type: 'objective', sessionId: 'none', goalId: 'none' }),
    async tell(changes) {
      socket.send(
        JSON.stringify({
          type: 'page',
          locale: 'en',
          sessions: [],
          hidden: false,
          ...Object.assign(state, changes),
        }),
      )
      await page.settled()
    },
  }
  await page.tell()
  return page
}
