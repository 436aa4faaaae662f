// What common tools print when they are run again and nothing has changed. Each takes the run's number.
import { createHash } from 'node:crypto'

const digest = (n, salt) => createHash('sha256').update(`${n} ${salt}`).digest()
const int = (n, below, salt = '') => digest(n, salt).readUInt32BE() % below
const decimal = (n, below, places, salt) => (int(n, below * 1e6, salt) / 1e6).toFixed(places)
const two = (value) => String(value).padStart(2, '0')
const clock = (n, colon = ':') => [9, 10 + n, int(n, 60)].map(two).join(colon)
const letters = (n, length) => digest(n).toString('base64').replace(/\W/g, '').slice(0, length)
const shuffled = (n, lines) => lines.toSorted((a, b) => int(n, 1e6, a) - int(n, 1e6, b)).join('\n')

export const hex = (n, length, salt) => digest(n, salt).toString('hex').slice(0, length)
export const uuid = (n) => [8, 4, 4, 4, 12].map((length, part) => hex(n, length, part)).join('-')

export const nodeTest = (n, failures = 1) => `✖ adds (${decimal(n, 20, 6)}ms)
ℹ tests 40
ℹ pass ${40 - failures}
ℹ fail ${failures}
ℹ duration_ms ${decimal(n, 300, 6, 'all')}
  AssertionError [ERR_ASSERTION]: 1 == 2
      at TestContext.<anonymous> (file:///app/a.test.mjs:1:70)`

export const jest = (n) => `FAIL src/cart.test.js${n % 3 ? '' : ` (${decimal(n, 9, 3)} s)`}
  ✓ is empty at first${int(n, 2) ? ` (${int(n, 30)} ms)` : ''}
  ✕ sums the prices (${int(n, 120, 'b')} ms)
Tests:       1 failed, 1 passed, 2 total
Seed:        ${int(n, 1e9)}
Time:        ${decimal(n, 3, 3)} s`

export const vitest = (n) => `${shuffled(n, [
  ` \u001b[32m✓\u001b[39m test/a.test.js (4 tests) \u001b[2m${int(n, 900)}\u001b[22mms`,
  ` ✓ test/b.test.js (2 tests) ${int(n, 90, 'b')}ms`,
  ` ✓ test/c.test.js (9 tests) ${int(n, 90, 'c')}ms`,
  ` ❯ test/d.test.js (3 tests | 1 failed) ${int(n, 90, 'd')}ms`,
])}
      Tests  1 failed | 17 passed (18)
   Start at  ${clock(n)}
   Duration  ${n % 2 ? `${decimal(n, 2, 2)}s` : `${int(n, 999)}ms`} (transform ${int(n, 99)}ms, setup 0ms)`

export const pytest = (n) => `Using --randomly-seed=${int(n, 1e9)}
tmp_path = PosixPath('/tmp/pytest-of-dev/pytest-${n}/test_load0')
E   AssertionError: <Config object at 0x7f${hex(n, 10)}> is not None : /tmp/tmp${letters(n, 8)}
FAILED test_config.py::test_load - AssertionError
${'='.repeat(20 + (n % 2))} 1 failed, 12 passed in ${decimal(n, 12, 2)}s ====================`

export const goTest = (n) => `--- FAIL: TestOpen (${decimal(n, 1, 2)}s)
panic: runtime error: invalid memory address or nil pointer dereference
goroutine ${int(n, 40)} [running]:
testing.tRunner(0x${hex(n, 12)}, 0x592e08)
created by testing.(*T).Run in goroutine 1
FAIL\tshop/store\t${decimal(n, 1, 3)}s`

export const cargoTest = (n) => `    Finished \`test\` profile target(s) in ${decimal(n, 1, 2)}s
${shuffled(n, ['test lex ... ok', 'test parse ... FAILED', 'test print ... ok', 'test run ... ok'])}
thread 'parse' (${9000 + int(n, 900)}) panicked at src/lib.rs:2:16:
test result: FAILED. 3 passed; 1 failed; 0 ignored; finished in ${decimal(n, 1, 2, 'b')}s`

export const rspec = (n) => `Randomized with seed ${int(n, 65_000)}
  1) Order totals its lines
     expected #<Order:0x0000${hex(n, 12)}> to be valid
Finished in ${decimal(n, 1, 5)} seconds (files took ${decimal(n, 2, 2, 'b')} seconds to load)
8 examples, 1 failure`

export const maven = (n) => `[ERROR] Tests run: 4, Failures: 1, Time elapsed: ${decimal(n, 1, 3)} s
[ERROR] expected: <null> but was: <shop.Cart@7a${hex(n, 6)}>
[INFO] BUILD FAILURE
[INFO] Total time:  ${n % 2 ? `${decimal(n, 50, 3)} s` : `01:${two(int(n, 60))} min`}
[INFO] Finished at: 2026-03-02T${clock(n)}+08:00`

export const gradle = (n) => `> Task :compileJava FAILED
Cart.java:12: error: cannot find symbol
BUILD FAILED in ${[`${int(n, 999)}ms`, `${int(n, 59)}s`, `1m ${int(n, 59)}s`][n % 3]}`

export const linker = (n) => `/usr/bin/ld: /tmp/cc${letters(n, 6)}.o: in function \`main':
main.c:(.text+0xa): undefined reference to \`parse'
collect2: error: ld returned 1 exit status`

export const crash = (n) => `==${4000 + n}==ERROR: AddressSanitizer: SEGV on address 0x${hex(n, 12)}
run.sh: line 3:  ${4000 + n} Segmentation fault      ./server`

export const npmInstall = (n) => `(node:${2000 + n}) Warning: an option is deprecated
npm error code ERESOLVE
npm error ERESOLVE unable to resolve dependency tree
npm error A complete log of this run can be found in: /home/dev/.npm/_logs/2026-03-02T${clock(n, '_')}_${100 + int(n, 900)}Z-debug-0.log`

export const pipInstall = (n) => `Collecting lxml
     ━━━━━━━━━━━━━━━━━━━━ 3.7/3.7 MB ${decimal(n, 40, 1)} MB/s eta 0:00:0${int(n, 3)}
WARNING: Retrying after <urllib3.connection.HTTPSConnection object at 0x7f${hex(n, 10)}>
  cwd: /tmp/pip-install-${letters(n, 8)}/lxml_${hex(n, 32)}/
error: metadata-generation-failed`

const meter = (n) =>
  `\r100    61  100    61    0     0  ${String(int(n, 20_000)).padStart(5)}      0 --:--:-- --:--:-- --:--:-- ${String(int(n, 20_000, 'b')).padStart(5)}`

export const curl = (n) => `HTTP/1.1 401 Unauthorized
Date: Mon, 02 Mar 2026 ${clock(n)} GMT
X-Request-Id: ${letters(n, 12)}
{"error":"invalid key","id":"${uuid(n)}","ts":${1_772_442_000_000 + n * 977}}
  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current
${meter(0)}${meter(n).repeat(1 + (n % 3))}`

export const curlRefused = (n) =>
  `curl: (7) Failed to connect to localhost port 8080 after ${int(n, 30)} ms: Couldn't connect to server`

export const dockerBuild = (n) => `#7 [3/4] RUN make
#7 ${decimal(n, 2, 3)} make: *** No rule to make target 'all'.  Stop.
 ---> Running in a1${hex(n, 10)}
#7 ERROR: process "/bin/sh -c make" did not complete successfully`

export const chineseBuild = (n) =>
  `[${clock(n)}] 第 ${n} 次构建失败：找不到模块“配置”，耗时 ${decimal(n, 9, 1)} 秒`

/** About 150 KB, which DSH shortens. */
export const hugeSuite = (n, failures = 1) =>
  `${Array.from({ length: 4_000 }, (_, test) => `ok ${test} - handles case ${test} (${((n + 1) * (test + 7) * 31) % 1_013}ms)`).join('\n')}\n${nodeTest(n, failures)}`
