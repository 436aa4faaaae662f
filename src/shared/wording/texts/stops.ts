/** Who stopped a goal, why, and how to go on. */
import { MAX_FAILED_REVIEWS, MAX_RESTARTS } from '../../data/limits.ts'
import type { Actor, Fault, Limit, Stop } from '../../model/goal.ts'
import * as repetition from '../repetition.ts'

type Cause = Extract<Stop, { kind: 'paused' | 'blocked' }>['cause'] | 'complete' | 'abandoned'

interface StopWords {
  readonly who: Record<Actor, string>
  readonly causes: Record<Exclude<Cause, 'no-progress'>, (who: string, code?: string) => string>
  readonly needsYou: string
  readonly noProgress: typeof repetition.en.noProgress
  readonly setBy: Record<Limit['by'], string>
}

const stopped =
  (words: StopWords) =>
  (stop: Stop): string => {
    const who = words.who[stop.by]
    if (stop.kind === 'complete' || stop.kind === 'abandoned') return words.causes[stop.kind](who)
    if (stop.kind === 'paused')
      return stop.by === 'agent' ? words.needsYou : words.causes[stop.cause](who)
    if (stop.cause === 'no-progress') return words.noProgress(stop.repetition)
    return (
      words.causes[stop.cause](who, stop.code) +
      (stop.limitSetBy ? words.setBy[stop.limitSetBy] : '')
    )
  }

export const en = {
  stopped: stopped({
    who: { person: 'You', agent: 'The agent', host: 'DSH or another plugin' },
    needsYou: 'The agent needs you.',
    noProgress: repetition.en.noProgress,
    setBy: {
      person: ' You set that limit.',
      agent: ' The agent set that limit.',
      settings: ' That limit comes from the settings.',
    },
    causes: {
      asked: (who) => `${who} paused it.`,
      'stop-button': () => 'You pressed Stop.',
      cancelled: () => 'You cancelled the turn.',
      'review-failed': () => `The review failed ${MAX_FAILED_REVIEWS} times.`,
      restarted: () => 'DSH was restarted.',
      reloaded: () => 'The plugin was switched off or reloaded.',
      reopened: () => 'The session was reopened.',
      forked: () => 'The session was forked.',
      archived: () => 'The session was archived.',
      complete: (who) => `${who} completed it.`,
      abandoned: (who) => `${who} gave it up.`,
      'round-limit': () => 'It reached its round limit.',
      'token-limit': () => 'It spent its token budget.',
      'time-limit': () => 'It used up its time.',
      'cost-limit': () => 'Its cost limit stopped it.',
      'runtime-error': () => 'An error stopped it.',
      'user-reported': () => 'You marked it as failed.',
      'foreign-block': (who, code) => `${who} blocked it (${code}).`,
    },
  }),
  faults: {
    'round-removed': () =>
      'Another plugin or hook turned the round away before it reached the model.',
    'not-saved': (error) => `The goal's record could not be saved: ${error}`,
    plugin: (error) => `dsh-goalkeeper failed: ${error}`,
    unpriced: (model) =>
      `The model ${model} has no price, so its cost cannot be counted. Add it to the setting prices: { "${model}": { "input": …, "cacheRead": …, "output": … } }, per million tokens.`,
    restarts: () =>
      `DSH was restarted ${MAX_RESTARTS} times in a row, and the goal made no progress in between.`,
  } as Record<Fault, (detail: string) => string>,
  limitRaised: 'The limit has since been raised.',
  stillFinishing: 'The step under way is finishing.',

  startHint: 'Start one with /goal <objective>. /goal help shows the rest.',
  runningHint: 'You can /goal pause, /goal edit <objective> or /goal clear.',
  goalResumeHint: 'Go on with /goal resume.',
  abandonedHint: 'Take it up again with /goal resume, or start another with /goal <objective>.',
  raiseHint: (line: string): string =>
    `Raise the limit, for example with ${line}, then /goal resume.`,
}

export const zh: typeof en = {
  stopped: stopped({
    who: { person: '你', agent: '智能体', host: 'DSH 或其他插件' },
    needsYou: '智能体需要你介入。',
    noProgress: repetition.zh.noProgress,
    setBy: {
      person: '这个上限是你设定的。',
      agent: '这个上限是智能体设定的。',
      settings: '这个上限来自设置。',
    },
    causes: {
      asked: (who) => `${who}暂停了目标。`,
      'stop-button': () => '你按了停止。',
      cancelled: () => '你取消了当前回合。',
      'review-failed': () => `评审已 ${MAX_FAILED_REVIEWS} 次未通过。`,
      restarted: () => 'DSH 重启了。',
      reloaded: () => '插件被关闭或重新加载。',
      reopened: () => '会话被重新打开。',
      forked: () => '会话被分叉。',
      archived: () => '会话被归档。',
      complete: (who) => `${who}完成了目标。`,
      abandoned: (who) => `${who}放弃了目标。`,
      'round-limit': () => '已达到轮数上限。',
      'token-limit': () => 'Token 预算已用完。',
      'time-limit': () => '时间已用完。',
      'cost-limit': () => '因费用上限而停止。',
      'runtime-error': () => '因出错而停止。',
      'user-reported': () => '你将目标标记为失败。',
      'foreign-block': (who, code) => `${who}将目标标记为受阻（${code}）。`,
    },
  }),
  faults: {
    'round-removed': () => '这一轮在到达模型之前被其他插件或钩子拒绝了。',
    'not-saved': (error) => `目标存档无法保存：${error}`,
    plugin: (error) => `dsh-goalkeeper 出错：${error}`,
    unpriced: (model) =>
      `模型 ${model} 没有价格，无法统计费用。请把它加入 prices 设置：{ "${model}": { "input": …, "cacheRead": …, "output": … } }，按每百万 Token 计。`,
    restarts: () => `DSH 连续重启了 ${MAX_RESTARTS} 次，期间目标没有任何进展。`,
  },
  limitRaised: '上限现已提高。',
  stillFinishing: '正在等当前这一步结束。',

  startHint: '用 /goal <目标> 开始；其他用法见 /goal help。',
  runningHint: '可以 /goal 暂停、/goal edit <目标> 或 /goal 清除。',
  goalResumeHint: '输入 /goal 继续 即可接着做。',
  abandonedHint: '输入 /goal 继续 可重新接手，或用 /goal <目标> 开始新目标。',
  raiseHint: (line) => `请先调高上限，例如 ${line}，再输入 /goal 继续。`,
}
