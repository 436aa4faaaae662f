/** How components read the channel. */
import { createContext, useContext, useEffect, useSyncExternalStore } from 'react'
import type { Story, View } from '../shared/page/shapes.ts'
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
