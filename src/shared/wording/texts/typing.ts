/** What a person reads about typing: the usage, and why a line was refused. */
import { formatCount } from '../../input/amounts.ts'
import { MAX_CHECK, MAX_GLOBS, OPTION_NAMES } from '../../input/options.ts'
import type { OptionName, Problem } from '../../model/command.ts'
import { USAGE } from './common.ts'

const OPTIONS = OPTION_NAMES.map((name) => `--${name}`)

/** The line with its options moved to the front, and the line that keeps them as text. */
function rewrites(
  { head, objective, options }: Extract<Problem, { kind: 'trailing-options' }>,
  placeholder: string,
): { moved: string; kept: string } {
  const text = objective ?? placeholder
  return { moved: `${head} ${options} -- ${text}`, kept: `${head} -- ${text} ${options}` }
}

const SWITCH = 'no value, or none to turn it off (put -- before an objective that begins like one)'

const VALUES: Record<OptionName, string> = {
  rounds: 'a whole number from 1 to 1,000,000,000, such as 40, or none',
  tokens: 'a whole number from 1 to 1,000,000,000,000, such as 500k, 1.5m or 200,000, or none',
  time: 'a time from 1s to 365d with its unit, such as 2h, 90m or 1h30m, or none',
  cost: 'an amount above 0 and up to 1,000,000,000, such as 5, $0.50 or ¥30, or none',
  check: `a command of up to ${formatCount(MAX_CHECK)} characters, such as "npm test", or none`,
  protect: `a glob such as "test/**" (${MAX_GLOBS} of them at most), or none`,
  review: SWITCH,
  unattended: SWITCH,
  file: 'the path of a file in the workspace, such as docs/spec.md',
  result: 'the path of the file to write, such as result.json',
}

const got = (value: string): string => value && `; got "${value}"`

function problem(given: Problem): string {
  switch (given.kind) {
    case 'unknown-option':
      return (
        `Unknown option --${given.option}. ${given.nearest ? `Did you mean --${given.nearest}? ` : ''}` +
        `The options are ${OPTIONS.join(', ')}. Put -- before an objective that begins like one. Nothing changed.`
      )
    case 'bad-value':
      return `--${given.option} needs ${VALUES[given.option]}${got(given.value)}. Nothing changed.`
    case 'repeated-option':
      return `--${given.option} is given twice. Nothing changed.`
    case 'open-quote':
      return `The quote after --${given.option} is never closed. Nothing changed.`
    case 'misplaced-option':
      return `/goal ${given.verb} does not take --${given.option}. Nothing changed.`
    case 'needs-objective':
      return `Give the objective: /goal ${given.verb} <objective>`
    case 'needs-reason':
      return `Give the reason: /goal ${given.verb} <reason>`
    case 'extra-text':
      return `/goal ${given.verb} takes only options${got(given.text)}. Put quotes around a value that has spaces. Nothing changed.`
    case 'bad-number':
      return given.verb === 'history'
        ? `/goal history needs a goal's number, from 1${got(given.value)}. /goal history lists them.`
        : `/goal next drop needs one place in the queue, from 1, or all${got(given.value)}. /goal next lists the queue. Nothing changed.`
    case 'unknown-word':
      return `/${given.command} does not take "${given.word}". Usage: ${USAGE[given.command]}`
    case 'near-verb':
      return [
        `Nothing changed, because "${given.word}" looks like a command and not an objective.`,
        `Did you mean ${given.meant}?`,
        `If it is the objective, type: ${given.literal}`,
      ].join('\n')
    case 'trailing-options': {
      const { moved, kept } = rewrites(given, '<objective>')
      return [
        'Nothing changed, because options go before the objective.',
        `You probably meant: ${moved}`,
        `If they are part of the objective, type: ${kept}`,
      ].join('\n')
    }
  }
}

/** The lines that hold on every host, and in brackets those that need a host that runs the agent. */
const usage = (drives: boolean, lines: readonly (string | readonly string[])[]): string =>
  lines.flatMap((line) => (typeof line === 'string' || drives ? line : [])).join('\n')

export const en = {
  problem,
  help: (drives: boolean): string =>
    usage(drives, [
      'How to use /goal',
      '/goal [options] <objective> — start a goal',
      '/goal — state, usage and what to type next',
      '/goal set [options] <objective> — replace an unfinished goal',
      '/goal edit <objective> — reword it, keeping progress',
      '/goal <options> — change its options',
      '/goal pause, resume [options], complete, clear',
      '/goal fail <reason>, abandon <reason>',
      '/goal next [options] <objective> — queue a goal to follow this one',
      '/goal next, next drop <n>, next drop all, next start — see or change the queue',
      '/goal history, history <n> — earlier goals',
      [
        '/goal list — the goals of all sessions',
        '/goal defaults [<options> | none] — options for new goals in this workspace',
      ],
      'Options go before the objective, and the value none removes one:',
      '--rounds 40, --time 1h30m — limits',
      [
        '--tokens 500k, --cost 5 — budgets',
        '--check "npm test" — must pass before the goal is complete',
        '--protect "test/**" — files that must not change; repeatable',
        '--review — a second agent judges the work',
        '--unattended — go on by itself after DSH restarts',
        '--file spec.md — read the objective from a file',
        '--result out.json — write the outcome of a headless run',
        `Any task: ${Object.values(USAGE).join('  ')}`,
      ],
    ]),
}

const SWITCH_ZH = '不带值，或用 none 关闭（如果目标正好以这个词开头，请在目标前加 --）'

const VALUES_ZH: Record<OptionName, string> = {
  rounds: '1 到 1,000,000,000 之间的整数（如 40），或 none',
  tokens: '1 到 1,000,000,000,000 之间的整数（如 50万、500k、200,000），或 none',
  time: '1 秒到 365 天之间、带单位的时长（如 2h、90分钟、1h30m），或 none',
  cost: '大于 0 且不超过 1,000,000,000 的金额（如 5、30元、$0.50），或 none',
  check: `不超过 ${formatCount(MAX_CHECK)} 个字符的命令（如 "npm test"），或 none`,
  protect: `文件通配符（如 "test/**"，最多 ${MAX_GLOBS} 个），或 none`,
  review: SWITCH_ZH,
  unattended: SWITCH_ZH,
  file: '工作区内某个文件的路径（如 docs/spec.md）',
  result: '要写入的文件路径（如 result.json）',
}

const gotZh = (value: string): string => value && `；收到的是“${value}”`

function problemZh(given: Problem): string {
  switch (given.kind) {
    case 'unknown-option':
      return (
        `没有 --${given.option} 这个选项${given.nearest ? `，是想输入 --${given.nearest} 吗？` : '。'}` +
        `可用选项：${OPTIONS.join('、')}。如果目标正好这样开头，请在目标前加 --。未做任何更改。`
      )
    case 'bad-value':
      return `--${given.option} 的用法：${VALUES_ZH[given.option]}${gotZh(given.value)}。未做任何更改。`
    case 'repeated-option':
      return `--${given.option} 出现了两次。未做任何更改。`
    case 'open-quote':
      return `--${given.option} 后面的引号没有闭合。未做任何更改。`
    case 'misplaced-option':
      return `/goal ${given.verb} 不接受 --${given.option}。未做任何更改。`
    case 'needs-objective':
      return `请写明目标：/goal ${given.verb} <目标>`
    case 'needs-reason':
      return `请写明原因：/goal ${given.verb} <原因>`
    case 'extra-text':
      return `/goal ${given.verb} 后面只能跟选项${gotZh(given.text)}。带空格的值请加引号。未做任何更改。`
    case 'bad-number':
      return given.verb === 'history'
        ? `请给出目标的序号（从 1 开始）${gotZh(given.value)}。序号见 /goal 历史。`
        : `请给出队列中的一个序号（从 1 开始），或“全部”${gotZh(given.value)}。序号见 /goal 队列。未做任何更改。`
    case 'unknown-word':
      return `/${given.command} 不接受“${given.word}”。用法：${USAGE[given.command]}`
    case 'near-verb':
      return [
        `“${given.word}”看起来是命令而不是目标，未做任何更改。`,
        `是想输入 ${given.meant} 吗？`,
        `如果它确实是目标，请输入：${given.literal}`,
      ].join('\n')
    case 'trailing-options': {
      const { moved, kept } = rewrites(given, '<目标>')
      return [
        '选项要写在目标前面，未做任何更改。',
        `你可能是想输入：${moved}`,
        `如果它们是目标的一部分，请输入：${kept}`,
      ].join('\n')
    }
  }
}

export const zh: typeof en = {
  problem: problemZh,
  help: (drives) =>
    usage(drives, [
      '/goal 的用法',
      '/goal [选项] <目标> — 开始一个目标',
      '/goal — 查看状态、用量和下一步',
      '/goal 新目标 [选项] <目标> — 替换未完成的目标',
      '/goal 改为 <目标> — 修改措辞，保留进度',
      '/goal <选项> — 调整当前目标的选项',
      '/goal 暂停、继续 [选项]、完成、清除',
      '/goal 失败 <原因>、放弃 <原因>',
      '/goal 排队 [选项] <目标> — 排在当前目标之后',
      '/goal 队列、队列 删除 <序号>、队列 删除 全部、队列 开始 — 查看或调整队列',
      '/goal 历史、历史 <序号> — 以往的目标',
      ['/goal 列表 — 所有会话的目标', '/goal 默认 [<选项> | 无] — 本工作区新目标的默认选项'],
      '选项写在目标前面，值为 none 表示取消：',
      '--rounds 40、--time 1h30m — 轮数和时间上限',
      [
        '--tokens 50万、--cost 30 — Token 和费用预算',
        '--check "npm test" — 通过后才算完成',
        '--protect "test/**" — 不得改动的文件，可重复使用',
        '--review — 由另一个智能体评审成果',
        '--unattended — DSH 重启后自动继续',
        '--file spec.md — 从文件读取目标',
        '--result out.json — 写出 headless 运行的结果',
        `任何任务：${Object.values(USAGE).join('  ')}`,
      ],
    ]),
}
