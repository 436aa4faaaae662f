import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import ts from 'typescript'

const ALLOWED = ['zod', 'fastest-levenshtein']

/** Calls that load a module. `__require` is what esbuild makes of `require` in an ES module. */
const LOADERS = ['import', 'require', '__require', 'getBuiltinModule']

/** The problems with what a packed entry imports, itself or through the package's other files. */
export function checkImports(folder: string, entry: string, packed: ReadonlySet<string>): string[] {
  const problems = new Set<string>()
  const files = new Set([entry])
  for (const file of files) {
    for (const specifier of specifiers(file, readFileSync(join(folder, file), 'utf8'))) {
      if (!ts.isStringLiteralLike(specifier)) {
        problems.add(
          `${file} imports the computed name ${specifier.getText()}, which cannot be checked. Write a string literal.`,
        )
      } else if (/^\.\.?\//.test(specifier.text)) {
        const target = posix.join(posix.dirname(file), specifier.text)
        if (packed.has(target)) files.add(target)
        else
          problems.add(
            `${file} imports "${specifier.text}", which is not in the packed tarball. Bundle it or pack it.`,
          )
      } else if (!ALLOWED.includes(specifier.text)) {
        problems.add(
          `${file} imports "${specifier.text}". A portable entry may import only ${ALLOWED.join(' and ')}.`,
        )
      }
    }
  }
  return [...problems]
}

function specifiers(file: string, source: string): ts.Expression[] {
  const found: ts.Expression[] = []
  const visit = (node: ts.Node): void => {
    const specifier = specifierOf(node)
    if (specifier) found.push(specifier)
    node.forEachChild(visit)
  }
  visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true))
  return found
}

function specifierOf(node: ts.Node): ts.Expression | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier
  if (!ts.isCallExpression(node)) return undefined
  const callee = ts.isPropertyAccessExpression(node.expression)
    ? node.expression.name
    : node.expression
  return LOADERS.includes(callee.getText()) ? node.arguments[0] : undefined
}
