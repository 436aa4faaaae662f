import js from '@eslint/js'
import { importX } from 'eslint-plugin-import-x'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const restrict = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
})

const PORTABLE = {
  regex: '^(?!zod$|fastest-levenshtein$|\\.)|/(dsh|client)/|^(\\.\\./)+(index|fabric)\\.ts$',
  message: 'Shared rules run on any host: no DSH, Cordis or Node.',
}

/** Each folder of src/shared imports only those before it. The guard's memory is part of the model. */
const LAYERS = ['data', 'model', 'guard', 'queries', 'rules', 'input', 'wording', 'page']

const layers = LAYERS.slice(0, -1).map((layer, index) =>
  restrict([`src/shared/${layer}/**`], PORTABLE, {
    regex: `^(\\.\\./)+(?!guard/(memory|repetition)\\.ts$)(${LAYERS.slice(index + 1).join('|')})/`,
    message: `Imports point one way: ${LAYERS.join(', ')}.`,
  }),
)

export default defineConfig(
  { ignores: ['lib', '.cache'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['test/browser/**', 'bench/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.{ts,tsx}'], extends: [ts.configs.strict] },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  restrict(['src/shared/**', 'src/fabric.ts'], PORTABLE),
  ...layers,
  restrict(['src/dsh/**'], {
    regex: '/client/|^(\\.\\./)+(index|fabric)\\.ts$',
    message: 'Imports point one way: entries, dsh/, shared/.',
  }),
  restrict(['src/client/**'], {
    regex: '^(?!react$|@deepseek-ai/dsh-client-ui-primitives$|\\.)|/dsh/|/shared/(?!data/)',
    allowTypeImports: true,
    message: "The page takes React, DSH's primitives, types, and the plain data in shared/data.",
  }),
)
