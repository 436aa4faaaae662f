import { expect, test } from 'vitest'
import { retryDelayIn } from '../../src/shared/input/amounts.ts'

test.each([
  ['Usage limit reached. Try again in 20 seconds.', 20_000],
  ['Rate limit reached. Please try again in 6m30s. Visit the docs', 390_000],
  ['Please retry after 2 minutes or upgrade', 120_000],
  ['Please try again in 1.5s.', 1_500],
  ['Please try again in 350ms.', 1_000],
  ['请求过于频繁，请 30 秒后重试', 30_000],
  ['额度已用完，请5分钟之后再试', 300_000],
  ['Insufficient balance. Try again in a while.', undefined],
  ['Try again in 3 easy steps', undefined],
])('%s', (message, delay) => expect(retryDelayIn(message)).toBe(delay))
