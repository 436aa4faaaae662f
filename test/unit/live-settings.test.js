// DSH 0.2 has not been run: its loader and settings service are stand-ins written from its source, on the real Cordis.
import { Context } from '@deepseek-ai/cordis'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { Config, LiveSettings } from '../../src/dsh/settings.ts'
import { DEFAULT_SETTINGS } from '../../src/shared/model/settings.ts'
import { en } from '../../src/shared/wording/texts/en.ts'
import { zh } from '../../src/shared/wording/texts/zh.ts'

let warnings
beforeEach(() => {
  warnings = []
  vi.spyOn(console, 'warn').mockImplementation((line) => warnings.push(line))
})
afterEach(() => vi.restoreAllMocks())

/** A profile with our row, whose config is also its stored settings. Each volatile field arrives as a frozen reference. */
async function profile02(row = {}, { withService = true } = {}) {
  const root = new Context()
  let values = Config({ ...row })
  const isVolatile = (key) => Config.dict[key]?.meta.volatile === true
  const config = Object.fromEntries(
    Object.keys(values).map((key) => [
      key,
      isVolatile(key) ? Object.freeze({ get: () => values[key] }) : values[key],
    ]),
  )
  const host = {
    root,
    row,
    locale: {},
    pages: new Map(),
    /** The person edits the profile's patch file. */
    edit(patch) {
      values = Config({ ...Object.assign(row, patch) })
      root.emit(
        'loader/volatile-update',
        Object.keys(patch).map((key) => [key]),
      )
    },
    service: {
      configure(options, fiber) {
        if (host.pages.has(fiber)) throw new Error('already configured')
        host.pages.set(fiber, options)
        return () => host.pages.delete(fiber)
      },
      async update(namespace, patch) {
        if (namespace !== 'goalkeeper') throw new Error('No configurable plugin entry')
        if (!Object.keys(patch).every(isVolatile)) throw new Error('is not volatile')
        host.edit(patch)
      },
      describe: vi.fn(() => [
        { ns: 'goalkeeper', value: values },
        { ns: 'locale', value: host.locale },
      ]),
    },
    async provide() {
      const withdraw = root.provide('settings', host.service)
      await root.inject(['settings'], () => {})
      return withdraw
    },
  }
  host.fiber = await root.plugin((ctx) => {
    host.settings = new LiveSettings(ctx, config)
    host.rowFiber = ctx.fiber
  })
  if (withService) host.withdraw = await host.provide()
  return host
}

describe('settings on 0.2', () => {
  test('have a schemastery Config in which every field is volatile, so that a change does not remount the plugin', () => {
    expect([Config['~standard'].vendor, Config.type, Config.meta.volatile]).toEqual([
      'schemastery',
      'object',
      undefined,
    ])
    expect(Object.keys(Config.dict).filter((key) => Config.dict[key].meta.volatile)).toEqual(
      Object.keys(DEFAULT_SETTINGS).filter((key) => key !== 'notifyCommand'),
    )
  })

  test("start from the row's config, and follow an edit to it", async () => {
    const host = await profile02({ stallRounds: 5 })
    expect(host.settings.current).toEqual({ ...DEFAULT_SETTINGS, stallRounds: 5 })
    const seen = []
    host.settings.onChange(() => seen.push(host.settings.current.everyNSteps))
    host.edit({ everyNSteps: 7 })
    expect([seen, warnings]).toEqual([[7], []])
  })

  test('log a bad or unknown value in the row and use the default, at load and after an edit', async () => {
    const host = await profile02({ stallRounds: -1, everyNSteps: 7, stalRounds: 1 })
    expect(host.settings.current).toEqual({ ...DEFAULT_SETTINGS, everyNSteps: 7 })
    host.edit({ everyNSteps: 501 })
    expect(host.settings.current).toEqual(DEFAULT_SETTINGS)
    for (const problem of [
      'stallRounds must be',
      'stalRounds is not a setting',
      'everyNSteps must be a whole number from 1 to 500',
    ]) {
      expect(warnings.join('\n')).toContain(problem)
    }
  })

  test('are saved to the row, all of a patch or none of it', async () => {
    const { settings, row } = await profile02()
    expect(await settings.update({ pauseMode: 'force', safeReasoning: undefined })).toEqual({})
    expect(await settings.update({ stallRounds: 9, everyNSteps: 0 }, en)).toEqual({
      everyNSteps: expect.stringContaining('1 to 500'),
    })
    expect([row, settings.current]).toEqual([
      { pauseMode: 'force' },
      { ...DEFAULT_SETTINGS, pauseMode: 'force' },
    ])
  })

  test('stay as they are when the host refuses the write', async () => {
    const { settings, service } = await profile02()
    service.update = () =>
      Promise.reject(new Error('overridden by a home patch or command-line overlay'))
    await expect(settings.update({ stallRounds: 9 })).rejects.toThrow('overridden by a home patch')
    expect(settings.current).toEqual(DEFAULT_SETTINGS)
  })

  test('apply from the row, and cannot be saved, without the settings service', async () => {
    const { settings } = await profile02({ stallRounds: 5 }, { withService: false })
    expect(settings.current.stallRounds).toBe(5)
    await expect(settings.update({ stallRounds: 9 })).rejects.toThrow('no settings service')
  })

  test("turn off the generated page for the row's own fiber, once, until the plugin unloads", async () => {
    const host = await profile02()
    await host.withdraw()
    await host.provide()
    expect([...host.pages.values()]).toEqual([{ auto: false }])
    expect(host.pages.has(host.rowFiber)).toBe(true)
    await host.fiber.dispose()
    expect(host.pages.size).toBe(0)
  })
})

describe('the language on 0.2', () => {
  test("follows the host's locale, which is read from disk only when it changes", async () => {
    const host = await profile02()
    host.locale = { preference: 'zh' }
    expect([host.settings.texts(), host.settings.texts()]).toEqual([zh, zh])
    host.root.emit('settings/document-updated', 'other', 2)
    host.settings.texts()
    expect(host.service.describe).toHaveBeenCalledOnce()
    host.locale = { preference: 'ja' }
    host.root.emit('settings/document-updated', 'locale', 2)
    await Promise.resolve()
    expect(host.settings.texts()).toBe(en)
  })

  test('is read again when the settings service loads after its first use', async () => {
    const host = await profile02({}, { withService: false })
    host.locale = { preference: 'zh' }
    host.settings.pageLocale = 'en'
    expect(host.settings.texts()).toBe(en)
    await host.provide()
    expect(host.settings.texts()).toBe(zh)
  })

  test("falls back to the page's, with one warning, while the profile cannot be read", async () => {
    const { settings, service } = await profile02()
    service.describe.mockImplementation(() => {
      throw new Error('failed to parse cordis.patch.yml')
    })
    settings.pageLocale = 'zh-CN'
    expect([settings.texts(), settings.texts()]).toEqual([zh, zh])
    expect(warnings).toEqual([expect.stringContaining('failed to parse')])
  })
})

test("a settings service that can neither register nor give references leaves the row's config in force, and says so", async () => {
  const ctx = new Context()
  ctx.provide('settings', { describe: () => [] })
  const settings = new LiveSettings(ctx, Config({ stallRounds: 5 }))
  await expect.poll(() => warnings).toEqual([expect.stringContaining("the row's config applies")])
  expect(settings.current.stallRounds).toBe(5)
})
