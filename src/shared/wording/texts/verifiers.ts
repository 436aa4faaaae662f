/** Why `--protect` or `--file` was refused. */

export type ProtectProblem =
  | { readonly problem: 'no-match' | 'outside'; readonly glob: string }
  | { readonly problem: 'too-many' }
  | { readonly problem: 'failed'; readonly message: string }

export type FileProblem =
  | { readonly problem: 'missing' | 'outside'; readonly folder: string }
  | { readonly problem: 'not-a-file' | 'not-utf-8' | 'binary' | 'empty' }
  | { readonly problem: 'too-long'; readonly max: number }
  | { readonly problem: 'failed'; readonly message: string }

function protectCause(why: ProtectProblem): string {
  switch (why.problem) {
    case 'no-match':
      return `"${why.glob}" matches no file in the workspace`
    case 'outside':
      return `"${why.glob}" is outside the workspace`
    case 'too-many':
      return 'there are too many files to read, so use a narrower glob'
    case 'failed':
      return `the files could not be recorded (${why.message})`
  }
}

function fileCause(why: FileProblem): string {
  switch (why.problem) {
    case 'missing':
      return `there is no such file in ${why.folder}`
    case 'outside':
      return `it lies outside the workspace, ${why.folder}`
    case 'not-a-file':
      return 'it is a folder or a device, not a file'
    case 'not-utf-8':
      return 'it is not UTF-8. If it is text, save it as UTF-8'
    case 'binary':
      return 'it is binary, not UTF-8 text'
    case 'empty':
      return 'it is empty'
    case 'too-long':
      return `it is longer than ${why.max.toLocaleString('en-US')} characters`
    case 'failed':
      return `it could not be read (${why.message})`
  }
}

export const en = {
  /** `byDefault`: the globs were not typed, and come from the workspace's defaults. */
  cannotProtect: (why: ProtectProblem, byDefault: boolean): string =>
    `--protect: ${protectCause(why)}. Nothing was changed.${byDefault ? ' It is a default of this workspace: add --protect none, or see /goal defaults.' : ''}`,
  cannotReadFile: (path: string, why: FileProblem): string =>
    `--file "${path}": ${fileCause(why)}. Nothing was changed.`,
}

function protectCauseZh(why: ProtectProblem): string {
  switch (why.problem) {
    case 'no-match':
      return `“${why.glob}”在工作区里没有匹配到任何文件`
    case 'outside':
      return `“${why.glob}”在工作区之外`
    case 'too-many':
      return '要读取的文件太多，请缩小通配符的范围'
    case 'failed':
      return `无法记录这些文件（${why.message}）`
  }
}

function fileCauseZh(why: FileProblem): string {
  switch (why.problem) {
    case 'missing':
      return `${why.folder} 里没有这个文件`
    case 'outside':
      return `它在工作区 ${why.folder} 之外`
    case 'not-a-file':
      return '它是文件夹或设备，不是文件'
    case 'not-utf-8':
      return '它不是 UTF-8 编码。如果是文本，请另存为 UTF-8'
    case 'binary':
      return '它是二进制文件，不是 UTF-8 文本'
    case 'empty':
      return '它是空的'
    case 'too-long':
      return `它超过了 ${why.max.toLocaleString('en-US')} 个字符`
    case 'failed':
      return `无法读取（${why.message}）`
  }
}

export const zh: typeof en = {
  cannotProtect: (why, byDefault) =>
    `--protect：${protectCauseZh(why)}。未做任何更改。${byDefault ? '这是本工作区的默认选项：可加上 --protect none，或查看 /goal defaults。' : ''}`,
  cannotReadFile: (path, why) => `--file“${path}”：${fileCauseZh(why)}。未做任何更改。`,
}
