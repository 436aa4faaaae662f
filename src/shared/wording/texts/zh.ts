import { formatCount, formatTime } from '../../input/amounts.ts'
import type { Problem } from '../../input/grammar.ts'
import { MAX_CHECK } from '../../input/options.ts'
import type { Stop, WaitKind } from '../../model/record.ts'
import { clock, USAGE } from './common.ts'
import { zh as setup } from './setup.ts'
import type { Texts } from './index.ts'

const VALUES = {
  rounds: '1 到 10 亿之间的整数，例如 40',
  tokens: '1 到 1 万亿之间的整数，例如 50万、500k 或 200,000',
  time: '1 秒到 365 天之间、带单位的时长，例如 2h、90分钟 或 1h30m',
  check: `不超过 ${formatCount(MAX_CHECK)} 个字符的命令，例如 "npm test"`,
}

const WAITS: Record<WaitKind, string> = {
  plan: '计划模式结束',
  approval: '你的批准',
  asking: '你的回答',
  question: '你的回答',
  provider: '模型服务恢复',
  sleep: '智能体设定的时间',
  subagents: '子代理',
  jobs: '后台任务',
}

const VERBS: Record<string, string> = { edit: '修改', fail: '标记为失败', abandon: '放弃' }

function stopped({ cause, by, code }: Stop): string {
  const who = { person: '你', agent: '智能体', system: 'DSH 或其他插件' }[by]
  switch (cause) {
    case 'paused':
      return by === 'agent' ? '智能体需要你介入。' : `${who}暂停了目标。`
    case 'stop-button':
      return '你按了停止。'
    case 'cancelled':
      return '你取消了当前回合。'
    case 'reopened':
      return '会话被重新打开或分叉。'
    case 'complete':
      return `${who}完成了目标。`
    case 'abandoned':
      return `${who}放弃了目标。`
    case 'round-limit':
      return '已达到轮数上限（round-limit）。'
    case 'token-limit':
      return 'Token 预算已用完（token-limit）。'
    case 'time-limit':
      return '时间已用完（time-limit）。'
    case 'no-progress':
      return '最近几轮没有进展（no-progress）。'
    case 'runtime-error':
      return '因出错而停止（runtime-error）。'
    case 'user-reported':
      return '你将目标标记为失败（user-reported）。'
    case 'foreign-block':
      return `${who}将目标标记为受阻（${code}）。`
  }
}

function problem(given: Problem): string {
  switch (given.kind) {
    case 'unknown-option':
      return `没有 --${given.option} 这个选项，是想输入 --${given.nearest} 吗？可用选项：--rounds、--tokens、--time、--check。未做任何更改。`
    case 'bad-value':
      return `--${given.option} 的值应为：${VALUES[given.option]}，或 none${given.value && `；收到的是“${given.value}”`}。未做任何更改。`
    case 'repeated-option':
      return `--${given.option} 出现了两次。未做任何更改。`
    case 'open-quote':
      return `--${given.option} 后面的引号没有闭合。未做任何更改。`
    case 'needs-objective':
      return `请写明目标：/goal ${given.verb} <目标>`
    case 'needs-reason':
      return `请写明原因：/goal ${given.verb} <原因>`
    case 'unknown-word':
      return `/${given.command} 不接受“${given.word}”。用法：${USAGE[given.command]}`
  }
}

export const zh: Texts = {
  clock,
  duration: (ms) => formatTime(ms, ['天', '小时', '分', '秒']),
  aside: (text, note) => `${text}（${note}）`,
  sentences: (...parts) => parts.join(''),
  field: (label, value) => `${label}：${value}`,
  list: (items, more) => items.join('、') + (more > 0 ? `，另有 ${more} 个` : ''),
  labels: {
    objective: '目标',
    reason: '原因',
    rounds: '轮数',
    tokens: 'Token',
    time: '用时',
    check: '检查命令',
    lastReply: '最新回复',
  },
  limitLabels: { rounds: '轮数上限', tokens: 'Token 上限', time: '时间上限', check: '检查命令' },
  states: {
    running: '进行中',
    waiting: '等待中',
    paused: '已暂停',
    blocked: '受阻',
    abandoned: '已放弃',
    complete: '已完成',
  },
  outcomes: { complete: '已完成', abandoned: '已放弃', replaced: '已替换', cleared: '已清除' },
  notes: {
    brief: '目标说明',
    round: '目标轮次',
    stall: '没有进展',
    checkIn: '查看后台进展',
    wrapUp: '收尾',
    standing: '目标未在进行',
    lostRuns: '子代理已丢失',
    resumed: '已继续',
    skipped: '已跳过调用',
    rerun: '已执行搁置的调用',
    lateAnswer: '对先前问题的回答',
    attachments: '目标附件',
    wake: '目标',
    carryOn: '接着做',
    report: '进度汇报',
  },
  headline: (state, why) => `${state}。${why ?? ''}`,
  current: (state) => `${state}（当前）`,
  unknown: '未知',
  unreported: (count) => `${count} 次请求未报告用量`,
  cacheReads: (count) => `另有缓存读取 ${count}`,

  stopped,
  stillFinishing: '正在等当前这一步结束。',
  waits: WAITS,
  waiting: ({ what, detail, since, next }) =>
    `自 ${since} 起等待${what}${detail && `（${detail}）`}${next ? `，${next}` : ''}。`,
  checkInIn: (time) => `${time}后查看一次`,
  goesOnIn: (time) => `${time}后继续`,
  needsApproval: '智能体需要你的批准。',
  needsAnswer: '智能体有问题要问你。',
  moment: (moment) =>
    moment.kind === 'round'
      ? `第 ${moment.round} 轮`
      : moment.kind === 'wait'
        ? `等待${WAITS[moment.wait]}`
        : { start: '开始', edit: '修改了目标', resume: '继续' }[moment.kind],
  runState: ({ state, outcome }) =>
    state === 'running'
      ? '运行中'
      : outcome === 'lost'
        ? '已丢失'
        : `${outcome === 'completed' ? '已结束' : outcome === 'aborted' ? '已停止' : '失败'}${state === 'read' ? '' : '，结果未读'}`,
  checkOutcome: ({ passed, exitCode }) =>
    passed ? '上次通过' : exitCode === null ? '上次未能跑完' : `上次退出码为 ${exitCode}`,
  setAside: ({ problem: why, name }) =>
    `本会话的存档${why === 'newer' ? '来自更新版本的 dsh-goalkeeper' : '已损坏'}，原件保留为 ${name}。` +
    '其中的上限、检查命令和历史无法读取，继续之前请重新设置上限。',
  noHistory: '本会话还没有过目标。',
  historyTitle: (count) => `本会话共有 ${count} 个目标：`,

  startHint: '用 /goal <目标> 开始；其他用法见 /goal help。',
  runningHint: '可以 /goal 暂停、/goal edit <目标> 或 /goal 清除。',
  goalResumeHint: '输入 /goal 继续 即可接着做。',
  abandonedHint: '输入 /goal 继续 可重新接手，或用 /goal <目标> 开始新目标。',
  resumeHint: '输入 /resume 继续。',
  chooseHint: '输入 /resume rerun 执行这些调用，或 /resume skip 跳过它们。',
  raiseHint: (line) => `请先调高上限，例如 ${line}，再输入 /goal 继续。`,
  setHint: (line) => `如果要把它作为新目标，请输入：${line}`,
  setHintLong: '如果要把它作为新目标，请在前面加上 set：/goal set <目标>',
  didYouMean: (verb) => `是想输入 /goal ${verb} 吗？`,

  started: (title) => `目标已开始：${title}`,
  replaced: (title) => `被替换的目标仍可在 /goal 历史 中查看：${title}`,
  startsAfterPlan: '当前处于计划模式，退出后才会开始。',
  trackerOnly: '在这个宿主上只记录目标，不会自动推进：接下来那段对话里，每一问一答算一轮。',
  noMessages: '这个宿主不向插件提供消息，因此不会统计轮数。',
  edited: (title) => `目标已修改：${title}`,
  wordingWas: (title) => `原来是：${title}`,
  optionsChanged: '选项已更新。',
  noLimits: '目标没有上限，也没有检查命令。',
  completed: (title) => `目标已完成：${title}`,
  stillRunning: (names) => `仍在运行的子代理：${names}`,
  jobsRunning: (names) => `仍在运行的后台任务：${names}`,
  stillUnread: (names) => `智能体尚未读取的结果：${names}`,
  failed: (title) => `目标已标记为失败：${title}`,
  abandoned: (title) => `目标已放弃：${title}`,
  cleared: (title) => `目标已清除，仍可在 /goal 历史 中查看：${title}`,
  alreadyComplete: '目标已经完成了。',

  paused: '已暂停。',
  pausing: {
    wait: '已暂停。正在进行的回复或工具会做完，之后不再开始新的。',
    stop: '已暂停。正在运行的工具会做完，之后不再开始新的。',
  },
  taskPaused: '任务已暂停。',
  interrupted: '以下工具被中断，可能已产生部分影响：',
  heldCalls: '因暂停而搁置的调用：',
  choiceNeeded: '仍处于暂停。以下调用被中断或搁置，可能已不再需要：',
  chosen: {
    rerun: (count) => `先执行 ${count} 个搁置的调用。`,
    skip: (count) => `已跳过 ${count} 个调用。`,
  },
  goalResumed: '目标已继续。',
  taskResumed: '已继续。',
  cancelled: '已取消。',
  goalStaysPaused: '目标已暂停，输入 /goal 继续 即可接着做。',
  alreadyPaused: '已经处于暂停状态。',
  alreadyStopped: '目标已经停下了，原因见 /goal。',
  alreadyRunning: '目标已经在进行中。',
  nothingToPause: '当前没有正在运行的任务，无需暂停。',
  nothingToResume: '当前没有暂停中的任务。',
  nothingToCancel: '当前没有正在运行的任务，无需取消。',
  limitSpent: {
    'round-limit': '无法继续：轮数已用完。',
    'token-limit': '无法继续：Token 预算已用完。',
    'time-limit': '无法继续：时间已用完。',
  },

  problem,
  noGoal: '当前没有目标。',
  noGoalFor: (verb) => `没有可以${VERBS[verb] ?? verb}的未完成目标。`,
  noGoalForOptions: '没有可以调整的未完成目标。在选项后面写上目标即可开始。',
  goalExists: (title) => `未做任何更改，因为这个目标还没完成：${title}`,
  tooLong: (max) =>
    `目标超过了 ${formatCount(max)} 个字符。请把细节写进文件，再在目标里引用。未做任何更改。`,
  unsupported: (option) =>
    `--${option} 需要 DSH：这个宿主只向插件提供命令、存储和消息。未做任何更改。`,
  staleView: '目标刚刚发生了变化，本次操作未执行。',
  strayAttachments: '附件需要和目标一起发送：/goal <目标> 或 /goal edit <目标>。未做任何更改。',
  noSession: (id) => `没有 id 为“${id}”的已打开会话。`,
  subagentSession: '子代理跟随其父会话，请在父会话中使用这条命令。',
  turnRejected: '这一轮在到达模型之前被其他插件或钩子拒绝了。',
  notSaved: (error) => `目标存档无法保存，因此未做任何更改：${error}`,
  notDurable: (error) => `操作已生效，但未能保存，重启后会丢失：${error}`,
  saveFailed: (error) => `目标存档无法保存：${error}`,
  notLoaded: (error) => `无法读取已保存的目标，未做任何更改：${error}`,
  ownFault: (error) => `dsh-goalkeeper 出错：${error}`,
  unloadedWhilePaused: (id) =>
    `插件在会话 ${id} 暂停期间被卸载。暂停状态已保存，插件恢复后继续生效。`,
  interruptedRun: (id) => `目标尚未结束就被中断。打开会话 ${id} 并输入 /goal 继续 即可接着做。`,
  ...setup,
  help: (drives) =>
    [
      '/goal 的用法',
      '/goal [选项] <目标> — 开始一个目标',
      '/goal — 查看状态、用量和下一步',
      '/goal set [选项] <目标> — 替换未完成的目标',
      '/goal edit <目标> — 修改措辞，保留进度',
      '/goal <选项> — 调整当前目标的选项',
      '/goal 暂停、继续、完成、清除、历史',
      '/goal fail <原因>、放弃 <原因>',
      `选项：--rounds 40  --time 1h30m${drives ? '  --tokens 50万  --check "npm test"' : ''}  （值为 none 表示取消）`,
      ...(drives ? [`任何任务：${Object.values(USAGE).join('  ')}`] : []),
    ].join('\n'),
}
