/** Every setting, declared once. The row's Config, the host's settings schema and the form derive from this. */

/** What a million tokens of one model cost. Without `cacheWrite`, cache writes cost as input does. */
export interface Price {
  readonly input: number
  readonly cacheRead: number
  readonly output: number
  readonly cacheWrite?: number
}

/** By model id. */
export type Prices = Readonly<Record<string, Price>>

type Range =
  | { readonly kind: 'choice'; readonly default: string; readonly choices: readonly string[] }
  | { readonly kind: 'switch'; readonly default: boolean }
  | { readonly kind: 'text'; readonly default: string; readonly max: number }
  /** A whole number from `min` to `max`, or the one value `also`. */
  | {
      readonly kind: 'count'
      readonly default: number
      readonly min: number
      readonly max: number
      readonly also?: number
    }
  /** Any number above 0, up to `max`. */
  | { readonly kind: 'positive'; readonly default: number; readonly max: number }
  /** Any number from 0 to `max`. */
  | { readonly kind: 'amount'; readonly default: number; readonly max: number }
  /** An ISO 4217 code. */
  | { readonly kind: 'currency'; readonly default: string }
  | { readonly kind: 'prices'; readonly default: Prices; readonly max: number }

/** `fileOnly`: it is read from a config file, and never shown to or taken from a page or a route. */
export type SettingSpec = Range & { readonly fileOnly?: true }

export const MAX_ROUNDS = 1_000_000_000
export const MAX_TOKENS = 1_000_000_000_000
export const MAX_COST = 1_000_000_000
export const MAX_MINUTES = 365 * 24 * 60
/** The longest delay that a JavaScript timer holds. */
const MAX_TIMER_SECONDS = 2_147_483

export const SETTINGS = {
  roundLimitMode: { kind: 'choice', default: 'agent', choices: ['agent', 'unlimited', 'fixed'] },
  roundLimit: { kind: 'count', default: 256, min: 1, max: MAX_ROUNDS },
  tokenLimit: { kind: 'count', default: 10_000_000, min: 0, max: MAX_TOKENS },
  timeLimitMinutes: { kind: 'count', default: 0, min: 0, max: MAX_MINUTES },
  costLimit: { kind: 'amount', default: 0, max: MAX_COST },
  currency: { kind: 'currency', default: 'USD' },
  prices: { kind: 'prices', default: {}, max: MAX_COST },
  stallRounds: { kind: 'count', default: 3, min: 0, max: MAX_ROUNDS },
  review: { kind: 'switch', default: false },
  /** Empty means the session's model. */
  reviewModel: { kind: 'text', default: '', max: 200 },
  checkTimeoutSeconds: { kind: 'positive', default: 600, max: MAX_TIMER_SECONDS },
  unattended: { kind: 'switch', default: false },
  questionTimeoutSeconds: { kind: 'count', default: 120, min: 1, max: MAX_TIMER_SECONDS, also: -1 },
  checkInMinutes: { kind: 'positive', default: 30, max: MAX_MINUTES },
  pauseMode: { kind: 'choice', default: 'safe', choices: ['safe', 'force'] },
  safeReasoning: { kind: 'choice', default: 'wait', choices: ['wait', 'stop'] },
  progressReports: { kind: 'switch', default: true },
  everyNSteps: { kind: 'count', default: 10, min: 1, max: 500 },
  maxReportsPerTurn: { kind: 'count', default: 0, min: 0, max: MAX_ROUNDS },
  reportNudges: { kind: 'count', default: 2, min: 0, max: MAX_ROUNDS },
  /** Empty means the built-in prompt. */
  progressPrompt: { kind: 'text', default: '', max: 4_000 },
  showPromptInChat: { kind: 'switch', default: false },
  mainAgentOnly: { kind: 'switch', default: true },
  language: { kind: 'choice', default: 'auto', choices: ['auto', 'en', 'zh'] },
  notifyCommand: { kind: 'text', default: '', max: 4_000, fileOnly: true },
} as const satisfies Record<string, SettingSpec>

type ValueOf<Spec> = Spec extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Spec extends { kind: 'switch' }
    ? boolean
    : Spec extends { kind: 'text' | 'currency' }
      ? string
      : Spec extends { kind: 'prices' }
        ? Prices
        : number

export type SettingKey = keyof typeof SETTINGS
export type Settings = { readonly [Key in SettingKey]: ValueOf<(typeof SETTINGS)[Key]> }
