/** How a goal stands: its state, usage, waits, verifiers and changed files. */
import type { Goal, VerifierName, WaitKind } from '../../model/goal.ts'
import { plural } from './phrasing.ts'

export interface Waiting {
  readonly what: string
  readonly detail: string
  readonly since: string
  readonly next: string | null
}

export const en = {
  labels: {
    objective: 'Objective',
    reason: 'Reason',
    rounds: 'Rounds',
    tokens: 'Tokens',
    time: 'Time',
    cost: 'Cost',
    check: 'Check',
    lastReply: 'Latest reply',
    files: 'Files',
  },
  optionLabels: {
    rounds: 'Round limit',
    tokens: 'Token limit',
    time: 'Time limit',
    cost: 'Cost limit',
    check: 'Check',
    protect: 'Protected',
    review: 'Reviewed before completion',
    unattended: 'Goes on after a restart',
  },
  states: {
    running: 'Running',
    waiting: 'Waiting',
    paused: 'Paused',
    blocked: 'Blocked',
    abandoned: 'Abandoned',
    complete: 'Complete',
  },
  outcomes: {
    complete: 'Complete',
    abandoned: 'Abandoned',
    replaced: 'Replaced',
    cleared: 'Cleared',
  },
  headline: (state: string, why: string | null): string =>
    why?.startsWith(`${state} for`) ? why : `${state}. ${why ?? ''}`.trimEnd(),
  current: (state: string): string => `${state} (current)`,
  unknown: 'unknown',
  unreported: (count: number): string => `${plural(count, 'request')} reported no usage`,
  unpricedRequests: (count: number): string => `${plural(count, 'request')} had no price`,
  cacheReads: (count: string): string => `plus ${count} cache reads`,

  waits: {
    plan: 'plan mode to end',
    approval: 'your approval',
    asking: 'your answer',
    question: 'your answer',
    provider: 'the model provider',
    sleep: "the agent's timer",
    subagents: 'subagents',
    jobs: 'background jobs',
  } satisfies Record<WaitKind, string>,
  waiting: ({ what, detail, since, next }: Waiting): string =>
    `Waiting for ${what}${detail && ` (${detail})`} since ${since}.${next ? ` ${next}` : ''}`,
  checkInIn: (time: string): string => `Next check-in in ${time}.`,
  goesOnIn: (time: string): string => `It goes on in ${time}.`,
  needsApproval: 'The agent needs your approval.',
  needsAnswer: 'The agent has a question for you.',

  verifying: {
    runs: null,
    todos: null,
    protect: 'The protected files are being compared.',
    check: 'Your check is running.',
    review: 'A reviewer is going through the work.',
  } as Record<VerifierName, string | null>,
  checkOutcome: ({ passed, exitCode }: NonNullable<Goal['lastCheck']>): string =>
    passed
      ? 'last run passed'
      : exitCode === null
        ? 'last run did not finish'
        : `last run exited ${exitCode}`,
  reviewOutcome: (passed: boolean): string =>
    passed ? 'Last review passed' : 'Last review failed',
  filesThat: {
    added: (names: string): string => `added ${names}`,
    changed: (names: string): string => `changed ${names}`,
    removed: (names: string): string => `removed ${names}`,
  },
  moreFiles: (count: number): string => `${count} more differ`,
  noFiles: 'none changed',
  filesUnknown: {
    'not-git': 'unknown, because the folder is not in a git repository',
    'timed-out': 'unknown, because the folder is too large to compare in time',
    failed: 'unknown, because the folder could not be read',
    'no-baseline': 'unknown, because their state at the start was not kept',
  },
}

export const zh: typeof en = {
  labels: {
    objective: '目标',
    reason: '原因',
    rounds: '轮数',
    tokens: 'Token',
    time: '用时',
    cost: '费用',
    check: '检查命令',
    lastReply: '最新回复',
    files: '文件',
  },
  optionLabels: {
    rounds: '轮数上限',
    tokens: 'Token 上限',
    time: '时间上限',
    cost: '费用上限',
    check: '检查命令',
    protect: '受保护的文件',
    review: '完成前需评审',
    unattended: '重启后自动继续',
  },
  states: {
    running: '进行中',
    waiting: '等待中',
    paused: '已暂停',
    blocked: '受阻',
    abandoned: '已放弃',
    complete: '已完成',
  },
  outcomes: { complete: '已完成', abandoned: '已放弃', replaced: '已替换', cleared: '已清除' },
  headline: (state, why) => `${state}。${why ?? ''}`,
  current: (state) => `${state}（当前）`,
  unknown: '未知',
  unreported: (count) => `${count} 次请求未报告用量`,
  unpricedRequests: (count) => `${count} 次请求没有价格`,
  cacheReads: (count) => `另有缓存读取 ${count}`,

  waits: {
    plan: '计划模式结束',
    approval: '你的批准',
    asking: '你的回答',
    question: '你的回答',
    provider: '模型服务恢复',
    sleep: '智能体设定的时间',
    subagents: '子智能体',
    jobs: '后台任务',
  },
  waiting: ({ what, detail, since, next }) =>
    `自 ${since} 起等待${what}${detail && `（${detail}）`}${next ? `，${next}` : ''}。`,
  checkInIn: (time) => `${time}后查看一次`,
  goesOnIn: (time) => `${time}后继续`,
  needsApproval: '智能体需要你的批准。',
  needsAnswer: '智能体有问题要问你。',

  verifying: {
    runs: null,
    todos: null,
    protect: '正在比对受保护的文件。',
    check: '正在运行你的检查命令。',
    review: '评审正在核对成果。',
  },
  checkOutcome: ({ passed, exitCode }) =>
    passed ? '上次通过' : exitCode === null ? '上次未能跑完' : `上次退出码为 ${exitCode}`,
  reviewOutcome: (passed) => (passed ? '上次评审通过' : '上次评审未通过'),
  filesThat: {
    added: (names) => `新增 ${names}`,
    changed: (names) => `修改 ${names}`,
    removed: (names) => `删除 ${names}`,
  },
  moreFiles: (count) => `另有 ${count} 个文件有变动`,
  noFiles: '没有变动',
  filesUnknown: {
    'not-git': '未知，因为该文件夹不在 git 仓库中',
    'timed-out': '未知，因为文件夹太大，未能及时比对',
    failed: '未知，因为无法读取该文件夹',
    'no-baseline': '未知，因为没有保存开始时的状态',
  },
}
