/** Texts about the installation: bad settings, conflicting plugins, missing services and the slash menu. */
import { RIVAL_DRIVER } from '../../data/names.ts'
import type { SettingSpec } from '../../data/settings.ts'
import { formatCount } from '../../input/amounts.ts'
import type { SettingProblem } from '../../model/settings.ts'

/** Patch rows that give DSH its goal service and tools back. */
const GOAL_ROWS = '- { id: goal, disabled: false }\n- { id: tool-goal, disabled: false }'
/** The same, after turning off the copy of dsh-better-goal that a collection brought in. */
const BETTER_GOAL_ROWS = `- { id: ${RIVAL_DRIVER}, disabled: true }\n${GOAL_ROWS}`
const PATCH_FILE = '$DSH_HOME/profiles/<profile>/cordis.patch.yml'

const addRowsEn = (rows: string): string =>
  `put these rows in ${PATCH_FILE} (in place of its [], if it has one) and restart DSH:\n${rows}`
const addRowsZh = (rows: string): string =>
  `把下面几行写入 ${PATCH_FILE}（如果其中有 []，请替换它），然后重启 DSH：\n${rows}`

function rangeEn(spec: SettingSpec): string {
  switch (spec.kind) {
    case 'choice':
      return `one of ${spec.choices.join(', ')}`
    case 'switch':
      return 'true or false'
    case 'text':
      return `text of up to ${formatCount(spec.max)} characters`
    case 'currency':
      return 'a currency code of three capitals, such as USD or CNY'
    case 'positive':
      return `a number above 0, up to ${formatCount(spec.max)}`
    case 'amount':
      return `a number from 0 to ${formatCount(spec.max)}`
    case 'count':
      return `${spec.also === undefined ? '' : `${spec.also}, or `}a whole number from ${spec.min} to ${formatCount(spec.max)}`
    case 'prices':
      return `a map from a model's id to its input, cacheRead, output and, if wanted, cacheWrite, each a number from 0 to ${formatCount(spec.max)}`
  }
}

function rangeZh(spec: SettingSpec): string {
  switch (spec.kind) {
    case 'choice':
      return `${spec.choices.join('、')} 之一`
    case 'switch':
      return 'true 或 false'
    case 'text':
      return `不超过 ${formatCount(spec.max)} 个字符的文本`
    case 'currency':
      return '三个大写字母的货币代码，例如 CNY 或 USD'
    case 'positive':
      return `大于 0 且不超过 ${formatCount(spec.max)} 的数`
    case 'amount':
      return `0 到 ${formatCount(spec.max)} 之间的数`
    case 'count':
      return `${spec.also === undefined ? '' : `${spec.also}，或 `}${spec.min} 到 ${formatCount(spec.max)} 之间的整数`
    case 'prices':
      return `模型 id 到其 input、cacheRead、output（以及可选的 cacheWrite）的映射，每项是 0 到 ${formatCount(spec.max)} 之间的数`
  }
}

export const en = {
  /** It begins with the key, which the settings page swaps for the field's label. */
  settingProblem(problem: SettingProblem): string {
    const { key } = problem
    switch (problem.kind) {
      case 'unknown':
        return `${key} is not a setting${problem.ours ? `; dsh-goalkeeper calls it ${problem.ours}` : ''}`
      case 'file-only':
        return `${key} runs a command, so it can be set only in ${PATCH_FILE}`
      case 'bad':
        return `${key} must be ${rangeEn(problem.spec)}${problem.path.length > 0 ? ` (see ${problem.path.join(' → ')})` : ''}`
    }
  },
  settingIgnored: (problem: string): string =>
    `A stored setting is ignored, and the default applies: ${problem}.`,
  settingOvertaken: (key: string, now: string): string =>
    `${key} was changed elsewhere, to ${now}. Save again to replace that.`,
  settingsNotAllowed: 'DSH does not let this page change settings.',
  rival: (name: string): string =>
    `${name} does part of the same job as dsh-goalkeeper, and the two conflict. ` +
    `Remove it with: dsh plugin --profile <profile> remove ${name}` +
    (name === RIVAL_DRIVER
      ? `\nUntil then dsh-goalkeeper is off. If it came with Apollo, keep Apollo, ${addRowsEn(BETTER_GOAL_ROWS)}`
      : ''),
  hostLacks: (what: string): string =>
    `dsh-goalkeeper is off, because this DSH lacks: ${what}. ` +
    (what === 'goals'
      ? `To turn DSH's goal service on, ${addRowsEn(GOAL_ROWS)}`
      : 'Turn on the rows that provide them, update DSH and the plugin, or remove the plugin.'),
  commands: {
    goal: {
      description: 'Set a goal for the agent to pursue, or see how it stands',
      hint: '[options] <objective> | pause | resume | help',
    },
    pause: {
      description: 'Pause the task, keeping its progress',
      hint: '[safe [wait|stop] | force]',
    },
    resume: { description: 'Go on with a paused task', hint: '[rerun | skip]' },
    cancel: { description: 'End the current turn now', hint: '' },
  },
}

export const zh: typeof en = {
  settingProblem(problem) {
    const { key } = problem
    switch (problem.kind) {
      case 'unknown':
        return `${key} 不是本插件的设置${problem.ours ? `，dsh-goalkeeper 中对应的是 ${problem.ours}` : ''}`
      case 'file-only':
        return `${key} 会执行命令，因此只能在 ${PATCH_FILE} 中设置`
      case 'bad':
        return `${key} 应为：${rangeZh(problem.spec)}${problem.path.length > 0 ? `（请检查 ${problem.path.join(' → ')}）` : ''}`
    }
  },
  settingIgnored: (problem) => `有一项已保存的设置被忽略，改用默认值：${problem}。`,
  settingOvertaken: (key, now) => `${key} 已在别处改为 ${now}。再次保存将覆盖它。`,
  settingsNotAllowed: 'DSH 不允许此页面修改设置。',
  rival: (name) =>
    `${name} 与 dsh-goalkeeper 功能重叠，两者会冲突。请移除它：dsh plugin --profile <profile> remove ${name}` +
    (name === RIVAL_DRIVER
      ? `\n在此之前 dsh-goalkeeper 不会启用。如果它是随 Apollo 安装的，可以保留 Apollo，${addRowsZh(BETTER_GOAL_ROWS)}`
      : ''),
  hostLacks: (what) =>
    `dsh-goalkeeper 未启用，因为当前 DSH 缺少：${what}。` +
    (what === 'goals'
      ? `要启用 DSH 的目标服务，请${addRowsZh(GOAL_ROWS)}`
      : '请启用提供这些服务的行，更新 DSH 和本插件，或移除本插件。'),
  commands: {
    goal: {
      description: '给智能体设定目标，或查看进展',
      hint: '[选项] <目标> | 暂停 | 继续 | 帮助',
    },
    pause: { description: '暂停任务并保留进度', hint: '[safe [wait|stop] | force]' },
    resume: { description: '继续已暂停的任务', hint: '[rerun | skip]' },
    cancel: { description: '立即结束当前回合', hint: '' },
  },
}
