/** Replies to commands that start, change or end a goal. */
import { formatCount } from '../../input/amounts.ts'
import { plural } from './phrasing.ts'

export const en = {
  started: (title: string): string => `Goal started: ${title}`,
  replaced: (title: string): string =>
    `It replaces this goal, which stays in /goal history: ${title}`,
  optionsGone: (options: string): string =>
    `These options of the old goal no longer apply: ${options}`,
  defaultTokenLimit: 'The token limit is the default. /goal --tokens none lifts it.',
  startsAfterPlan: 'Plan mode is on, so rounds start when it ends.',
  trackerOnly:
    'On this host the goal is tracked, not driven: each exchange in the next conversation counts as a round.',
  noMessages: 'This host does not show the plugin its messages, so no rounds are counted.',
  edited: (title: string): string => `Goal reworded: ${title}`,
  wordingWas: (title: string): string => `It was: ${title}`,
  optionsChanged: 'Options changed.',
  noLimits: 'The goal has no limits and no check.',
  completed: (title: string): string => `Goal complete: ${title}`,
  failed: (title: string): string => `Goal marked as failed: ${title}`,
  abandoned: (title: string): string => `Goal abandoned: ${title}`,
  cleared: (title: string): string => `Goal cleared; it stays in /goal history: ${title}`,
  subagentsCancelled: (names: string): string => `Subagents cancelled: ${names}`,
  jobsRunOn: (names: string): string =>
    `Jobs still running, which will not wake the agent: ${names}`,
  remindersLeft: {
    deleted: (names: string): string => `Reminders that the agent had set, now deleted: ${names}`,
    kept: (names: string): string =>
      `Reminders that the agent had set, which will wake it until you delete them: ${names}`,
  },
  stillUnread: (names: string): string => `Results that the agent has not read: ${names}`,
  alreadyComplete: 'The goal is already complete.',

  noHistory: 'This session has had no goal.',
  historyTitle: (count: number): string => `${plural(count, 'goal')} in this session:`,
  historyHint: '/goal history <number> shows the whole objective and what happened.',
  noSuchGoal: (number: number, count: number): string =>
    `There is no goal number ${number}: history holds ${plural(count, 'goal')}.`,

  noGoal: 'There is no goal.',
  noGoalFor: (verb: 'edit' | 'fail' | 'abandon'): string =>
    `There is no unfinished goal to ${verb}.`,
  noGoalForOptions:
    'There is no unfinished goal to change. Put the objective after the options to start one.',
  goalExists: (title: string): string =>
    `Nothing changed, because this goal is unfinished: ${title}`,
  setHint: (line: string): string => `To start this as a new goal, type: ${line}`,
  setHintLong: 'To start this as a new goal, put "set" before it: /goal set <objective>',
  didYouMean: (verb: string): string => `Did you mean /goal ${verb}?`,
  tooLong: (max: number): string =>
    `The objective is over ${formatCount(max)} characters. Put the detail in a file and refer to it. Nothing changed.`,
  unsupported: (what: string): string =>
    `${what} needs DSH: this host gives a plugin only commands, storage and messages. Nothing changed.`,
  headlessOnly: (what: string): string => `${what} works only in a headless run. Nothing changed.`,
  otherCurrency: (typed: string, set: string): string =>
    `That amount is in ${typed}, and prices are in ${set}. Type it without a sign, or change the setting currency. Nothing changed.`,
  limitTooLow: (used: string): string =>
    `The new limit must be above the ${used} that the goal has used. Nothing changed.`,
  staleView: 'The goal changed in the meantime, so nothing was done.',
  staleEdit: 'The objective was changed elsewhere while you were editing, so yours was not saved.',
  strayAttachments:
    'Attachments go with an objective: /goal <objective> or /goal edit <objective>. Nothing changed.',
  elsewhere:
    'Another DSH process was running this goal when the session was opened here, so it can only be changed there. ' +
    "Send nothing in this session: two processes writing to it can corrupt DSH's log. Once that process has ended, restart this DSH to go on here.",
  noSession: (id: string): string => `No open session has the id "${id}".`,
  subagentSession: "A subagent follows its parent. Use this command in the parent's session.",
}

const VERBS = { edit: '修改', fail: '标记为失败', abandon: '放弃' }

export const zh: typeof en = {
  started: (title) => `目标已开始：${title}`,
  replaced: (title) => `被替换的目标仍可在 /goal 历史 中查看：${title}`,
  optionsGone: (options) => `旧目标的这些选项不再生效：${options}`,
  defaultTokenLimit: 'Token 上限是默认值，输入 /goal --tokens none 可取消。',
  startsAfterPlan: '当前处于计划模式，退出后才会开始。',
  trackerOnly: '在这个宿主上只记录目标，不会自动推进：接下来那段对话里，每一问一答算一轮。',
  noMessages: '这个宿主不向插件提供消息，因此不会统计轮数。',
  edited: (title) => `目标已修改：${title}`,
  wordingWas: (title) => `原来是：${title}`,
  optionsChanged: '选项已更新。',
  noLimits: '目标没有上限，也没有检查命令。',
  completed: (title) => `目标已完成：${title}`,
  failed: (title) => `目标已标记为失败：${title}`,
  abandoned: (title) => `目标已放弃：${title}`,
  cleared: (title) => `目标已清除，仍可在 /goal 历史 中查看：${title}`,
  subagentsCancelled: (names) => `已取消的子智能体：${names}`,
  jobsRunOn: (names) => `仍在运行、但不会唤醒智能体的后台任务：${names}`,
  remindersLeft: {
    deleted: (names) => `智能体设的定时提醒已删除：${names}`,
    kept: (names) => `智能体设的定时提醒仍会唤醒它，不需要的请删除：${names}`,
  },
  stillUnread: (names) => `智能体尚未读取的结果：${names}`,
  alreadyComplete: '目标已经完成了。',

  noHistory: '本会话还没有过目标。',
  historyTitle: (count) => `本会话共有 ${count} 个目标：`,
  historyHint: '输入 /goal 历史 <序号> 可查看完整的目标和经过。',
  noSuchGoal: (number, count) => `没有第 ${number} 个目标：历史中共有 ${count} 个。`,

  noGoal: '当前没有目标。',
  noGoalFor: (verb) => `没有可以${VERBS[verb]}的未完成目标。`,
  noGoalForOptions: '没有可以调整的未完成目标。在选项后面写上目标即可开始。',
  goalExists: (title) => `未做任何更改，因为这个目标还没完成：${title}`,
  setHint: (line) => `如果要把它作为新目标，请输入：${line}`,
  setHintLong: '如果要把它作为新目标，请在前面加上 set：/goal set <目标>',
  didYouMean: (verb) => `是想输入 /goal ${verb} 吗？`,
  tooLong: (max) =>
    `目标超过了 ${formatCount(max)} 个字符。请把细节写进文件，再在目标里引用。未做任何更改。`,
  unsupported: (what) => `${what} 需要 DSH：这个宿主只向插件提供命令、存储和消息。未做任何更改。`,
  headlessOnly: (what) => `${what} 只能在无界面（headless）运行时使用。未做任何更改。`,
  otherCurrency: (typed, set) =>
    `这个金额的币种是 ${typed}，而价格的币种是 ${set}。请去掉货币符号，或修改 currency 设置。未做任何更改。`,
  limitTooLow: (used) => `新上限必须高于已用的 ${used}。未做任何更改。`,
  staleView: '目标刚刚发生了变化，本次操作未执行。',
  staleEdit: '你编辑期间，目标已在别处被修改，因此你的修改没有保存。',
  strayAttachments: '附件需要和目标一起发送：/goal <目标> 或 /goal edit <目标>。未做任何更改。',
  elsewhere:
    '在这里打开会话时，另一个 DSH 进程正在执行这个目标，因此只能在那个进程里更改它。' +
    '请不要在本会话中发送任何内容：两个进程同时写入可能损坏 DSH 的日志。等那个进程结束后，重启当前 DSH 即可在这里继续。',
  noSession: (id) => `没有 id 为“${id}”的已打开会话。`,
  subagentSession: '子智能体跟随其父会话，请在父会话中使用这条命令。',
}
