/** The pages' WebSocket, behind the same fence as the host's own. */
import type { Context } from '@deepseek-ai/cordis'
import { STATUS_CODES } from 'node:http'
import type { WebSocket, WebSocketServer } from 'ws'
import { CHANNEL_PATH, MAX_FRAME } from '../../shared/data/channel.ts'
import { refusal as refused } from '../../shared/wording/replies.ts'
import { stopKey } from '../../shared/queries/goal.ts'
import { pausedTask } from '../../shared/queries/holds.ts'
import type { State } from '../../shared/model/state.ts'
import { messageOf } from '../../shared/model/text.ts'
import type { SessionControllers } from '../session/controllers.ts'
import type { AllGoals } from '../overview/all-goals.ts'
import { OverviewFeed } from '../overview/feed.ts'
import { maySetSettings, rejectionOf } from '../compat/web.ts'
import { Page } from './page.ts'
import { answerRequest, readFrame } from './requests.ts'

/** A page this far behind is dropped. It gets the present state when it reconnects. */
const MAX_BACKLOG = 4 * 1024 * 1024
const MAX_BYTES_PER_UNIT = 3

/** A change in this is sent at once, ahead of the chat rows that come with it and keep the page busy. */
const urgentPart = (state: State): string => `${stopKey(state.saved.goal)} ${pausedTask(state)}`

export function serveChannel(
  ctx: Context,
  controllers: SessionControllers,
  goals: AllGoals,
  rivals: readonly string[],
): void {
  const pages = new Set<Page>()
  const sockets = new Set<WebSocket>()
  let server: WebSocketServer | undefined
  let serving = true

  const accept = (socket: WebSocket, setsSettings: boolean): void => {
    const send = (frame: string): void =>
      socket.bufferedAmount > MAX_BACKLOG ? socket.terminate() : socket.send(frame)
    const page = new Page({ setsSettings, send }, controllers, rivals)
    const feed = new OverviewFeed(goals, (overview) => page.send({ type: 'overview', overview }))
    const hear = async (frame: string): Promise<void> => {
      const message = readFrame(frame)
      if (message.type === 'page') {
        feed.setLocale(message.locale)
        return page.take(message)
      }
      const answer =
        message.type === 'bad'
          ? refused(message.problem)
          : await answerRequest(ctx, controllers, message, {
              locale: page.state?.locale,
              setsSettings,
            }).catch((error: unknown) => refused(messageOf(error)))
      // The view goes first, so that no button is freed on the old state.
      page.refresh()
      page.send({ type: 'answer', id: message.id, answer })
    }
    pages.add(page)
    sockets.add(socket)
    socket.on('message', (data: Buffer) => void hear(data.toString()))
    // ws has closed the socket by then, with a code that names the cause.
    socket.on('error', () => undefined)
    socket.on('close', () => {
      page.close()
      feed.close()
      pages.delete(page)
      sockets.delete(socket)
    })
  }

  ctx.effect(() =>
    ctx.webServer.registerUpgrade({
      path: `/${CHANNEL_PATH}`,
      async handler(request, socket, head) {
        const status = rejectionOf(ctx, request)
        if (status)
          return void socket.end(
            `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
          )
        // Loaded with the first page, so that booting does not pay for it.
        const { WebSocketServer } = await import('ws')
        if (!serving) return void socket.destroy()
        server ??= new WebSocketServer({
          noServer: true,
          clientTracking: false,
          maxPayload: MAX_FRAME * MAX_BYTES_PER_UNIT,
        })
        server.handleUpgrade(request, socket, head, (accepted) =>
          accept(accepted, maySetSettings(ctx, request)),
        )
      },
    }),
  )
  ctx.effect(() => () => {
    serving = false
    for (const socket of sockets) socket.terminate()
  })
  ctx.effect(() => controllers.settings.onChange(() => pages.forEach((page) => page.refreshSoon())))
  ctx.effect(() =>
    controllers.onOpen((controller) => {
      let standing = urgentPart(controller.state)
      const changed = (): void => {
        const before = standing
        standing = urgentPart(controller.state)
        for (const page of pages) {
          if (!page.shows(controller.agent.id)) continue
          if (standing === before) page.refreshSoon()
          else page.refresh()
        }
      }
      controller.onChange(changed)
      changed()
    }),
  )
}
