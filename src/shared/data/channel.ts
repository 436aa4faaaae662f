/** Where the WebSocket between a page and the host is, and how much one frame may hold. */

/** Relative to the page. */
export const CHANNEL_PATH = 'goalkeeper/channel'
/** In UTF-16 units. The longest objective fits, even with every character escaped. */
export const MAX_FRAME = 1_000_000
