/** Reading what a person pressed or typed on the page. */
import type { SettingSpec } from '../data/settings.ts'
import { readTokens } from '../input/amounts.ts'
import { parseCommand } from '../input/grammar.ts'
import type { Command } from '../model/command.ts'
import { SPECS } from '../model/settings.ts'
import type { Action } from './shapes.ts'

/** The command that a person would type for the same thing. A raised limit cannot leave its quotes to set anything else. */
export function commandOf(action: Action): Command {
  switch (action.verb) {
    case 'start':
    case 'edit': {
      const objective = action.objective.trim()
      return objective === ''
        ? parseCommand('goal', 'edit')
        : { ...action, objective, options: {}, input: objective }
    }
    case 'raise': {
      const options = Object.entries(action.limits).map(
        ([name, value]) => `--${name} "${value.replace(/["“”\\]/g, '?')}"`,
      )
      const command = parseCommand('goal', options.join(' '))
      return command.verb === 'options'
        ? { verb: 'resume', goal: true, options: command.options }
        : command
    }
    case 'queue-drop':
      return { verb: action.verb, position: action.position }
    default:
      return action
  }
}

const PLAIN_NUMBER = /^-?(?=\.?\d)(\d+|\d{1,3}(,\d{3})+)?(\.\d+)?$/

/** Anything that is no number stays as it is, and is then refused as a bad value. */
function readNumber(typed: unknown): unknown {
  if (typeof typed !== 'string') return typed
  const text = typed.normalize('NFKC').trim().toLowerCase()
  return PLAIN_NUMBER.test(text) ? Number(text.replaceAll(',', '')) : (readTokens(text) ?? typed)
}

/** The form has a row for each model, in which a blank stands for nothing. */
function readPrices(typed: unknown): unknown {
  if (!Array.isArray(typed)) return typed
  const rows = typed.map((row: object) =>
    Object.fromEntries(
      Object.entries({ ...row }).filter(([, value]) => String(value).trim() !== ''),
    ),
  )
  return Object.fromEntries(
    rows
      .filter((row) => Object.keys(row).length > 0)
      .map(({ model = '', ...rates }) => [
        String(model).trim(),
        Object.fromEntries(Object.entries(rates).map(([name, rate]) => [name, readNumber(rate)])),
      ]),
  )
}

function readSetting(spec: SettingSpec | undefined, typed: unknown): unknown {
  if (spec?.kind === 'prices') return readPrices(typed)
  if (spec?.kind === 'currency' && typeof typed === 'string') return typed.trim().toUpperCase()
  return typeof spec?.default === 'number' ? readNumber(typed) : typed
}

/** The settings page's fields as values. A number may be typed as in a command: `500k`, `50万`, `200,000`. */
export function readSettings(typed: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(typed).map(([key, value]) => [key, readSetting(SPECS.get(key), value)]),
  )
}
