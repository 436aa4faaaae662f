/** The timeline, subagents' states, and the titles of our messages in the chat. */
import type { Note } from '../../model/answers.ts'
import type { Moment, Run } from '../../model/goal.ts'
import * as goal from './goal.ts'

export const en = {
  moment(moment: Moment): string {
    if (moment.kind === 'round') return `Round ${moment.round}`
    if (moment.kind === 'wait') return `Waiting for ${goal.en.waits[moment.wait]}`
    if (moment.kind === 'refusal') {
      const why = {
        runs: 'subagents not finished or read',
        todos: 'open to-dos',
        protect: 'protected files differ',
        check: 'the check failed',
        review: 'the review failed',
      }
      return `Completion refused, ${why[moment.verifier]}`
    }
    return {
      start: 'Started',
      edit: 'Reworded',
      resume: 'Resumed',
      nudge: 'Told that it is repeating itself',
      options: 'Options changed',
      error: 'Provider error',
      question: 'Question for you',
      answer: 'You answered',
    }[moment.kind]
  },
  verifyingState: 'Verifying',
  questionWithdrawn: 'This question closed without an answer. You can reply in the chat.',
  runState({ state, outcome }: Run): string {
    if (state === 'running' || outcome === 'lost') return state === 'running' ? 'running' : 'lost'
    const how = outcome === 'completed' ? 'finished' : outcome === 'aborted' ? 'stopped' : 'failed'
    return state === 'read' ? how : `${how}, unread`
  },
  notes: {
    brief: 'Goal brief',
    round: 'Goal round',
    stall: 'No progress',
    checkIn: 'Check-in',
    wrapUp: 'Wrap-up',
    closing: 'Closing message',
    standing: 'Goal not running',
    lostRuns: 'Subagents lost',
    resumed: 'Resumed',
    skipped: 'Calls skipped',
    dropped: 'Calls dropped',
    restarted: 'DSH restarted',
    rerun: 'Held call',
    lateAnswer: 'Answer to an earlier question',
    attachments: 'Goal attachments',
    wake: 'Goal',
    carryOn: 'Carry on',
    report: 'Progress report',
  } satisfies Record<Note['kind'], string>,
}

export const zh: typeof en = {
  moment(moment) {
    if (moment.kind === 'round') return `第 ${moment.round} 轮`
    if (moment.kind === 'wait') return `等待${goal.zh.waits[moment.wait]}`
    if (moment.kind === 'refusal') {
      const why = {
        runs: '子智能体未结束或结果未读',
        todos: '还有未完成的待办',
        protect: '受保护的文件有变动',
        check: '检查未通过',
        review: '评审未通过',
      }
      return `不能完成，${why[moment.verifier]}`
    }
    return {
      start: '开始',
      edit: '修改了目标',
      resume: '已继续',
      nudge: '已提醒它在原地打转',
      options: '选项已更新',
      error: '模型服务出错',
      question: '向你提问',
      answer: '你的回答',
    }[moment.kind]
  },
  verifyingState: '验证中',
  questionWithdrawn: '这个问题未得到回答就已关闭。你可以直接在对话中回复。',
  runState({ state, outcome }) {
    if (state === 'running' || outcome === 'lost') return state === 'running' ? '运行中' : '已丢失'
    const how = outcome === 'completed' ? '已结束' : outcome === 'aborted' ? '已停止' : '失败'
    return state === 'read' ? how : `${how}，结果未读`
  },
  notes: {
    brief: '目标说明',
    round: '目标轮次',
    stall: '没有进展',
    checkIn: '查看后台进展',
    wrapUp: '收尾',
    closing: '结束语',
    standing: '目标未在进行',
    lostRuns: '子智能体已丢失',
    resumed: '已继续',
    skipped: '已跳过调用',
    dropped: '已放弃调用',
    restarted: 'DSH 已重启',
    rerun: '搁置的调用',
    lateAnswer: '对先前问题的回答',
    attachments: '目标附件',
    wake: '目标',
    carryOn: '接着做',
    report: '进度汇报',
  },
}
