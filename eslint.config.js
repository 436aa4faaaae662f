import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const restrict = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
})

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
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  restrict(['src/shared/**', 'src/fabric.ts'], {
    regex: '^(?!zod$|fastest-levenshtein$|\\.)|/(dsh|client)/|^(\\.\\./)+(index|fabric)\\.ts$',
    message: 'Shared rules run on any host: no DSH, Cordis or Node.',
  }),
  restrict(['src/dsh/**'], {
    regex: '/client/|^\\.\\./(index|fabric)\\.ts$',
    message: 'Imports point one way: entries, dsh/, shared/.',
  }),
  restrict(['src/client/**'], {
    regex: '^(?!react$|\\.)|/dsh/|/shared/(?!data/)',
    allowTypeImports: true,
    message: 'The page takes React, types, and the plain data in shared/data.',
  }),
)
