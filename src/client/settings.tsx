/** The settings page. Its fields derive from the declared settings, and the host judges their values. */
import React, { useId, useState, type ReactElement, type ReactNode } from 'react'
import type { Answer } from '../shared/page/channel.ts'
import { SETTINGS, type SettingKey, type SettingSpec } from '../shared/data/settings.ts'
import { Button, keys, Problem } from './elements.tsx'
import { useChannel, useLive, useTexts } from './hooks.ts'
import { permission } from './notifications.ts'

/** A number is kept as typed. */
type Typed = string | boolean

type FormKey = Exclude<SettingKey, 'notifyCommand' | 'prices'>

const KEYS = Object.keys(SETTINGS).filter(
  (key) => key !== 'notifyCommand' && key !== 'prices',
) as FormKey[]

const asTyped = (value: Typed | number): Typed =>
  typeof value === 'number' ? String(value) : value

/** Text that is no number goes as it is, for the host to refuse. */
function valueOf(spec: SettingSpec, typed: Typed): unknown {
  if (typeof spec.default !== 'number') return typed
  const digits = String(typed).normalize('NFKC').trim()
  return /^-?(\d+|\d{1,3}(,\d{3})+)?(\.\d+)?$/.test(digits) && /\d/.test(digits)
    ? Number(digits.replaceAll(',', ''))
    : typed
}

function Line({
  id,
  title,
  help,
  problem,
  children,
}: {
  id?: string
  title: string
  help: string
  problem?: string
  children: ReactNode
}): ReactElement {
  return (
    <div className="gk-setting">
      <div>
        <label htmlFor={id}>{title}</label>
        <small id={id && `${id}-help`}>{help}</small>
      </div>
      {children}
      <Problem id={`${id}-problem`}>{problem}</Problem>
    </div>
  )
}

interface FieldProps {
  readonly name: FormKey
  readonly value: Typed
  readonly problem: string | undefined
  readonly onChange: (value: Typed) => void
  readonly onEnter: () => void
}

function Field({ name, value, problem, onChange, onEnter }: FieldProps): ReactElement {
  const texts = useTexts()
  const id = useId()
  const spec: SettingSpec = SETTINGS[name]
  const [title, help] = texts.settings[name]
  const common = {
    id,
    name,
    'aria-invalid': problem !== undefined,
    'aria-describedby': `${id}-${problem ? 'problem' : 'help'}`,
  }
  const field = {
    ...common,
    className: 'gk-field',
    value: String(value),
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  }
  const control = (): ReactElement => {
    switch (spec.kind) {
      case 'switch':
        return (
          <input
            {...common}
            type="checkbox"
            role="switch"
            checked={value === true}
            onChange={({ target }) => onChange(target.checked)}
          />
        )
      case 'choice':
        return (
          <select {...field}>
            {spec.choices.map((choice) => (
              <option key={choice} value={choice}>
                {texts.choices[choice]}
              </option>
            ))}
          </select>
        )
      case 'text':
        return <textarea {...field} rows={3} />
      default:
        return <input {...field} autoComplete="off" onKeyDown={keys({ Enter: onEnter })} />
    }
  }
  return (
    <Line id={id} title={title} help={help} problem={problem}>
      {control()}
    </Line>
  )
}

/** The permission is the browser's to keep, so it is no setting of ours. */
function Notifications(): ReactElement {
  const channel = useChannel()
  const texts = useTexts()
  const [state, setState] = useState(permission)
  const ask = (): void =>
    void Notification.requestPermission().then(setState).then(channel.introduce)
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
  const saved = useLive(({ setup }) => setup?.settings)
  // Only what the person changed is sent, so a change made elsewhere to another key survives.
  const [draft, setDraft] = useState<Partial<Record<SettingKey, Typed>>>({})
  const [answer, setAnswer] = useState<Answer>()
  if (!saved)
    return (
      <div className="gk gk-settings">
        <p>{texts.loopbackOnly}</p>
        <Notifications />
      </div>
    )

  const typed = (key: FormKey): Typed => draft[key] ?? asTyped(saved[key] ?? '')
  const changed = KEYS.filter((key) => typed(key) !== asTyped(saved[key] ?? ''))
  const change = (values: typeof draft): void => {
    setDraft({ ...draft, ...values })
    setAnswer(
      answer?.problems && !answer.ok
        ? {
            ...answer,
            problems: Object.fromEntries(
              Object.entries(answer.problems).filter(([key]) => !(key in values)),
            ),
          }
        : undefined,
    )
  }
  const save = async (): Promise<void> => {
    const result = await channel.ask({
      type: 'save',
      values: Object.fromEntries(changed.map((key) => [key, valueOf(SETTINGS[key], typed(key))])),
    })
    setAnswer(result)
    if (result.ok) setDraft((now) => (now === draft ? {} : now))
    document
      .querySelector<HTMLElement>(
        `.gk-settings [name="${KEYS.find((key) => result.problems?.[key])}"]`,
      )
      ?.focus()
  }
  return (
    <div className="gk gk-settings" role="group" aria-label={texts.settingsTitle}>
      {KEYS.map((key) => (
        <React.Fragment key={key}>
          {texts.headings[key] && <h3>{texts.headings[key]}</h3>}
          <Field
            name={key}
            value={typed(key)}
            problem={answer?.problems?.[key]}
            onChange={(value) => change({ [key]: value })}
            onEnter={() => void save()}
          />
        </React.Fragment>
      ))}
      <Notifications />
      <div className="gk-buttons">
        <span className="gk-hint" role="status" data-failed={answer?.ok === false || undefined}>
          {answer
            ? answer.ok
              ? texts.saved
              : answer.text || texts.notSaved
            : changed.length > 0 && texts.unsaved}
        </span>
        <Button
          label={texts.defaults}
          onClick={() =>
            change(Object.fromEntries(KEYS.map((key) => [key, asTyped(SETTINGS[key].default)])))
          }
        />
        <Button
          label={texts.save}
          primary
          disabled={changed.length === 0}
          onClick={() => void save()}
        />
      </div>
    </div>
  )
}
