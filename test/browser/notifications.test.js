import { expect, test } from 'vitest'
import { ask, gate, goal } from '../rig/index.js'
import { useBrowser } from './hooks.js'
import { gone, outliveRestart, setHidden, shows } from './page.js'

const { dsh, open, startGoal, openGoal } = useBrowser()

/** Stands in for the browser's notifications. `prepare` is for each tab, and `shown` holds those of all tabs. */
function recorder() {
  const shown = []
  async function prepare(page) {
    await outliveRestart(page)
    await page.exposeFunction('record', (text) => shown.push(text))
    await page.addInitScript(() => {
      window.Notification = class {
        static permission = 'granted'
        constructor(title, { body }) {
          window.lastNotification = this
          window.record(`${title} | ${body}`)
        }
        close() {}
      }
    })
  }
  const until = (...texts) => expect.poll(() => shown, { timeout: 20_000 }).toEqual(texts)
  return { prepare, until }
}

async function begin(objective, first, ...later) {
  const { chat, held } = await startGoal(objective, { held: gate(first) })
  return { chat: chat.script(...later), held }
}

const complete = goal('complete', { reason: 'It works.' })

test(
  'each question shows once, unless a visible tab shows its session, and a click opens it',
  { tags: 'rc8' },
  async () => {
    const { prepare, until } = recorder()
    const other = await begin('paint <b>it</b>', ask('Which colour?'), ask('Which size?'), complete)
    const first = await openGoal('port it', { prepare, held: gate(complete) })
    const second = await open(first.chat, { prepare, context: first.context })
    await shows(second.bar, 'port it')
    await setHidden(first.page, true)
    first.held.release()
    await shows(second.bar, 'Complete')
    await first.chat.idle()

    const questions = ['Which colour?', 'Which size?'].map(
      (question) => `Goal has a question: paint <b>it</b> | ${question}`,
    )
    other.held.release()
    await until(questions[0])
    await (await other.chat.question()).answer('Yes')
    await until(...questions)

    await first.page.evaluate(() => window.lastNotification.onclick())
    await first.page.getByText('Which size?').filter({ visible: true }).first().waitFor()
    // The tab that is left takes over, and repeats nothing.
    await first.page.close()
    await (await other.chat.question()).answer('Yes')
    await until(...questions, 'Goal complete: paint <b>it</b> | It works.')
  },
)

test('a page catches up after a lost connection, a restart and a reload, in its own language', async () => {
  const { prepare, until } = recorder()
  const line = { up: true, sockets: [] }
  const other = await begin('整理文档', ask('哪一份？'), goal('pause', { reason: '缺少密钥。' }))
  const { page, bar } = await openGoal('迁移数据', {
    locale: 'zh-CN',
    async prepare(tab) {
      await prepare(tab)
      await tab.routeWebSocket('**/goalkeeper/channel', (socket) =>
        line.up ? line.sockets.push(socket) && socket.connectToServer() : socket.close(),
      )
    },
  })
  await shows(bar, '迁移数据')
  await setHidden(page, true)

  line.up = false
  for (const socket of line.sockets) await socket.close()
  await gone(bar.filter({ hasText: /^进行中/ }))
  other.held.release()
  // This question is answered before the page is back, so it is no news by then.
  await (await other.chat.question()).answer('Yes')
  await other.chat.closingRequest(1)
  line.up = true
  const paused = '目标已暂停，需要你处理：整理文档 | 缺少密钥。'
  await until(paused)

  await dsh.restart({ signal: 'SIGKILL' })
  const restarted = '目标因重启而停止：迁移数据 | DSH 重启了。'
  await until(paused, restarted)

  await page.goto(`${dsh.url}/task-control/settings`)
  await other.chat.script(complete).command('/goal resume')
  await other.chat.closingRequest(2)
  await page.goto(dsh.loginUrl)
  await until(paused, restarted, '目标已完成：整理文档 | It works.')
})
