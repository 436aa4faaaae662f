/** What a page may send, and our answers. A button is a person's command. */
import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import type { Answer, PageMessage, PageRequest } from '../../shared/page/channel.ts'
import { refusal as refused } from '../../shared/wording/replies.ts'
import { clip, messageOf } from '../../shared/model/text.ts'
import { commandOf } from '../../shared/page/view.ts'
import { service } from '../compat/host.ts'
import type { SessionController } from '../session/controller.ts'
import type { SessionControllers } from '../session/controllers.ts'

const id = z.lazy(() => z.int())
const name = z.lazy(() => z.string().min(1).max(200))

const action = z.lazy(() =>
  z.discriminatedUnion('verb', [
    z.object({ verb: z.enum(['pause', 'cancel', 'clear']) }),
    z.object({ verb: z.literal('resume'), choice: z.enum(['rerun', 'skip']).optional() }),
    z.object({ verb: z.literal('edit'), objective: z.string() }),
    z.object({
      verb: z.literal('raise'),
      option: z.enum(['rounds', 'tokens', 'time']),
      value: z.string(),
    }),
  ]),
)

const message: z.ZodType<PageMessage> = z.lazy(() =>
  z.discriminatedUnion('type', [
    z.object({
      type: z.literal('page'),
      locale: name,
      sessions: z.array(name).max(32),
      hidden: z.boolean(),
      notifies: z.boolean(),
    }),
    z.object({ type: z.literal('act'), id, sessionId: name, goalId: name.nullable(), action }),
    z.object({ type: z.literal('objective'), id, sessionId: name, goalId: name }),
    z.object({ type: z.literal('save'), id, values: z.record(z.string(), z.unknown()) }),
  ]),
)

export function readFrame(
  frame: string,
): PageMessage | { readonly type: 'bad'; readonly id: number | null; readonly problem: string } {
  let value: unknown
  try {
    value = JSON.parse(frame)
  } catch (error) {
    return { type: 'bad', id: null, problem: `The message is not JSON: ${messageOf(error)}` }
  }
  const { data, error } = message.safeParse(value)
  return (
    data ?? {
      type: 'bad',
      id: z.object({ id }).safeParse(value).data?.id ?? null,
      problem: clip(z.prettifyError(error), 1_000),
    }
  )
}

interface Typert {
  readonly lookups: { get(key: 'agent'): { resolve(sessionId: string): unknown } | undefined }
}

/** A session that is only on disk is opened as the host opens it for a command. */
async function openController(
  ctx: Context,
  controllers: SessionControllers,
  sessionId: string,
): Promise<SessionController | undefined> {
  if (!controllers.get(sessionId))
    await service<Typert>(ctx, 'typert')?.lookups.get('agent')?.resolve(sessionId)
  return controllers.get(sessionId)
}

export interface Asker {
  readonly locale: string | undefined
  readonly setsSettings: boolean
}

export async function answerRequest(
  ctx: Context,
  controllers: SessionControllers,
  request: PageRequest,
  { locale, setsSettings }: Asker,
): Promise<Answer> {
  const texts = controllers.settings.texts(locale)
  if (request.type === 'save') {
    if (!setsSettings) return refused(texts.settingsNotAllowed)
    const problems = await controllers.settings.update(request.values, texts)
    return { ok: Object.keys(problems).length === 0, text: '', problems }
  }
  const { sessionId, goalId } = request
  if (request.type === 'objective') {
    const { goal } = controllers.record(sessionId)
    return goal?.id === goalId ? { ok: true, text: goal.objective } : refused(texts.staleView)
  }
  const controller = await openController(ctx, controllers, sessionId).catch(() => undefined)
  if (!controller) return refused(texts.noSession(sessionId))
  const { ok, text } = controller.command(commandOf(request.action), { goalId, locale })
  await ctx.sessions.flush(controller.agent.session)
  // The view shows every other outcome, but a cancel leaves no trace of the tools that it cut.
  return {
    ok,
    text: !ok || (request.action.verb === 'cancel' && text.includes(texts.interrupted)) ? text : '',
  }
}
