/** The controls of the settings page, one for each kind of setting. They hold what was typed, and the host judges it. */
import React, { useId, useState, type ReactElement, type ReactNode } from 'react'
import type { Prices, SettingSpec } from '../../shared/data/settings.ts'
import { Button } from '../elements/buttons.tsx'
import { Icon } from '../elements/icon.tsx'
import { keys } from '../elements/keys.ts'
import { Problem } from '../elements/text.tsx'
import { useTexts } from '../hooks.ts'
import { Menu, Switch } from '../primitives.ts'

const PRICE_COLUMNS = ['model', 'input', 'cacheRead', 'cacheWrite', 'output'] as const

type PriceRow = Partial<Record<(typeof PRICE_COLUMNS)[number], string>>

export type Typed = string | boolean | readonly PriceRow[]

const written = (value: number): string =>
  value.toLocaleString('en-US', { maximumFractionDigits: 20 })

export function asTyped(value: string | number | boolean | Prices): Typed {
  if (typeof value === 'number') return written(value)
  if (typeof value !== 'object') return value
  return Object.entries(value).map(([model, price]) => ({
    model,
    ...Object.fromEntries(Object.entries(price).map(([name, rate]) => [name, String(rate)])),
  }))
}

interface LineProps {
  readonly id?: string
  readonly title: string
  readonly help: string
  readonly problem?: string
  readonly children: ReactNode
}

export function Line({ id, title, help, problem, children }: LineProps): ReactElement {
  return (
    <div className="gk-setting">
      <div className="gk-label">
        <label htmlFor={id}>{title}</label>
        <small id={id && `${id}-help`}>{help}</small>
      </div>
      {children}
      <Problem id={`${id}-problem`}>{problem}</Problem>
    </div>
  )
}

interface ControlProps<Value> {
  readonly value: Value
  readonly onChange: (value: Value) => void
}

function Choice({
  title,
  choices,
  value,
  onChange,
}: ControlProps<string> & { title: string; choices: readonly string[] }): ReactElement {
  const texts = useTexts()
  const [open, setOpen] = useState(false)
  const anchor = (
    <button
      type="button"
      className="gk-choice"
      aria-label={`${title}: ${texts.choices[value]}`}
      aria-haspopup="menu"
      aria-expanded={open}
      onClick={() => setOpen(!open)}
    >
      {texts.choices[value]}
      <Icon name="ChevronDown" />
    </button>
  )
  const select = (id: string): void => {
    setOpen(false)
    onChange(id)
  }
  const items = choices.map((id) => ({ id, label: texts.choices[id] ?? id }))
  return (
    <Menu
      open={open}
      anchor={anchor}
      items={items}
      selectedId={value}
      align="end"
      portal
      onSelect={select}
      onClose={() => setOpen(false)}
    />
  )
}

function PriceTable({ value: rows, onChange }: ControlProps<readonly PriceRow[]>): ReactElement {
  const texts = useTexts()
  return (
    <>
      <Button label={texts.addPrice} onClick={() => onChange([...rows, {}])} />
      {rows.map((row, index) => (
        <div key={index} className="gk-price">
          {PRICE_COLUMNS.map((column) => (
            <label key={column}>
              <small>{texts.priceColumns[column]}</small>
              <input
                className="gk-field"
                value={row[column] ?? ''}
                onChange={({ target }) =>
                  onChange(rows.with(index, { ...row, [column]: target.value }))
                }
              />
            </label>
          ))}
          <Button
            icon="Trash"
            label={texts.removePrice}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          />
        </div>
      ))}
    </>
  )
}

interface FieldProps extends ControlProps<Typed> {
  readonly name: string
  readonly spec: SettingSpec
  readonly labels: readonly [title: string, help: string]
  readonly problem: string | undefined
  readonly onEnter: () => void
}

/** Text that may be longer than this gets several lines. */
const ONE_LINE = 200

export function Field({
  name,
  spec,
  labels: [title, help],
  value,
  problem,
  onChange,
  onEnter,
}: FieldProps): ReactElement {
  const id = useId()
  const control = (): ReactElement => {
    if (typeof value === 'object') return <PriceTable value={value} onChange={onChange} />
    if (typeof value === 'boolean')
      return Switch ? (
        <Switch checked={value} label={title} onChange={onChange} />
      ) : (
        <input
          id={id}
          type="checkbox"
          role="switch"
          checked={value}
          onChange={() => onChange(!value)}
        />
      )
    if (spec.kind === 'choice')
      return <Choice title={title} choices={spec.choices} value={value} onChange={onChange} />
    const field = {
      id,
      name,
      value,
      className: 'gk-field',
      'aria-invalid': problem !== undefined,
      'aria-describedby': `${id}-${problem ? 'problem' : 'help'}`,
      onChange: (event: { target: { value: string } }) => onChange(event.target.value),
    }
    return spec.kind === 'text' && spec.max > ONE_LINE ? (
      <textarea {...field} rows={3} />
    ) : (
      <input {...field} autoComplete="off" onKeyDown={keys({ Enter: onEnter })} />
    )
  }
  return (
    <Line id={id} title={title} help={help} problem={problem?.replace(name, title)}>
      {control()}
    </Line>
  )
}
