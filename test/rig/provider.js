// Provider config. A piece of the row `llm-deepseek` goes in the option `provider`, or in `dsh.settings(piece, 'llm-deepseek')`.

/** The host retries a failed request `maxRetries` times, a millisecond apart. */
export const fastRetries = (maxRetries = 1) => ({
  retryPolicy: {
    mode: 'normal',
    maxRetries,
    backoff: { initialDelayMs: 1, maxDelayMs: 1, jitterRatio: 0 },
  },
})

/** Gives the default model another context window, or lets it take images. */
export const modelWith = ({ contextWindow = 1_000_000, images = false }) => ({
  models: [
    {
      id: 'deepseek-v4-flash',
      contextWindow,
      inputModalities: images ? ['text', 'image'] : ['text'],
    },
  ],
})

/** Patch rows that make any DSH speak the Messages protocol to the scripted model. This route sends no session id. */
export const messagesRoute = (baseURL) => [
  {
    id: 'llm-pi-ai',
    disabled: false,
    config: {
      providers: {
        scripted: {
          api: 'anthropic-messages',
          apiKeyEnv: 'DEEPSEEK_API_KEY',
          baseURL,
          models: [{ id: 'scripted', contextWindow: 1_000_000, maxTokens: 8_000 }],
        },
      },
    },
  },
  { id: 'agent-default-model', config: { provider: 'scripted', model: 'scripted' } },
]
