/** `/task-control/state` and `/task-control/settings`, in the shapes that scripts written for dsh-task-control expect. */
import type { Context } from '@deepseek-ai/cordis'
import type { IncomingMessage } from 'node:http'
import { z } from 'zod'
import { SETTINGS } from '../../shared/data/settings.ts'
import { messageOf } from '../../shared/model/text.ts'
import type { LiveSettings } from '../settings/live.ts'
import type { TaskControl } from '../commands/task-control.ts'
import { maySetSettings, rejectionOf } from '../compat/web.ts'

const PREFIX = '/task-control'
const MAX_BODY = 16 * 1024

interface Outcome {
  readonly status: number
  readonly body: object
  readonly headers?: Record<string, string>
}

const good = (body: object): Outcome => ({ status: 200, body: { ok: true, ...body } })
const bad = (status: number, error: string): Outcome => ({ status, body: { ok: false, error } })
const allowOnly = (allow: string): Outcome => ({
  ...bad(405, `this route takes ${allow}`),
  headers: { allow },
})

const settingsPatch = z.lazy(() =>
  z
    .strictObject({
      defaultMode: z.enum(SETTINGS.pauseMode.choices),
      safeReasoning: z.enum(SETTINGS.safeReasoning.choices),
    })
    .partial(),
)

/** Undefined when it is too long. The rest is read and dropped, so that the sender still gets our answer. */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((bytes += chunk.length) > MAX_BODY) break
    chunks.push(chunk)
  }
  request.resume()
  return bytes > MAX_BODY ? undefined : new TextDecoder().decode(Buffer.concat(chunks))
}

function showSettings({ current }: LiveSettings): Outcome {
  return good({
    settings: { defaultMode: current.pauseMode, safeReasoning: current.safeReasoning },
  })
}

async function changeSettings(settings: LiveSettings, request: IncomingMessage): Promise<Outcome> {
  const text = await readBody(request)
  if (text === undefined) return bad(413, `the body is over ${MAX_BODY} bytes`)
  let body: unknown
  try {
    body = JSON.parse(text.trim() || '{}')
  } catch (error) {
    return bad(400, `the body is not JSON: ${messageOf(error)}`)
  }
  const { data, error } = settingsPatch.safeParse(body)
  if (error)
    return bad(
      400,
      error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`).join('; '),
    )
  await settings.update({ pauseMode: data.defaultMode, safeReasoning: data.safeReasoning })
  return showSettings(settings)
}

export function serveTaskControl(ctx: Context, control: TaskControl, settings: LiveSettings): void {
  const answer = async (request: IncomingMessage): Promise<Outcome> => {
    const rejection = rejectionOf(ctx, request)
    if (rejection)
      return bad(rejection, "DSH does not accept this request's Host, Origin or cookie")
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost')
    if (pathname === `${PREFIX}/state`) {
      const session = searchParams.get('session')
      if (request.method !== 'GET') return allowOnly('GET')
      return session
        ? good({ state: control.state(session) })
        : bad(400, "give the session's id as ?session=")
    }
    if (pathname !== `${PREFIX}/settings`)
      return bad(404, `the routes are ${PREFIX}/state and ${PREFIX}/settings`)
    if (!maySetSettings(ctx, request)) return bad(403, 'settings are served on loopback only')
    if (request.method === 'POST') return changeSettings(settings, request)
    return request.method === 'GET' ? showSettings(settings) : allowOnly('GET, POST')
  }

  ctx.effect(() =>
    ctx.webServer.register({
      kind: 'prefix',
      path: PREFIX,
      async handler(request, response) {
        const { status, body, headers } = await answer(request).catch((error: unknown) =>
          bad(500, messageOf(error)),
        )
        response.writeHead(status, {
          'content-type': 'application/json; charset=utf-8',
          'cache-control': 'no-store',
          ...headers,
        })
        response.end(JSON.stringify(body))
      },
    }),
  )
}
