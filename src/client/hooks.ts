/** How components read the channel. */
import { createContext, useContext, useEffect, useSyncExternalStore } from 'react'
import type { View } from '../shared/page/view.ts'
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
export const useOnline = (): boolean => useLive((channel) => channel.status === 'open')

/** Undefined until the host has sent it. While the channel is down it is the last one sent. */
export function useView(sessionId: string): View | undefined {
  const channel = useChannel()
  useEffect(() => channel.watch(sessionId), [channel, sessionId])
  return useLive(({ views }) => views.get(sessionId))
}
