/** When the stored record cannot be read or written. */
import type { SessionRecord } from '../../model/record.ts'

type Lost = NonNullable<SessionRecord['lostRecord']>

export const en = {
  lostRecord: ({ problem, name }: Lost): string => {
    const what = {
      newer: `is from a newer dsh-goalkeeper and is kept as ${name}`,
      corrupt: `is corrupt and is kept as ${name}`,
      missing: 'is missing',
    }
    return `This session's stored record ${what[problem]}. Any limits, check and history that it held are unknown: set limits again before you go on.`
  },
  notSaved: (error: string): string =>
    `Nothing changed, because the goal's record could not be saved: ${error}`,
  notDurable: (error: string): string =>
    `This is in effect, but it could not be saved and will not survive a restart: ${error}`,
  notLoaded: (error: string): string =>
    `The stored goal could not be loaded, and nothing changed: ${error}`,
  defaultsUnreadable: (path: string): string =>
    `Nothing changed, because this workspace's default options in ${path} cannot be read. /goal defaults none removes them.`,
}

export const zh: typeof en = {
  lostRecord: ({ problem, name }) => {
    const what = {
      newer: `来自更新版本的 dsh-goalkeeper，原件保留为 ${name}`,
      corrupt: `已损坏，原件保留为 ${name}`,
      missing: '已丢失',
    }
    return `本会话的存档${what[problem]}。其中的上限、检查命令和历史无法读取，继续之前请重新设置上限。`
  },
  notSaved: (error) => `目标存档无法保存，因此未做任何更改：${error}`,
  notDurable: (error) => `操作已生效，但未能保存，重启后会丢失：${error}`,
  notLoaded: (error) => `无法读取已保存的目标，未做任何更改：${error}`,
  defaultsUnreadable: (path) =>
    `无法读取这个工作区的默认选项（${path}），因此未做任何更改。输入 /goal 默认 none 可将其删除。`,
}
