/** The settings page. Its fields derive from the declared settings, and its draft stays until it is saved or discarded. */
import React, { Fragment, useEffect, useRef, useState, type ReactElement } from 'react'
import { SETTINGS, type SettingSpec } from '../../shared/data/settings.ts'
import type { Answer } from '../../shared/page/channel.ts'
import { Button } from '../elements/buttons.tsx'
import { Warning } from '../elements/text.tsx'
import { useChannel, useLive, useOnline, useTexts } from '../hooks.ts'
import { permission } from '../notifications.ts'
import { draftStore, useStored } from '../store.ts'
import type { Texts } from '../texts/index.ts'
import { asTyped, Field, Line, type Typed } from './fields.tsx'

type Key = keyof Texts['settings']

const KEYS = Object.entries<SettingSpec>(SETTINGS).flatMap(([key, { fileOnly }]) =>
  fileOnly ? [] : [key as Key],
)

/** `from` is the saved value that the person began from. The host refuses a save over any other. */
type Draft = Partial<Record<Key, { readonly typed: Typed; readonly from: unknown }>>

const drafts = draftStore<Draft>('settings')

/** The permission is the browser's to keep, so it is no setting of ours. */
function Notifications(): ReactElement {
  const texts = useTexts()
  const [state, setState] = useState(permission)
  const ask = (): void => void Notification.requestPermission().then(setState)
  return (
    <Line title={texts.notifications} help={texts.notificationsHelp}>
      {state === 'default' ? (
        <Button label={texts.permissions.default} onClick={ask} />
      ) : (
        <small>{texts.permissions[state]}</small>
      )}
    </Line>
  )
}

export function SettingsPage(): ReactElement {
  const channel = useChannel()
  const texts = useTexts()
  const online = useOnline()
  const setup = useLive((live) => live.setup)
  const form = useRef<HTMLDivElement>(null)
  const [draft = {}, setDraft] = useStored(drafts, '')
  const [answer, setAnswer] = useState<Answer>()
  useEffect(() => {
    const problem = answer?.ok === false && form.current?.querySelector('[role=alert]')
    if (!problem) return
    problem.scrollIntoView({ block: 'center' })
    problem.parentElement
      ?.querySelector<HTMLElement>('input, textarea')
      ?.focus({ preventScroll: true })
  }, [answer])
  const saved = setup?.settings
  if (!saved)
    return (
      <div className="gk gk-settings">
        <p>{texts.loopbackOnly}</p>
        <Notifications />
      </div>
    )

  const savedAs = (key: Key): Typed => asTyped(saved[key] ?? SETTINGS[key].default)
  const ignored = setup.ignoredSettings
  const differs = (key: Key): boolean =>
    JSON.stringify(draft[key]?.typed ?? savedAs(key)) !== JSON.stringify(savedAs(key))
  // Only these are sent, so that a change made elsewhere to another key survives. Saving also replaces a bad stored value.
  const changed = KEYS.filter((key) => differs(key) || key in ignored)
  const change = (values: readonly (readonly [Key, Typed])[]): void => {
    const edits = values.map(
      ([key, typed]) =>
        [key, { typed, from: differs(key) ? draft[key]?.from : saved[key] }] as const,
    )
    setDraft({ ...draft, ...Object.fromEntries(edits) })
    if (answer?.ok) setAnswer(undefined)
  }
  const save = async (): Promise<void> => {
    const result = await channel.ask({
      type: 'save',
      values: Object.fromEntries(changed.map((key) => [key, draft[key]?.typed ?? savedAs(key)])),
      from: Object.fromEntries(changed.map((key) => [key, draft[key]?.from])),
    })
    setAnswer(result)
    // The person has now been told of any change that was made elsewhere, so a second save goes over it.
    const left = Object.entries(drafts.get('') ?? {}).filter(
      ([key, edit]) => !result.ok || edit !== draft[key as Key],
    )
    const now = channel.setup?.settings
    setDraft(
      Object.fromEntries(
        left.map(([key, edit]) => [
          key,
          result.ok || result.problems?.[key] ? { ...edit, from: now?.[key as Key] } : edit,
        ]),
      ),
    )
  }
  const discard = (): void => {
    setDraft(undefined)
    setAnswer(undefined)
  }
  const status = answer
    ? answer.ok
      ? texts.saved
      : answer.text || texts.notSaved
    : KEYS.some(differs) && texts.unsaved
  return (
    <div ref={form} className="gk gk-settings" role="group" aria-label={texts.settingsTitle}>
      {Object.entries(ignored).map(([key, text]) => (
        <Warning key={key}>
          {text.replace(key, key in texts.settings ? texts.settings[key as Key][0] : key)}
        </Warning>
      ))}
      {KEYS.map((key) => (
        <Fragment key={key}>
          {texts.headings[key] && <h3>{texts.headings[key]}</h3>}
          <Field
            name={key}
            spec={SETTINGS[key]}
            labels={texts.settings[key]}
            value={draft[key]?.typed ?? savedAs(key)}
            problem={answer?.problems?.[key]}
            onChange={(value) => change([[key, value]])}
            onEnter={() => void save()}
          />
        </Fragment>
      ))}
      <Notifications />
      <div className="gk-buttons">
        <span
          className="gk-hint"
          role="status"
          data-tone={!online || answer?.ok === false ? 'bad' : undefined}
        >
          {online ? status : texts.offline}
        </span>
        {KEYS.some(differs) && <Button label={texts.discard} onClick={discard} />}
        <Button
          label={texts.defaults}
          onClick={() =>
            change(
              KEYS.filter((key) => key !== 'prices').map((key) => [
                key,
                asTyped(SETTINGS[key].default),
              ]),
            )
          }
        />
        <Button
          label={texts.save}
          primary
          disabled={changed.length === 0 || !online}
          onClick={() => void save()}
        />
      </div>
    </div>
  )
}
