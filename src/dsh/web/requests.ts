/** What a page may send, and our answers. A button is a person's command. */
import type { Context } from '@deepseek-ai/cordis'
import { z } from 'zod'
import type { Answer, PageMessage, PageRequest } from '../../shared/page/channel.ts'
import { refusal as refused } from '../../shared/wording/replies.ts'
import { clip, messageOf } from '../../shared/model/text.ts'
import { withoutFileOnly } from '../../shared/model/settings.ts'
import { commandOf, readSettings } from '../../shared/page/input.ts'
import { BUDGET_NAMES } from '../../shared/queries/budgets.ts'
import { titleOf } from '../../shared/wording/status.ts'
import type { Texts } from '../../shared/wording/texts/index.ts'
import { isZone } from '../../shared/wording/zones.ts'
import { obey } from '../commands/obey.ts'
import { openSession } from '../compat/open-session.ts'

import type { SessionControllers } from '../session/controllers.ts'
import type { LiveSettings } from '../settings/live.ts'

const id = z.lazy(() => z.int())
const name = z.lazy(() => z.string().min(1).max(200))
const settings = z.lazy(() => z.record(z.string(), z.unknown()))

const action = z.lazy(() =>
  z.discriminatedUnion('verb', [
    z.object({ verb: z.enum(['pause', 'cancel', 'clear']) }),
    z.object({
      verb: z.literal('resume'),
      choice: z.enum(['rerun', 'skip']).optional(),
      goal: z.boolean().optional(),
    }),
    z.object({ verb: z.literal('edit'), objective: z.string(), revision: z.int() }),
    z.object({ verb: z.literal('start'), objective: z.string() }),
    z.object({
      verb: z.literal('raise'),
      limits: z
        .partialRecord(z.enum(BUDGET_NAMES), z.string())
        .refine((limits) => Object.keys(limits).length > 0),
    }),
    z.object({ verb: z.literal('queue-drop'), position: z.int().positive(), title: z.string() }),
  ]),
)

const message: z.ZodType<PageMessage> = z.lazy(() =>
  z.discriminatedUnion('type', [
    z.object({
      type: z.literal('page'),
      locale: name,
      // A browser may know a zone that this Node does not, and then gets the host's.
      zone: name.refine(isZone).optional().catch(undefined),
      sessions: z.array(name).max(32),
      hidden: z.boolean(),
    }),
    z.object({ type: z.literal('act'), id, sessionId: name, goalId: name.nullable(), action }),
    z.object({ type: z.literal('objective'), id, sessionId: name, goalId: name }),
    z.object({ type: z.literal('save'), id, values: settings, from: settings.optional() }),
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

export interface Asker {
  readonly locale: string | undefined
  readonly setsSettings: boolean
}

/** Saves all or nothing. A value that has changed since the person began to edit it is not saved over. */
async function save(
  live: LiveSettings,
  { values, from = {} }: Extract<PageRequest, { type: 'save' }>,
  texts: Texts,
): Promise<Answer> {
  const overtaken = Object.entries(withoutFileOnly(live.current))
    .map(([key, value]) => [key, JSON.stringify(value)] as const)
    .filter(([key, now]) => from[key] !== undefined && JSON.stringify(from[key]) !== now)
  const problems =
    overtaken.length > 0
      ? Object.fromEntries(
          overtaken.map(([key, now]) => [key, texts.settingOvertaken(key, clip(now, 200))]),
        )
      : await live.update(readSettings(values), texts)
  return { ok: Object.keys(problems).length === 0, text: '', problems }
}

export async function answerRequest(
  ctx: Context,
  controllers: SessionControllers,
  request: PageRequest,
  { locale, setsSettings }: Asker,
): Promise<Answer> {
  const texts = controllers.settings.texts(locale)
  if (request.type === 'save')
    return setsSettings
      ? save(controllers.settings, request, texts)
      : refused(texts.settingsNotAllowed)
  const { sessionId, goalId } = request
  if (request.type === 'objective') {
    const { goal, history } = controllers.record(sessionId)
    const wanted = [goal, ...history].find((one) => one?.id === goalId)
    return wanted ? { ok: true, text: wanted.objective } : refused(texts.staleView)
  }
  // A session that is only on disk is opened as the host opens it for a command.
  if (!controllers.get(sessionId)) await openSession(ctx, sessionId).catch(() => undefined)
  const controller = controllers.get(sessionId)
  if (!controller) return refused(texts.noSession(sessionId))
  const { action } = request
  if (action.verb === 'queue-drop') {
    const queued = controller.state.saved.queue[action.position - 1]
    if (!queued || titleOf(queued) !== action.title) return refused(texts.staleView)
  }
  const { ok, text, mustRead } = await obey(ctx, controller, commandOf(action), { goalId, locale })
  // The view shows every other outcome.
  return { ok, text: !ok || mustRead ? text : '' }
}
