// Pieces of the host's `llm-deepseek` config, for the option `provider` or for `dsh.settings(piece, 'llm-deepseek')`.

/** The host retries a failed request `maxRetries` times, a millisecond apart. */
export const fastRetries = (maxRetries = 1) =>
  ({ retryPolicy: { mode: 'normal', maxRetries, backoff: { initialDelayMs: 1, maxDelayMs: 1, jitterRatio: 0 } } })

/** Gives the default model another context window, or lets it take images. */
export const modelWith = ({ contextWindow = 1_000_000, images = false }) =>
  ({ models: [{ id: 'deepseek-v4-flash', contextWindow, inputModalities: images ? ['text', 'image'] : ['text'] }] })
