/** Bounds that both the rules and their error messages name. */

export const MAX_QUEUE = 100
/** The queued objectives together may be as long as this many of the longest. */
export const QUEUE_OBJECTIVES = 10
/** The review that fails this many times pauses the goal. */
export const MAX_FAILED_REVIEWS = 3
/** This many restarts in a row without progress stop an unattended goal. */
export const MAX_RESTARTS = 3
/** Longer text is not offered back in full in a reply. */
export const ECHO_LENGTH = 2_000
