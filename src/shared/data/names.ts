/** Names that the host half and the page must agree on. */

export const PACKAGE = 'dsh-goalkeeper'
/** The Cordis row, the settings namespace, the state folder and the source of our messages. */
export const NAME = 'goalkeeper'
/** The source of progress-report prompts, which the page hides unless `showPromptInChat` is on. */
export const REPORT_SOURCE = 'goalkeeper-report'
export const GOAL_TOOL = 'goal'
/** It brings a goal service and a driver of its own, and two drivers would each start rounds. */
export const RIVAL_DRIVER = 'dsh-better-goal'
/** The host's tools for running a code-mode program, and for asking the person. */
export const PROGRAM_TOOL = 'run_code'
export const QUESTION_TOOL = 'ask_user_question'

export const COMMAND_NAMES = ['goal', 'pause', 'resume', 'cancel'] as const
