// DSH Web with the plugin, on loopback and in a temporary home.
import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { adapterFor } from '../../test/rig/versions/index.js'
import { ensureDsh } from '../setup/dsh.mjs'
import { act } from './actor.js'

const key = process.env.DEEPSEEK_API_KEY?.trim()
const baseURL = process.env.DEEPSEEK_BASE_URL || adapterFor(ensureDsh().version).PUBLIC_MODEL_URL

/** A key changes the model and nothing else: telemetry and web search stay off. */
export const hostOptions = () =>
  key ? { env: { DEEPSEEK_API_KEY: key }, provider: { baseURL } } : {}

const REAL = `DEEPSEEK_API_KEY is set, so the real model at ${baseURL} answers, and you pay for its requests. Try:

  /goal --rounds 10 --tokens 200k --check "node --test" write slug.js, which turns a title into a URL slug, with tests`

const SCRIPTED = `A scripted model answers, so no key is needed. (Set DEEPSEEK_API_KEY to use the real one.) Type any goal, such as:

  /goal --check "test -e published.md" write the release notes

It runs for two rounds, waits for a subagent, and pauses to ask you something. Press Resume: the check fails once, and then it completes.`

export async function serve(dsh) {
  const path = join(dirname(dsh.home), 'demo')
  mkdirSync(path)
  await dsh.api.createWorkspace(path)
  await dsh.dismissWelcome()
  if (!key) act(dsh)
  console.log(`
Open ${dsh.loginUrl} and start a session in the workspace "demo".

${key ? REAL : SCRIPTED}
At any time, try /pause, /resume, /goal and /goal help.

Ctrl-C ends the host and deletes its sessions and ${path}.`)
}
