// The two wire protocols of DSH's DeepSeek adapter: chat completions on rc.8, and Messages on 0.2.
// `read` gives a request's messages and tool names as chat completions has them. `begin` and `end` give a reply's SSE frames.

const frame = (data, event) =>
  `${event ? `event: ${event}\n` : ''}data: ${JSON.stringify(data)}\n\n`

export const toolCall = ({ id, name, json }) => ({
  id,
  type: 'function',
  function: { name, arguments: json },
})

const completions = {
  path: '/chat/completions',
  read: ({ messages, tools = [] }) => ({
    messages,
    tools: tools.map((tool) => tool.function.name),
  }),
  begin: (text, calls) =>
    frame({
      choices: [
        {
          index: 0,
          delta: {
            role: 'assistant',
            content: text,
            tool_calls: calls.map((call, index) => ({ index, ...toolCall(call) })),
          },
        },
      ],
    }),
  end(finish, tokens) {
    const { input = 0, output = 0, cacheRead = 0 } = tokens ?? {}
    const usage = {
      prompt_tokens: input + cacheRead,
      completion_tokens: output,
      prompt_cache_hit_tokens: cacheRead,
      prompt_cache_miss_tokens: input,
    }
    return `${frame({ choices: [{ index: 0, delta: {}, finish_reason: finish }], usage: tokens && usage })}data: [DONE]\n\n`
  },
}

/** Messages packs tool results and neighbouring messages into one. */
function unpack({ role, content }) {
  const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : content
  if (role !== 'assistant')
    return blocks.map((block) =>
      block.type === 'tool_result'
        ? { role: 'tool', content: block.content }
        : { role, content: [block] },
    )
  const calls = blocks
    .filter(({ type }) => type === 'tool_use')
    .map(({ id, name, input }) => toolCall({ id, name, json: JSON.stringify(input) }))
  return [{ role, content: blocks.filter(({ type }) => type === 'text'), tool_calls: calls }]
}

const events = (list) => list.map((event) => frame(event, event.type)).join('')

const STOP_REASONS = { stop: 'end_turn', tool_calls: 'tool_use', length: 'max_tokens' }

const messages = {
  path: '/messages',
  read: ({ system, messages: packed, tools = [] }) => ({
    messages: [...(system ? [{ role: 'system', content: system }] : []), ...packed.flatMap(unpack)],
    tools: tools.map((tool) => tool.name),
  }),
  begin(text, calls) {
    const blocks = [
      ...(text
        ? [
            [
              { type: 'text', text: '' },
              { type: 'text_delta', text },
            ],
          ]
        : []),
      ...calls.map(({ id, name, json }) => [
        { type: 'tool_use', id, name, input: {} },
        { type: 'input_json_delta', partial_json: json },
      ]),
    ]
    return events([
      {
        type: 'message_start',
        message: { id: 'reply', role: 'assistant', content: [], usage: {} },
      },
      ...blocks.flatMap(([block, delta], index) => [
        { type: 'content_block_start', index, content_block: block },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
    ])
  },
  end(finish, tokens) {
    const { input, output, cacheRead, cacheWrite } = tokens ?? {}
    const usage = {
      input_tokens: input,
      output_tokens: output,
      cache_read_input_tokens: cacheRead,
      cache_creation_input_tokens: cacheWrite,
    }
    return events([
      { type: 'message_delta', delta: { stop_reason: STOP_REASONS[finish] ?? finish }, usage },
      { type: 'message_stop' },
    ])
  },
}

export const protocolOf = (url) =>
  [completions, messages].find(({ path }) => url.split('?')[0].endsWith(path))
