// Provider config. A piece of the row `llm-deepseek` goes in the option `provider`, or in `dsh.settings(piece, 'llm-deepseek')`.

/** The host retries a failed request `maxRetries` times, a millisecond apart. */
export const fastRetries = (maxRetries = 1) => ({
  retryPolicy: {
    mode: 'normal',
    maxRetries,
    backoff: { initialDelayMs: 1, maxDelayMs: 1, jitterRatio: 0 },
  },
})

/** The default model's id on each version. */
const DEFAULT_MODELS = ['deepseek-flash', 'deepseek-v4-flash']

/** Gives the default model another context window, or lets it take images. */
export const modelWith = ({ contextWindow = 1_000_000, images = false }) => ({
  models: DEFAULT_MODELS.map((id) => ({
    id,
    contextWindow,
    maxTokens: 1000,
    inputModalities: images ? ['text', 'image'] : ['text'],
  })),
})

/** A context window that the reply `fillWindow()` fills. */
export const smallWindow = modelWith({ contextWindow: 100_000 })
