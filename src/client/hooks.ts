/** How components use the channel. */
import { createContext, useContext, useEffect, useState, useSyncExternalStore } from 'react'
import type { Action, Story, View } from '../shared/page/shapes.ts'
import type { Channel } from './channel.ts'
import type { Texts } from './texts/index.ts'

export const ChannelContext = createContext<Channel | null>(null)

export function useChannel(): Channel {
  const channel = useContext(ChannelContext)
  if (!channel) throw new Error('a part was rendered without the channel')
  return channel
}

/** Renders again when what `read` gives changes. */
export function useLive<Value>(read: (channel: Channel) => Value): Value {
  const channel = useChannel()
  return useSyncExternalStore(channel.subscribe, () => read(channel))
}

export const useTexts = (): Texts => useLive((channel) => channel.texts)
/** The one notion of being offline: while it is false, every view is only the last that was heard. */
export const useOnline = (): boolean => useLive((channel) => channel.status === 'open')

function useWatch(sessionId: string): void {
  const channel = useChannel()
  useEffect(() => channel.watch(sessionId), [channel, sessionId])
}

/** Undefined until the host has sent it. */
export function useView(sessionId: string): View | undefined {
  useWatch(sessionId)
  return useLive(({ sessions }) => sessions.get(sessionId)?.view)
}

const NO_STORY: Story = { entries: [], calls: [] }

export function useStory(sessionId: string): Story {
  useWatch(sessionId)
  return useLive(({ sessions }) => sessions.get(sessionId)?.story ?? NO_STORY)
}

type Act = (goalId: string | null, action: Action) => Promise<boolean>

/** For a form that shows its own error: why the last action was refused, and a function that sends one. */
export function useAct(sessionId: string): [problem: string, act: Act] {
  const channel = useChannel()
  const [problem, setProblem] = useState('')
  const act: Act = async (goalId, action) => {
    const { ok, text } = await channel.ask({ type: 'act', sessionId, goalId, action })
    setProblem(ok ? '' : text)
    return ok
  }
  return [problem, act]
}
