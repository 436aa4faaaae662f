/** What a headless run prints, and what an alert says away from the page. */
import type { Alert } from '../../model/record.ts'

export const en = {
  session: 'Session',
  runInterrupted: 'The run was interrupted before the goal ended.',
  goOnHeadless: (line: string): string => `To go on, run this in the same folder: ${line}`,
  goOnInWeb: (id: string, command: string): string =>
    `To go on, open session ${id} in DSH Web and type: ${command}`,
  goalOnLaterLine: (line: number): string =>
    `/goal is on line ${line} of the task, where it would be sent to the model as chat, with no limits and no check. ` +
    'Begin the task with it, or put it in a fenced code block if it is only quoted. Nothing was run.',
  resultUnwritable: (path: string, error: string): string =>
    `--result ${path} cannot be written: ${error}`,
  alertTitles: {
    complete: 'Goal complete',
    abandoned: 'Goal abandoned',
    blocked: 'Goal blocked',
    paused: 'Goal paused, needs you',
    restarted: 'Goal stopped by a restart',
    question: 'Goal has a question',
    approval: 'Goal needs your approval',
    quota: 'Goal waits for balance or quota',
  } satisfies Record<Alert['event'], string>,
}

export const zh: typeof en = {
  session: '会话',
  runInterrupted: '目标尚未结束，运行就被中断了。',
  goOnHeadless: (line) => `如需继续，请在同一目录下运行：${line}`,
  goOnInWeb: (id, command) => `如需继续，请在 DSH Web 中打开会话 ${id} 并输入：${command}`,
  goalOnLaterLine: (line) =>
    `/goal 出现在任务的第 ${line} 行，这样它会被当作普通消息发给模型，上限和检查命令都不会生效。` +
    '请把它放在任务开头；如果只是引用，请放进代码块。本次没有运行任何内容。',
  resultUnwritable: (path, error) => `无法写入 --result ${path}：${error}`,
  alertTitles: {
    complete: '目标已完成',
    abandoned: '目标已放弃',
    blocked: '目标受阻',
    paused: '目标已暂停，需要你处理',
    restarted: '目标因重启而停止',
    question: '目标有问题要问你',
    approval: '目标需要你的批准',
    quota: '目标在等待余额或配额恢复',
  },
}
