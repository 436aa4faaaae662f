/** Replies to pausing, resuming and cancelling. */
import { plural } from './phrasing.ts'

export const en = {
  paused: 'Paused.',
  pausing: {
    wait: 'Paused. The reply or tool under way finishes, and nothing new starts.',
    stop: 'Paused. Running tools finish, and nothing new starts.',
  },
  taskPaused: 'The task is paused.',
  chatPaused: 'The chat beside the goal is paused.',
  interrupted: 'These tools were interrupted and may have had partial effects:',
  heldCalls: 'The pause holds these calls:',
  choiceNeeded: 'Still paused. These calls were interrupted or held, and may no longer be wanted:',
  chosen: {
    rerun: (count: number): string => `Running ${plural(count, 'held call')} first.`,
    skip: (count: number): string => `Skipped ${plural(count, 'call')}.`,
  },
  goalResumed: 'Goal resumed.',
  taskResumed: 'Resumed.',
  cancelled: 'Cancelled.',
  goalStaysPaused: 'The goal is paused. Go on with /goal resume.',
  resumeHint: 'Go on with /resume.',
  chooseHint: 'Choose /resume rerun to run them, or /resume skip to go on without them.',
  alreadyPaused: 'Already paused.',
  alreadyStopped: 'The goal is already stopped. /goal says why.',
  alreadyRunning: 'The goal is already running.',
  nothingToPause: 'Nothing is running, so there is nothing to pause.',
  nothingToResume: 'Nothing is paused.',
  nothingToCancel: 'Nothing is running, so there is nothing to cancel.',
  limitSpent: {
    rounds: 'Not resumed: the goal has used all its rounds.',
    tokens: 'Not resumed: the goal has spent its token budget.',
    time: 'Not resumed: the goal has used up its time.',
    cost: 'Not resumed: the goal has spent its money.',
  },
  unloadedWhilePaused: (id: string): string =>
    `unloaded while session ${id} is paused. The pause is stored and holds again once the plugin is back.`,
}

export const zh: typeof en = {
  paused: '已暂停。',
  pausing: {
    wait: '已暂停。正在进行的回复或工具会做完，之后不再开始新的。',
    stop: '已暂停。正在运行的工具会做完，之后不再开始新的。',
  },
  taskPaused: '任务已暂停。',
  chatPaused: '目标之外的对话已暂停。',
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
  resumeHint: '输入 /resume 继续。',
  chooseHint: '输入 /resume rerun 执行这些调用，或 /resume skip 跳过它们。',
  alreadyPaused: '已经处于暂停状态。',
  alreadyStopped: '目标已经停下了，原因见 /goal。',
  alreadyRunning: '目标已经在进行中。',
  nothingToPause: '当前没有正在运行的任务，无需暂停。',
  nothingToResume: '当前没有暂停中的任务。',
  nothingToCancel: '当前没有正在运行的任务，无需取消。',
  limitSpent: {
    rounds: '无法继续：轮数已用完。',
    tokens: '无法继续：Token 预算已用完。',
    time: '无法继续：时间已用完。',
    cost: '无法继续：费用预算已用完。',
  },
  unloadedWhilePaused: (id) =>
    `插件在会话 ${id} 暂停期间被卸载。暂停状态已保存，插件恢复后继续生效。`,
}
