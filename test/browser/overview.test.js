import { expect, test } from 'vitest'
import { bash, gate, goal } from '../rig/index.js'
import { useBrowser } from './hooks.js'
import { gone, greyed, outliveRestart, shows } from './page.js'

const { dsh, startGoal, openGoal } = useBrowser()

const MARKUP = '<img src=x onerror=alert(1)> **bold**'

const begin = (line, reply) => startGoal(line, { held: gate(reply) })

function overviewOf(page, title = 'Goals') {
  const panel = page.getByRole('region', { name: title, exact: true })
  return {
    panel,
    entry: page.getByRole('navigation').getByRole('button', { name: title, exact: true }),
    row: (group, objective) =>
      panel
        .getByRole('region', { name: group })
        .getByRole('listitem')
        .filter({ hasText: objective }),
  }
}

test('the sidebar counts the goals that need you, and its panel pauses, resumes and opens them', async () => {
  const stuck = await begin(`deploy ${MARKUP}`, goal('pause', { reason: `I need ${MARKUP}` }))
  const { page, bar, button, chat } = await openGoal('port the parser')
  const { entry, panel, row } = overviewOf(page)
  await entry.click()
  await shows(row('Running', 'deploy'), '1 round')
  expect(await entry.innerText()).toBe('Goals')

  stuck.held.release()
  const needy = row('Needs you', 'deploy')
  await shows(needy, `deploy ${MARKUP}`)
  await shows(needy, `I need ${MARKUP}`)
  await shows(needy, stuck.chat.dir.split('/').at(-1))
  await shows(needy, '220 tokens')
  expect(await panel.locator('img, strong').count()).toBe(0)
  await entry.getByText('1', { exact: true }).waitFor()
  expect(await entry.getAttribute('aria-description')).toBe('1 needs you')

  chat.always(() => gate())
  await dsh.settings({ pauseMode: 'force' })
  await button('Pause goal', row('Running', 'port the parser')).click()
  await shows(row('Paused by you', 'port the parser'), 'You paused it.')
  await chat.until(/^Paused/)

  stuck.chat.script(goal('complete', { reason: 'It is live.' }))
  await button('Resume goal', needy).click()
  const finished = row('Finished in the last day', 'deploy')
  await shows(finished, 'It is live.')
  await gone(entry.getByText('1', { exact: true }))

  await finished.click()
  await shows(bar, 'deploy')
  await gone(panel)
})

test('a session whose goal needs you, or waits, does not look finished in the sidebar', async () => {
  const sessions = {
    stuck: await begin('ask for the key', goal('pause', { reason: 'I need the key.' })),
    waiting: await begin('wait for CI', goal('wait', { seconds: 600 })),
    done: await begin('write the docs', goal('complete', { reason: 'Written.' })),
  }
  const { page } = await openGoal('look on')
  const rowOf = (title) => page.getByRole('treeitem', { name: title }).last()
  async function unfold() {
    for (const { chat } of Object.values(sessions)) {
      const folder = page.getByRole('treeitem', { name: chat.dir.split('/').at(-1) }).first()
      if ((await folder.getAttribute('aria-expanded')) === 'false') await folder.click()
    }
  }
  const colourOf = async (name) => {
    const dot = rowOf(name).locator('[data-state=done], .gk-mark')
    await dot.waitFor()
    return dot.evaluate((element) => getComputedStyle(element).color)
  }
  await unfold()
  await rowOf(/^Running ask for the key/).waitFor()
  for (const { held } of Object.values(sessions)) held.release()
  const marked = [/^Goal needs you ?ask for the key/, /^Goal in progress ?wait for CI/]
  await sessions.waiting.chat.until(/^Waiting/)
  const colours = []
  for (const name of [...marked, /^Completed write the docs/]) colours.push(await colourOf(name))
  expect(new Set(colours).size).toBe(3)

  await rowOf(marked[0]).hover()
  const card = page.locator(':has(> * > .gk-hover-mark)')
  await card.getByText('Goal needs you').waitFor()
  expect(await card.innerText()).not.toContain('Completed')

  // A reload takes DSH's own dots away.
  await page.reload()
  await unfold()
  for (const [index, name] of marked.entries()) expect(await colourOf(name)).toBe(colours[index])
})

test('the panel speaks Chinese, fits 400 px, and says when the host is away', async () => {
  const { page, button, chat } = await openGoal(`整理文档 ${'很长的目标'.repeat(60)}`, {
    replies: [bash('true')],
    locale: 'zh-CN',
    viewport: { width: 400, height: 700 },
    prepare: outliveRestart,
  })
  const { entry, panel, row } = overviewOf(page, '目标')
  await entry.click()
  const pause = button('暂停目标', row('进行中', '整理文档'))
  await shows(row('进行中', '整理文档'), '1 轮')
  const { x, width } = await pause.boundingBox()
  expect(x + width).toBeLessThanOrEqual(400)
  expect(await panel.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0)

  await dsh.restart({
    signal: 'SIGKILL',
    async between() {
      await shows(panel.getByRole('status'), '连接')
      await greyed(pause)
    },
  })
  await shows(row('需要你处理', '整理文档'), 'DSH 重启了。')
  expect(chat.requests).toHaveLength(2)
})
