import { install } from './programs.mjs'

/** Installs one package of conda-forge, with what it needs, into a new folder. */
export const condaInstall = (prefix, spec) =>
  install('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    spec,
  ])
