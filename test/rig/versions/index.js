// All that the rig knows of one DSH version is in that version's adapter. Both export the same names.
import * as current from './0.2.1.js'
import * as rc8 from './rc8.js'

export const adapterFor = (version) => (version.startsWith('0.1.') ? rc8 : current)
