// src/fabric.ts
import { z as z10 } from "zod";

// src/shared/model/text.ts
function clip(text, max) {
  return text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function clipStart(text, max) {
  return text.length <= max ? text : `\u2026${text.slice(1 - max).replace(/^[\udc00-\udfff]/, "")}`;
}
function clipMiddle(text, max) {
  return text.length <= max ? text : `${clip(text, Math.floor(max / 2) - 1)}

${clipStart(text, Math.floor(max / 2) - 1)}`;
}
function oneLine(text, max) {
  return clip(
    text.slice(0, max * 4).replace(/\s+/g, " ").trim(),
    max
  );
}
function byteLength(text) {
  return new TextEncoder().encode(text).length;
}
function fingerprint(text, seed = 2166136261) {
  let hash = seed;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 16777619);
  return hash >>> 0;
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/shared/data/settings.ts
var MAX_ROUNDS = 1e9;
var MAX_TOKENS = 1e12;
var MAX_COST = 1e9;
var MAX_MINUTES = 365 * 24 * 60;
var MAX_TIMER_SECONDS = 2147483;
var SETTINGS = {
  roundLimitMode: { kind: "choice", default: "agent", choices: ["agent", "unlimited", "fixed"] },
  roundLimit: { kind: "count", default: 256, min: 1, max: MAX_ROUNDS },
  tokenLimit: { kind: "count", default: 1e7, min: 0, max: MAX_TOKENS },
  timeLimitMinutes: { kind: "count", default: 0, min: 0, max: MAX_MINUTES },
  costLimit: { kind: "amount", default: 0, max: MAX_COST },
  currency: { kind: "currency", default: "USD" },
  prices: { kind: "prices", default: {}, max: MAX_COST },
  stallRounds: { kind: "count", default: 3, min: 0, max: MAX_ROUNDS },
  review: { kind: "switch", default: false },
  /** Empty means the session's model. */
  reviewModel: { kind: "text", default: "", max: 200 },
  checkTimeoutSeconds: { kind: "positive", default: 600, max: MAX_TIMER_SECONDS },
  unattended: { kind: "switch", default: false },
  questionTimeoutSeconds: { kind: "count", default: 120, min: 1, max: MAX_TIMER_SECONDS, also: -1 },
  checkInMinutes: { kind: "positive", default: 30, max: MAX_MINUTES },
  pauseMode: { kind: "choice", default: "safe", choices: ["safe", "force"] },
  safeReasoning: { kind: "choice", default: "wait", choices: ["wait", "stop"] },
  progressReports: { kind: "switch", default: true },
  everyNSteps: { kind: "count", default: 10, min: 1, max: 500 },
  maxReportsPerTurn: { kind: "count", default: 0, min: 0, max: MAX_ROUNDS },
  reportNudges: { kind: "count", default: 2, min: 0, max: MAX_ROUNDS },
  /** Empty means the built-in prompt. */
  progressPrompt: { kind: "text", default: "", max: 4e3 },
  showPromptInChat: { kind: "switch", default: false },
  mainAgentOnly: { kind: "switch", default: true },
  language: { kind: "choice", default: "auto", choices: ["auto", "en", "zh"] },
  notifyCommand: { kind: "text", default: "", max: 4e3, fileOnly: true }
};

// src/shared/input/amounts.ts
var SCALES = /* @__PURE__ */ new Map([
  ["", 1],
  ["k", 1e3],
  ["\u5343", 1e3],
  ["w", 1e4],
  ["\u4E07", 1e4],
  ["m", 1e6],
  ["\u767E\u4E07", 1e6],
  ["\u5343\u4E07", 1e7],
  ["\u4EBF", 1e8]
]);
var UNITS = [
  [/^(s|secs?|seconds?|秒钟?)$/, 1e3],
  [/^(m|mins?|minutes?|分钟?)$/, 6e4],
  [/^(h|hrs?|hours?|个?小时|时)$/, 36e5],
  [/^(d|days?|天)$/, 864e5]
];
var SIGNS = /* @__PURE__ */ new Map([
  ["USD", "$"],
  ["CNY", "\xA5"],
  ["JPY", "\xA5"],
  ["EUR", "\u20AC"],
  ["GBP", "\xA3"],
  ["INR", "\u20B9"],
  ["KRW", "\u20A9"]
]);
var DOLLARS = ["USD", "AUD", "CAD", "HKD", "NZD", "SGD", "TWD"];
var CURRENCIES = new Map([
  ...[...SIGNS].map(([code, sign]) => [sign, [code]]),
  ...[...SIGNS.keys(), ...DOLLARS, "CHF"].map((code) => [code.toLowerCase(), [code]]),
  ["$", DOLLARS],
  ["\xA5", ["CNY", "JPY"]],
  ...["\u5143", "\u5757", "\u5757\u94B1", "\u4EBA\u6C11\u5E01", "rmb", "yuan"].map((word) => [word, ["CNY"]]),
  ...["\u7F8E\u5143", "\u7F8E\u91D1", "us$"].map((word) => [word, ["USD"]]),
  ["\u6B27\u5143", ["EUR"]],
  ["\u65E5\u5143", ["JPY"]],
  ["\u5186", ["JPY"]]
]);
function within(value, min, max) {
  return Number.isInteger(value) && value >= min && value <= max ? value : void 0;
}
function readCount(text, max) {
  const [, digits = "", suffix = ""] = /^([1-9]\d{0,2}(?:,\d{3})+|\d+(?:\.\d+(?=\D))?)(\D*)$/.exec(text) ?? [];
  const value = Number(digits.replaceAll(",", "")) * (SCALES.get(suffix) ?? NaN);
  return within(Number(value.toFixed(3)), 1, max);
}
var readRounds = (text) => readCount(text.replace(/轮$/, ""), MAX_ROUNDS);
var readTokens = (text) => readCount(text, MAX_TOKENS);
function readTime(text) {
  let ms = 0;
  const rest = text.replace(/(\d+(?:\.\d+)?)([^\d.]+)/gy, (_, amount2, unit) => {
    ms += Number(amount2) * (UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? NaN);
    return "";
  });
  return rest === "" ? within(Math.round(ms), 1e3, MAX_MINUTES * 6e4) : void 0;
}
function readMoney(text) {
  const [, before = "", digits = "", after = ""] = /^([^\d.]*)((?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d+)?)([^\d.]*)$/.exec(text) ?? [];
  const amount2 = Number(digits.replaceAll(",", ""));
  if (!(amount2 > 0 && amount2 <= MAX_COST) || before && after) return void 0;
  if (!before && !after) return { amount: amount2 };
  const currencies = CURRENCIES.get(before + after);
  return currencies && { amount: amount2, currencies };
}
var formatCount = (count3) => String(count3).replace(/\B(?=(\d{3})+$)/g, ",");
function formatTime(ms, [day, hour, minute, second] = ["d", "h", "m", "s"]) {
  const seconds = Math.floor(ms / 1e3);
  const parts = [
    [Math.floor(seconds / 86400), day],
    [Math.floor(seconds / 3600) % 24, hour],
    [Math.floor(seconds / 60) % 60, minute],
    [seconds % 60, second]
  ];
  const first = parts.findIndex(([amount2]) => amount2 > 0);
  return first < 0 ? `0${second}` : parts.slice(first, first + 2).filter(([amount2]) => amount2 > 0).map((part) => part.join("")).join("");
}
function formatMoney(amount2, currency) {
  const places = amount2 > 0 && amount2 < 1 ? Math.min(8, 2 - Math.floor(Math.log10(amount2))) : 2;
  const [whole = "", fraction = ""] = amount2.toFixed(places).split(".");
  const number = `${formatCount(Number(whole))}.${fraction.replace(/0+$/, "").padEnd(2, "0")}`;
  const sign = SIGNS.get(currency.toUpperCase());
  return sign ? `${sign}${number}` : `${number} ${currency}`;
}

// src/shared/wording/texts/common.ts
var USAGE = {
  pause: "/pause [safe [wait|stop] | force]",
  resume: "/resume [confirm] [rerun|skip]",
  cancel: "/cancel"
};
var two = (part) => String(part).padStart(2, "0");
function clock(at) {
  const date = new Date(at);
  return `${two(date.getMonth() + 1)}-${two(date.getDate())} ${two(date.getHours())}:${two(date.getMinutes())}`;
}

// src/shared/wording/texts/phrasing.ts
var plural = (count3, noun) => `${count3} ${noun}${count3 === 1 ? "" : "s"}`;
var en = {
  clock,
  duration: (ms) => formatTime(ms),
  aside: (text, note) => `${text} (${note})`,
  sentences: (...parts) => parts.filter(Boolean).join(" "),
  field: (label, value) => `${label}: ${value}`,
  list: (items, more) => items.join(", ") + (more > 0 ? ` and ${more} more` : ""),
  nothingChanged: "Nothing changed."
};
var zh = {
  clock,
  duration: (ms) => formatTime(ms, ["\u5929", "\u5C0F\u65F6", "\u5206", "\u79D2"]),
  aside: (text, note) => `${text}\uFF08${note}\uFF09`,
  sentences: (...parts) => parts.join(""),
  field: (label, value) => `${label}\uFF1A${value}`,
  list: (items, more) => items.join("\u3001") + (more > 0 ? `\uFF0C\u53E6\u6709 ${more} \u4E2A` : ""),
  nothingChanged: "\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002"
};

// src/shared/wording/texts/goal.ts
var en2 = {
  labels: {
    objective: "Objective",
    reason: "Reason",
    rounds: "Rounds",
    tokens: "Tokens",
    time: "Time",
    cost: "Cost",
    check: "Check",
    lastReply: "Latest reply",
    files: "Files"
  },
  optionLabels: {
    rounds: "Round limit",
    tokens: "Token limit",
    time: "Time limit",
    cost: "Cost limit",
    check: "Check",
    protect: "Protected",
    review: "Reviewed before completion",
    unattended: "Goes on after a restart"
  },
  states: {
    running: "Running",
    waiting: "Waiting",
    paused: "Paused",
    blocked: "Blocked",
    abandoned: "Abandoned",
    complete: "Complete"
  },
  outcomes: {
    complete: "Complete",
    abandoned: "Abandoned",
    replaced: "Replaced",
    cleared: "Cleared"
  },
  headline: (state, why) => why?.startsWith(`${state} for`) ? why : `${state}. ${why ?? ""}`.trimEnd(),
  current: (state) => `${state} (current)`,
  unknown: "unknown",
  unreported: (count3) => `${plural(count3, "request")} reported no usage`,
  unpricedRequests: (count3) => `${plural(count3, "request")} had no price`,
  cacheReads: (count3) => `plus ${count3} cache reads`,
  waits: {
    plan: "plan mode to end",
    approval: "your approval",
    asking: "your answer",
    question: "your answer",
    provider: "the model provider",
    sleep: "the agent's timer",
    subagents: "subagents",
    jobs: "background jobs"
  },
  waiting: ({ what, detail, since, next }) => `Waiting for ${what}${detail && ` (${detail})`} since ${since}.${next ? ` ${next}` : ""}`,
  checkInIn: (time) => `Next check-in in ${time}.`,
  goesOnIn: (time) => `It goes on in ${time}.`,
  needsApproval: "The agent needs your approval.",
  needsAnswer: "The agent has a question for you.",
  verifying: {
    runs: null,
    todos: null,
    protect: "The protected files are being compared.",
    check: "Your check is running.",
    review: "A reviewer is going through the work."
  },
  checkOutcome: ({ passed, exitCode }) => passed ? "last run passed" : exitCode === null ? "last run did not finish" : `last run exited ${exitCode}`,
  reviewOutcome: (passed) => passed ? "Last review passed" : "Last review failed",
  filesThat: {
    added: (names2) => `added ${names2}`,
    changed: (names2) => `changed ${names2}`,
    removed: (names2) => `removed ${names2}`
  },
  moreFiles: (count3) => `${count3} more differ`,
  noFiles: "none changed",
  filesUnknown: {
    "not-git": "unknown, because the folder is not in a git repository",
    "timed-out": "unknown, because the folder is too large to compare in time",
    failed: "unknown, because the folder could not be read",
    "no-baseline": "unknown, because their state at the start was not kept"
  }
};
var zh2 = {
  labels: {
    objective: "\u76EE\u6807",
    reason: "\u539F\u56E0",
    rounds: "\u8F6E\u6570",
    tokens: "Token",
    time: "\u7528\u65F6",
    cost: "\u8D39\u7528",
    check: "\u68C0\u67E5\u547D\u4EE4",
    lastReply: "\u6700\u65B0\u56DE\u590D",
    files: "\u6587\u4EF6"
  },
  optionLabels: {
    rounds: "\u8F6E\u6570\u4E0A\u9650",
    tokens: "Token \u4E0A\u9650",
    time: "\u65F6\u95F4\u4E0A\u9650",
    cost: "\u8D39\u7528\u4E0A\u9650",
    check: "\u68C0\u67E5\u547D\u4EE4",
    protect: "\u53D7\u4FDD\u62A4\u7684\u6587\u4EF6",
    review: "\u5B8C\u6210\u524D\u9700\u8BC4\u5BA1",
    unattended: "\u91CD\u542F\u540E\u81EA\u52A8\u7EE7\u7EED"
  },
  states: {
    running: "\u8FDB\u884C\u4E2D",
    waiting: "\u7B49\u5F85\u4E2D",
    paused: "\u5DF2\u6682\u505C",
    blocked: "\u53D7\u963B",
    abandoned: "\u5DF2\u653E\u5F03",
    complete: "\u5DF2\u5B8C\u6210"
  },
  outcomes: { complete: "\u5DF2\u5B8C\u6210", abandoned: "\u5DF2\u653E\u5F03", replaced: "\u5DF2\u66FF\u6362", cleared: "\u5DF2\u6E05\u9664" },
  headline: (state, why) => `${state}\u3002${why ?? ""}`,
  current: (state) => `${state}\uFF08\u5F53\u524D\uFF09`,
  unknown: "\u672A\u77E5",
  unreported: (count3) => `${count3} \u6B21\u8BF7\u6C42\u672A\u62A5\u544A\u7528\u91CF`,
  unpricedRequests: (count3) => `${count3} \u6B21\u8BF7\u6C42\u6CA1\u6709\u4EF7\u683C`,
  cacheReads: (count3) => `\u53E6\u6709\u7F13\u5B58\u8BFB\u53D6 ${count3}`,
  waits: {
    plan: "\u8BA1\u5212\u6A21\u5F0F\u7ED3\u675F",
    approval: "\u4F60\u7684\u6279\u51C6",
    asking: "\u4F60\u7684\u56DE\u7B54",
    question: "\u4F60\u7684\u56DE\u7B54",
    provider: "\u6A21\u578B\u670D\u52A1\u6062\u590D",
    sleep: "\u667A\u80FD\u4F53\u8BBE\u5B9A\u7684\u65F6\u95F4",
    subagents: "\u5B50\u667A\u80FD\u4F53",
    jobs: "\u540E\u53F0\u4EFB\u52A1"
  },
  waiting: ({ what, detail, since, next }) => `\u81EA ${since} \u8D77\u7B49\u5F85${what}${detail && `\uFF08${detail}\uFF09`}${next ? `\uFF0C${next}` : ""}\u3002`,
  checkInIn: (time) => `${time}\u540E\u67E5\u770B\u4E00\u6B21`,
  goesOnIn: (time) => `${time}\u540E\u7EE7\u7EED`,
  needsApproval: "\u667A\u80FD\u4F53\u9700\u8981\u4F60\u7684\u6279\u51C6\u3002",
  needsAnswer: "\u667A\u80FD\u4F53\u6709\u95EE\u9898\u8981\u95EE\u4F60\u3002",
  verifying: {
    runs: null,
    todos: null,
    protect: "\u6B63\u5728\u6BD4\u5BF9\u53D7\u4FDD\u62A4\u7684\u6587\u4EF6\u3002",
    check: "\u6B63\u5728\u8FD0\u884C\u4F60\u7684\u68C0\u67E5\u547D\u4EE4\u3002",
    review: "\u8BC4\u5BA1\u6B63\u5728\u6838\u5BF9\u6210\u679C\u3002"
  },
  checkOutcome: ({ passed, exitCode }) => passed ? "\u4E0A\u6B21\u901A\u8FC7" : exitCode === null ? "\u4E0A\u6B21\u672A\u80FD\u8DD1\u5B8C" : `\u4E0A\u6B21\u9000\u51FA\u7801\u4E3A ${exitCode}`,
  reviewOutcome: (passed) => passed ? "\u4E0A\u6B21\u8BC4\u5BA1\u901A\u8FC7" : "\u4E0A\u6B21\u8BC4\u5BA1\u672A\u901A\u8FC7",
  filesThat: {
    added: (names2) => `\u65B0\u589E ${names2}`,
    changed: (names2) => `\u4FEE\u6539 ${names2}`,
    removed: (names2) => `\u5220\u9664 ${names2}`
  },
  moreFiles: (count3) => `\u53E6\u6709 ${count3} \u4E2A\u6587\u4EF6\u6709\u53D8\u52A8`,
  noFiles: "\u6CA1\u6709\u53D8\u52A8",
  filesUnknown: {
    "not-git": "\u672A\u77E5\uFF0C\u56E0\u4E3A\u8BE5\u6587\u4EF6\u5939\u4E0D\u5728 git \u4ED3\u5E93\u4E2D",
    "timed-out": "\u672A\u77E5\uFF0C\u56E0\u4E3A\u6587\u4EF6\u5939\u592A\u5927\uFF0C\u672A\u80FD\u53CA\u65F6\u6BD4\u5BF9",
    failed: "\u672A\u77E5\uFF0C\u56E0\u4E3A\u65E0\u6CD5\u8BFB\u53D6\u8BE5\u6587\u4EF6\u5939",
    "no-baseline": "\u672A\u77E5\uFF0C\u56E0\u4E3A\u6CA1\u6709\u4FDD\u5B58\u5F00\u59CB\u65F6\u7684\u72B6\u6001"
  }
};

// src/shared/wording/texts/verifiers.ts
function protectCause(why) {
  switch (why.problem) {
    case "no-match":
      return `"${why.glob}" matches no file in the workspace`;
    case "outside":
      return `"${why.glob}" is outside the workspace`;
    case "too-many":
      return "there are too many files to read, so use a narrower glob";
    case "failed":
      return `the files could not be recorded (${why.message})`;
  }
}
function fileCause(why) {
  switch (why.problem) {
    case "missing":
      return `there is no such file in ${why.folder}`;
    case "outside":
      return `it lies outside the workspace, ${why.folder}`;
    case "not-a-file":
      return "it is a folder or a device, not a file";
    case "not-utf-8":
      return "it is not UTF-8. If it is text, save it as UTF-8";
    case "binary":
      return "it is binary, not UTF-8 text";
    case "empty":
      return "it is empty";
    case "too-long":
      return `it is longer than ${why.max.toLocaleString("en-US")} characters`;
    case "failed":
      return `it could not be read (${why.message})`;
  }
}
var en3 = {
  /** `byDefault`: the globs were not typed, and come from the workspace's defaults. */
  cannotProtect: (why, byDefault) => `--protect: ${protectCause(why)}. Nothing was changed.${byDefault ? " It is a default of this workspace: add --protect none, or see /goal defaults." : ""}`,
  cannotReadFile: (path, why) => `--file "${path}": ${fileCause(why)}. Nothing was changed.`
};
function protectCauseZh(why) {
  switch (why.problem) {
    case "no-match":
      return `\u201C${why.glob}\u201D\u5728\u5DE5\u4F5C\u533A\u91CC\u6CA1\u6709\u5339\u914D\u5230\u4EFB\u4F55\u6587\u4EF6`;
    case "outside":
      return `\u201C${why.glob}\u201D\u5728\u5DE5\u4F5C\u533A\u4E4B\u5916`;
    case "too-many":
      return "\u8981\u8BFB\u53D6\u7684\u6587\u4EF6\u592A\u591A\uFF0C\u8BF7\u7F29\u5C0F\u901A\u914D\u7B26\u7684\u8303\u56F4";
    case "failed":
      return `\u65E0\u6CD5\u8BB0\u5F55\u8FD9\u4E9B\u6587\u4EF6\uFF08${why.message}\uFF09`;
  }
}
function fileCauseZh(why) {
  switch (why.problem) {
    case "missing":
      return `${why.folder} \u91CC\u6CA1\u6709\u8FD9\u4E2A\u6587\u4EF6`;
    case "outside":
      return `\u5B83\u5728\u5DE5\u4F5C\u533A ${why.folder} \u4E4B\u5916`;
    case "not-a-file":
      return "\u5B83\u662F\u6587\u4EF6\u5939\u6216\u8BBE\u5907\uFF0C\u4E0D\u662F\u6587\u4EF6";
    case "not-utf-8":
      return "\u5B83\u4E0D\u662F UTF-8 \u7F16\u7801\u3002\u5982\u679C\u662F\u6587\u672C\uFF0C\u8BF7\u53E6\u5B58\u4E3A UTF-8";
    case "binary":
      return "\u5B83\u662F\u4E8C\u8FDB\u5236\u6587\u4EF6\uFF0C\u4E0D\u662F UTF-8 \u6587\u672C";
    case "empty":
      return "\u5B83\u662F\u7A7A\u7684";
    case "too-long":
      return `\u5B83\u8D85\u8FC7\u4E86 ${why.max.toLocaleString("en-US")} \u4E2A\u5B57\u7B26`;
    case "failed":
      return `\u65E0\u6CD5\u8BFB\u53D6\uFF08${why.message}\uFF09`;
  }
}
var zh3 = {
  cannotProtect: (why, byDefault) => `--protect\uFF1A${protectCauseZh(why)}\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002${byDefault ? "\u8FD9\u662F\u672C\u5DE5\u4F5C\u533A\u7684\u9ED8\u8BA4\u9009\u9879\uFF1A\u53EF\u52A0\u4E0A --protect none\uFF0C\u6216\u67E5\u770B /goal defaults\u3002" : ""}`,
  cannotReadFile: (path, why) => `--file\u201C${path}\u201D\uFF1A${fileCauseZh(why)}\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`
};

// src/shared/wording/texts/headless.ts
var en4 = {
  session: "Session",
  runInterrupted: "The run was interrupted before the goal ended.",
  goOnHeadless: (line2) => `To go on, run this in the same folder: ${line2}`,
  goOnInWeb: (id, command) => `To go on, open session ${id} in DSH Web and type: ${command}`,
  goalOnLaterLine: (line2) => `/goal is on line ${line2} of the task, where it would be sent to the model as chat, with no limits and no check. Begin the task with it, or put it in a fenced code block if it is only quoted. Nothing was run.`,
  resultUnwritable: (path, error) => `--result ${path} cannot be written: ${error}`,
  alertTitles: {
    complete: "Goal complete",
    abandoned: "Goal abandoned",
    blocked: "Goal blocked",
    paused: "Goal paused, needs you",
    restarted: "Goal stopped by a restart",
    question: "Goal has a question",
    approval: "Goal needs your approval",
    quota: "Goal waits for balance or quota"
  }
};
var zh4 = {
  session: "\u4F1A\u8BDD",
  runInterrupted: "\u76EE\u6807\u5C1A\u672A\u7ED3\u675F\uFF0C\u8FD0\u884C\u5C31\u88AB\u4E2D\u65AD\u4E86\u3002",
  goOnHeadless: (line2) => `\u5982\u9700\u7EE7\u7EED\uFF0C\u8BF7\u5728\u540C\u4E00\u76EE\u5F55\u4E0B\u8FD0\u884C\uFF1A${line2}`,
  goOnInWeb: (id, command) => `\u5982\u9700\u7EE7\u7EED\uFF0C\u8BF7\u5728 DSH Web \u4E2D\u6253\u5F00\u4F1A\u8BDD ${id} \u5E76\u8F93\u5165\uFF1A${command}`,
  goalOnLaterLine: (line2) => `/goal \u51FA\u73B0\u5728\u4EFB\u52A1\u7684\u7B2C ${line2} \u884C\uFF0C\u8FD9\u6837\u5B83\u4F1A\u88AB\u5F53\u4F5C\u666E\u901A\u6D88\u606F\u53D1\u7ED9\u6A21\u578B\uFF0C\u4E0A\u9650\u548C\u68C0\u67E5\u547D\u4EE4\u90FD\u4E0D\u4F1A\u751F\u6548\u3002\u8BF7\u628A\u5B83\u653E\u5728\u4EFB\u52A1\u5F00\u5934\uFF1B\u5982\u679C\u53EA\u662F\u5F15\u7528\uFF0C\u8BF7\u653E\u8FDB\u4EE3\u7801\u5757\u3002\u672C\u6B21\u6CA1\u6709\u8FD0\u884C\u4EFB\u4F55\u5185\u5BB9\u3002`,
  resultUnwritable: (path, error) => `\u65E0\u6CD5\u5199\u5165 --result ${path}\uFF1A${error}`,
  alertTitles: {
    complete: "\u76EE\u6807\u5DF2\u5B8C\u6210",
    abandoned: "\u76EE\u6807\u5DF2\u653E\u5F03",
    blocked: "\u76EE\u6807\u53D7\u963B",
    paused: "\u76EE\u6807\u5DF2\u6682\u505C\uFF0C\u9700\u8981\u4F60\u5904\u7406",
    restarted: "\u76EE\u6807\u56E0\u91CD\u542F\u800C\u505C\u6B62",
    question: "\u76EE\u6807\u6709\u95EE\u9898\u8981\u95EE\u4F60",
    approval: "\u76EE\u6807\u9700\u8981\u4F60\u7684\u6279\u51C6",
    quota: "\u76EE\u6807\u5728\u7B49\u5F85\u4F59\u989D\u6216\u914D\u989D\u6062\u590D"
  }
};

// src/shared/wording/texts/overview.ts
var asIs = (amount2) => amount2;
var en5 = {
  overview: {
    groups: {
      needsYou: "Needs you",
      running: "Running",
      paused: "Paused by you",
      finished: "Finished in the last day"
    },
    spent: {
      rounds: (count3) => `${count3} ${count3 === "1" ? "round" : "rounds"}`,
      tokens: (count3) => `${count3} tokens`,
      time: asIs,
      cost: asIs
    },
    asks: { approval: "It needs your approval:", question: "It asks:" },
    waitsFor: (what, detail) => `Waiting for ${what}${detail && ` (${detail})`}.`,
    elsewhere: "Another DSH process runs it, and only that one can change it.",
    orphaned: "The DSH process that ran it has ended.",
    thisSession: "this session",
    more: (count3) => `${plural(count3, "older goal")} not shown.`,
    empty: "No session has an unfinished goal, and none finished in the last day."
  }
};
var zh5 = {
  overview: {
    groups: {
      needsYou: "\u9700\u8981\u4F60\u5904\u7406",
      running: "\u8FDB\u884C\u4E2D",
      paused: "\u4F60\u5DF2\u6682\u505C",
      finished: "\u6700\u8FD1\u4E00\u5929\u5185\u7ED3\u675F"
    },
    spent: {
      rounds: (count3) => `${count3} \u8F6E`,
      tokens: (count3) => `${count3} Token`,
      time: asIs,
      cost: asIs
    },
    asks: { approval: "\u9700\u8981\u4F60\u6279\u51C6\uFF1A", question: "\u667A\u80FD\u4F53\u95EE\uFF1A" },
    waitsFor: (what, detail) => `\u6B63\u5728\u7B49\u5F85${what}${detail && `\uFF08${detail}\uFF09`}\u3002`,
    elsewhere: "\u5B83\u7531\u53E6\u4E00\u4E2A DSH \u8FDB\u7A0B\u6267\u884C\uFF0C\u53EA\u80FD\u5728\u90A3\u4E2A\u8FDB\u7A0B\u91CC\u66F4\u6539\u3002",
    orphaned: "\u6267\u884C\u5B83\u7684 DSH \u8FDB\u7A0B\u5DF2\u7ECF\u9000\u51FA\u3002",
    thisSession: "\u5F53\u524D\u4F1A\u8BDD",
    more: (count3) => `\u53E6\u6709 ${count3} \u4E2A\u8F83\u65E9\u7684\u76EE\u6807\u672A\u663E\u793A\u3002`,
    empty: "\u6240\u6709\u4F1A\u8BDD\u90FD\u6CA1\u6709\u672A\u5B8C\u6210\u7684\u76EE\u6807\uFF0C\u6700\u8FD1\u4E00\u5929\u5185\u4E5F\u6CA1\u6709\u76EE\u6807\u7ED3\u675F\u3002"
  }
};

// src/shared/data/limits.ts
var MAX_QUEUE = 100;
var QUEUE_OBJECTIVES = 10;
var MAX_FAILED_REVIEWS = 3;
var MAX_RESTARTS = 3;
var ECHO_LENGTH = 2e3;

// src/shared/wording/texts/queue.ts
var en6 = {
  enqueued: (position, title) => `Queued as number ${position}: ${title}`,
  dequeued: (titles) => `Removed from the queue: ${titles}`,
  queued: (count3, title) => `Queue: ${plural(count3, "goal")}, starting with: ${title}`,
  upNext: (title) => `Next in the queue, starting now: ${title}`,
  queueTitle: (count3) => `${plural(count3, "goal")} in the queue:`,
  queueUsage: "Each starts when the one before completes. /goal next drop <number> removes one.",
  queueHint: "Go on with the queue with /goal next start.",
  queueEmpty: "The queue is empty. /goal next <objective> adds a goal behind the current one.",
  queueFull: (longest) => `The queue holds ${MAX_QUEUE} goals, and ${formatCount(QUEUE_OBJECTIVES * longest)} characters in all. Nothing changed.`,
  noSuchPosition: (number, count3) => `There is no number ${number} in the queue, which holds ${plural(count3, "goal")}. Nothing changed.`,
  defaults: (options) => `New goals in this workspace start with: ${options}
/goal defaults none removes these.`,
  noDefaults: "This workspace has no default options. Set them with /goal defaults <options>."
};
var zh6 = {
  enqueued: (position, title) => `\u5DF2\u6392\u5728\u7B2C ${position} \u4F4D\uFF1A${title}`,
  dequeued: (titles) => `\u5DF2\u4ECE\u961F\u5217\u4E2D\u79FB\u9664\uFF1A${titles}`,
  queued: (count3, title) => `\u961F\u5217\uFF1A${count3} \u4E2A\u76EE\u6807\uFF0C\u4E0B\u4E00\u4E2A\u662F\uFF1A${title}`,
  upNext: (title) => `\u961F\u5217\u4E2D\u7684\u4E0B\u4E00\u4E2A\u76EE\u6807\u73B0\u5728\u5F00\u59CB\uFF1A${title}`,
  queueTitle: (count3) => `\u961F\u5217\u4E2D\u6709 ${count3} \u4E2A\u76EE\u6807\uFF1A`,
  queueUsage: "\u524D\u4E00\u4E2A\u5B8C\u6210\u540E\uFF0C\u4E0B\u4E00\u4E2A\u624D\u4F1A\u5F00\u59CB\u3002\u8F93\u5165 /goal \u961F\u5217 \u5220\u9664 <\u5E8F\u53F7> \u53EF\u79FB\u9664\u3002",
  queueHint: "\u8F93\u5165 /goal \u961F\u5217 \u5F00\u59CB \u5373\u53EF\u7EE7\u7EED\u6267\u884C\u961F\u5217\u3002",
  queueEmpty: "\u961F\u5217\u662F\u7A7A\u7684\u3002\u8F93\u5165 /goal \u6392\u961F <\u76EE\u6807> \u53EF\u5728\u5F53\u524D\u76EE\u6807\u4E4B\u540E\u6DFB\u52A0\u4E00\u4E2A\u3002",
  queueFull: (longest) => `\u961F\u5217\u6700\u591A\u5BB9\u7EB3 ${MAX_QUEUE} \u4E2A\u76EE\u6807\uFF0C\u5408\u8BA1 ${formatCount(QUEUE_OBJECTIVES * longest)} \u4E2A\u5B57\u7B26\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`,
  noSuchPosition: (number, count3) => `\u961F\u5217\u4E2D\u6CA1\u6709\u7B2C ${number} \u4E2A\u76EE\u6807\uFF0C\u76EE\u524D\u5171\u6709 ${count3} \u4E2A\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`,
  defaults: (options) => `\u8FD9\u4E2A\u5DE5\u4F5C\u533A\u7684\u65B0\u76EE\u6807\u9ED8\u8BA4\u4F7F\u7528\uFF1A${options}
\u8F93\u5165 /goal \u9ED8\u8BA4 none \u53EF\u5168\u90E8\u53D6\u6D88\u3002`,
  noDefaults: "\u8FD9\u4E2A\u5DE5\u4F5C\u533A\u6CA1\u6709\u9ED8\u8BA4\u9009\u9879\u3002\u53EF\u7528 /goal \u9ED8\u8BA4 <\u9009\u9879> \u8BBE\u7F6E\u3002"
};

// src/shared/wording/texts/replies.ts
var en7 = {
  started: (title) => `Goal started: ${title}`,
  replaced: (title) => `It replaces this goal, which stays in /goal history: ${title}`,
  optionsGone: (options) => `These options of the old goal no longer apply: ${options}`,
  defaultTokenLimit: "The token limit is the default. /goal --tokens none lifts it.",
  startsAfterPlan: "Plan mode is on, so rounds start when it ends.",
  trackerOnly: "On this host the goal is tracked, not driven: each exchange in the next conversation counts as a round.",
  noMessages: "This host does not show the plugin its messages, so no rounds are counted.",
  edited: (title) => `Goal reworded: ${title}`,
  wordingWas: (title) => `It was: ${title}`,
  optionsChanged: "Options changed.",
  noLimits: "The goal has no limits and no check.",
  completed: (title) => `Goal complete: ${title}`,
  failed: (title) => `Goal marked as failed: ${title}`,
  abandoned: (title) => `Goal abandoned: ${title}`,
  cleared: (title) => `Goal cleared; it stays in /goal history: ${title}`,
  subagentsCancelled: (names2) => `Subagents cancelled: ${names2}`,
  jobsRunOn: (names2) => `Jobs still running, which will not wake the agent: ${names2}`,
  remindersLeft: {
    deleted: (names2) => `Reminders that the agent had set, now deleted: ${names2}`,
    kept: (names2) => `Reminders that the agent had set, which will wake it until you delete them: ${names2}`
  },
  stillUnread: (names2) => `Results that the agent has not read: ${names2}`,
  alreadyComplete: "The goal is already complete.",
  noHistory: "This session has had no goal.",
  historyTitle: (count3) => `${plural(count3, "goal")} in this session:`,
  historyHint: "/goal history <number> shows the whole objective and what happened.",
  noSuchGoal: (number, count3) => `There is no goal number ${number}: history holds ${plural(count3, "goal")}.`,
  noGoal: "There is no goal.",
  noGoalFor: (verb) => `There is no unfinished goal to ${verb}.`,
  noGoalForOptions: "There is no unfinished goal to change. Put the objective after the options to start one.",
  goalExists: (title) => `Nothing changed, because this goal is unfinished: ${title}`,
  setHint: (line2) => `To start this as a new goal, type: ${line2}`,
  setHintLong: 'To start this as a new goal, put "set" before it: /goal set <objective>',
  didYouMean: (verb) => `Did you mean /goal ${verb}?`,
  tooLong: (max) => `The objective is over ${formatCount(max)} characters. Put the detail in a file and refer to it. Nothing changed.`,
  unsupported: (what) => `${what} needs DSH: this host gives a plugin only commands, storage and messages. Nothing changed.`,
  headlessOnly: (what) => `${what} works only in a headless run. Nothing changed.`,
  otherCurrency: (typed, set2) => `That amount is in ${typed}, and prices are in ${set2}. Type it without a sign, or change the setting currency. Nothing changed.`,
  limitTooLow: (used2) => `The new limit must be above the ${used2} that the goal has used. Nothing changed.`,
  staleView: "The goal changed in the meantime, so nothing was done.",
  staleEdit: "The objective was changed elsewhere while you were editing, so yours was not saved.",
  strayAttachments: "Attachments go with an objective: /goal <objective> or /goal edit <objective>. Nothing changed.",
  elsewhere: "Another DSH process was running this goal when the session was opened here, so it can only be changed there. Send nothing in this session: two processes writing to it can corrupt DSH's log. Once that process has ended, restart this DSH to go on here.",
  noSession: (id) => `No open session has the id "${id}".`,
  subagentSession: "A subagent follows its parent. Use this command in the parent's session."
};
var VERBS = { edit: "\u4FEE\u6539", fail: "\u6807\u8BB0\u4E3A\u5931\u8D25", abandon: "\u653E\u5F03" };
var zh7 = {
  started: (title) => `\u76EE\u6807\u5DF2\u5F00\u59CB\uFF1A${title}`,
  replaced: (title) => `\u88AB\u66FF\u6362\u7684\u76EE\u6807\u4ECD\u53EF\u5728 /goal \u5386\u53F2 \u4E2D\u67E5\u770B\uFF1A${title}`,
  optionsGone: (options) => `\u65E7\u76EE\u6807\u7684\u8FD9\u4E9B\u9009\u9879\u4E0D\u518D\u751F\u6548\uFF1A${options}`,
  defaultTokenLimit: "Token \u4E0A\u9650\u662F\u9ED8\u8BA4\u503C\uFF0C\u8F93\u5165 /goal --tokens none \u53EF\u53D6\u6D88\u3002",
  startsAfterPlan: "\u5F53\u524D\u5904\u4E8E\u8BA1\u5212\u6A21\u5F0F\uFF0C\u9000\u51FA\u540E\u624D\u4F1A\u5F00\u59CB\u3002",
  trackerOnly: "\u5728\u8FD9\u4E2A\u5BBF\u4E3B\u4E0A\u53EA\u8BB0\u5F55\u76EE\u6807\uFF0C\u4E0D\u4F1A\u81EA\u52A8\u63A8\u8FDB\uFF1A\u63A5\u4E0B\u6765\u90A3\u6BB5\u5BF9\u8BDD\u91CC\uFF0C\u6BCF\u4E00\u95EE\u4E00\u7B54\u7B97\u4E00\u8F6E\u3002",
  noMessages: "\u8FD9\u4E2A\u5BBF\u4E3B\u4E0D\u5411\u63D2\u4EF6\u63D0\u4F9B\u6D88\u606F\uFF0C\u56E0\u6B64\u4E0D\u4F1A\u7EDF\u8BA1\u8F6E\u6570\u3002",
  edited: (title) => `\u76EE\u6807\u5DF2\u4FEE\u6539\uFF1A${title}`,
  wordingWas: (title) => `\u539F\u6765\u662F\uFF1A${title}`,
  optionsChanged: "\u9009\u9879\u5DF2\u66F4\u65B0\u3002",
  noLimits: "\u76EE\u6807\u6CA1\u6709\u4E0A\u9650\uFF0C\u4E5F\u6CA1\u6709\u68C0\u67E5\u547D\u4EE4\u3002",
  completed: (title) => `\u76EE\u6807\u5DF2\u5B8C\u6210\uFF1A${title}`,
  failed: (title) => `\u76EE\u6807\u5DF2\u6807\u8BB0\u4E3A\u5931\u8D25\uFF1A${title}`,
  abandoned: (title) => `\u76EE\u6807\u5DF2\u653E\u5F03\uFF1A${title}`,
  cleared: (title) => `\u76EE\u6807\u5DF2\u6E05\u9664\uFF0C\u4ECD\u53EF\u5728 /goal \u5386\u53F2 \u4E2D\u67E5\u770B\uFF1A${title}`,
  subagentsCancelled: (names2) => `\u5DF2\u53D6\u6D88\u7684\u5B50\u667A\u80FD\u4F53\uFF1A${names2}`,
  jobsRunOn: (names2) => `\u4ECD\u5728\u8FD0\u884C\u3001\u4F46\u4E0D\u4F1A\u5524\u9192\u667A\u80FD\u4F53\u7684\u540E\u53F0\u4EFB\u52A1\uFF1A${names2}`,
  remindersLeft: {
    deleted: (names2) => `\u667A\u80FD\u4F53\u8BBE\u7684\u5B9A\u65F6\u63D0\u9192\u5DF2\u5220\u9664\uFF1A${names2}`,
    kept: (names2) => `\u667A\u80FD\u4F53\u8BBE\u7684\u5B9A\u65F6\u63D0\u9192\u4ECD\u4F1A\u5524\u9192\u5B83\uFF0C\u4E0D\u9700\u8981\u7684\u8BF7\u5220\u9664\uFF1A${names2}`
  },
  stillUnread: (names2) => `\u667A\u80FD\u4F53\u5C1A\u672A\u8BFB\u53D6\u7684\u7ED3\u679C\uFF1A${names2}`,
  alreadyComplete: "\u76EE\u6807\u5DF2\u7ECF\u5B8C\u6210\u4E86\u3002",
  noHistory: "\u672C\u4F1A\u8BDD\u8FD8\u6CA1\u6709\u8FC7\u76EE\u6807\u3002",
  historyTitle: (count3) => `\u672C\u4F1A\u8BDD\u5171\u6709 ${count3} \u4E2A\u76EE\u6807\uFF1A`,
  historyHint: "\u8F93\u5165 /goal \u5386\u53F2 <\u5E8F\u53F7> \u53EF\u67E5\u770B\u5B8C\u6574\u7684\u76EE\u6807\u548C\u7ECF\u8FC7\u3002",
  noSuchGoal: (number, count3) => `\u6CA1\u6709\u7B2C ${number} \u4E2A\u76EE\u6807\uFF1A\u5386\u53F2\u4E2D\u5171\u6709 ${count3} \u4E2A\u3002`,
  noGoal: "\u5F53\u524D\u6CA1\u6709\u76EE\u6807\u3002",
  noGoalFor: (verb) => `\u6CA1\u6709\u53EF\u4EE5${VERBS[verb]}\u7684\u672A\u5B8C\u6210\u76EE\u6807\u3002`,
  noGoalForOptions: "\u6CA1\u6709\u53EF\u4EE5\u8C03\u6574\u7684\u672A\u5B8C\u6210\u76EE\u6807\u3002\u5728\u9009\u9879\u540E\u9762\u5199\u4E0A\u76EE\u6807\u5373\u53EF\u5F00\u59CB\u3002",
  goalExists: (title) => `\u672A\u505A\u4EFB\u4F55\u66F4\u6539\uFF0C\u56E0\u4E3A\u8FD9\u4E2A\u76EE\u6807\u8FD8\u6CA1\u5B8C\u6210\uFF1A${title}`,
  setHint: (line2) => `\u5982\u679C\u8981\u628A\u5B83\u4F5C\u4E3A\u65B0\u76EE\u6807\uFF0C\u8BF7\u8F93\u5165\uFF1A${line2}`,
  setHintLong: "\u5982\u679C\u8981\u628A\u5B83\u4F5C\u4E3A\u65B0\u76EE\u6807\uFF0C\u8BF7\u5728\u524D\u9762\u52A0\u4E0A set\uFF1A/goal set <\u76EE\u6807>",
  didYouMean: (verb) => `\u662F\u60F3\u8F93\u5165 /goal ${verb} \u5417\uFF1F`,
  tooLong: (max) => `\u76EE\u6807\u8D85\u8FC7\u4E86 ${formatCount(max)} \u4E2A\u5B57\u7B26\u3002\u8BF7\u628A\u7EC6\u8282\u5199\u8FDB\u6587\u4EF6\uFF0C\u518D\u5728\u76EE\u6807\u91CC\u5F15\u7528\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`,
  unsupported: (what) => `${what} \u9700\u8981 DSH\uFF1A\u8FD9\u4E2A\u5BBF\u4E3B\u53EA\u5411\u63D2\u4EF6\u63D0\u4F9B\u547D\u4EE4\u3001\u5B58\u50A8\u548C\u6D88\u606F\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`,
  headlessOnly: (what) => `${what} \u53EA\u80FD\u5728\u65E0\u754C\u9762\uFF08headless\uFF09\u8FD0\u884C\u65F6\u4F7F\u7528\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`,
  otherCurrency: (typed, set2) => `\u8FD9\u4E2A\u91D1\u989D\u7684\u5E01\u79CD\u662F ${typed}\uFF0C\u800C\u4EF7\u683C\u7684\u5E01\u79CD\u662F ${set2}\u3002\u8BF7\u53BB\u6389\u8D27\u5E01\u7B26\u53F7\uFF0C\u6216\u4FEE\u6539 currency \u8BBE\u7F6E\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`,
  limitTooLow: (used2) => `\u65B0\u4E0A\u9650\u5FC5\u987B\u9AD8\u4E8E\u5DF2\u7528\u7684 ${used2}\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`,
  staleView: "\u76EE\u6807\u521A\u521A\u53D1\u751F\u4E86\u53D8\u5316\uFF0C\u672C\u6B21\u64CD\u4F5C\u672A\u6267\u884C\u3002",
  staleEdit: "\u4F60\u7F16\u8F91\u671F\u95F4\uFF0C\u76EE\u6807\u5DF2\u5728\u522B\u5904\u88AB\u4FEE\u6539\uFF0C\u56E0\u6B64\u4F60\u7684\u4FEE\u6539\u6CA1\u6709\u4FDD\u5B58\u3002",
  strayAttachments: "\u9644\u4EF6\u9700\u8981\u548C\u76EE\u6807\u4E00\u8D77\u53D1\u9001\uFF1A/goal <\u76EE\u6807> \u6216 /goal edit <\u76EE\u6807>\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002",
  elsewhere: "\u5728\u8FD9\u91CC\u6253\u5F00\u4F1A\u8BDD\u65F6\uFF0C\u53E6\u4E00\u4E2A DSH \u8FDB\u7A0B\u6B63\u5728\u6267\u884C\u8FD9\u4E2A\u76EE\u6807\uFF0C\u56E0\u6B64\u53EA\u80FD\u5728\u90A3\u4E2A\u8FDB\u7A0B\u91CC\u66F4\u6539\u5B83\u3002\u8BF7\u4E0D\u8981\u5728\u672C\u4F1A\u8BDD\u4E2D\u53D1\u9001\u4EFB\u4F55\u5185\u5BB9\uFF1A\u4E24\u4E2A\u8FDB\u7A0B\u540C\u65F6\u5199\u5165\u53EF\u80FD\u635F\u574F DSH \u7684\u65E5\u5FD7\u3002\u7B49\u90A3\u4E2A\u8FDB\u7A0B\u7ED3\u675F\u540E\uFF0C\u91CD\u542F\u5F53\u524D DSH \u5373\u53EF\u5728\u8FD9\u91CC\u7EE7\u7EED\u3002",
  noSession: (id) => `\u6CA1\u6709 id \u4E3A\u201C${id}\u201D\u7684\u5DF2\u6253\u5F00\u4F1A\u8BDD\u3002`,
  subagentSession: "\u5B50\u667A\u80FD\u4F53\u8DDF\u968F\u5176\u7236\u4F1A\u8BDD\uFF0C\u8BF7\u5728\u7236\u4F1A\u8BDD\u4E2D\u4F7F\u7528\u8FD9\u6761\u547D\u4EE4\u3002"
};

// src/shared/data/names.ts
var NAME = "goalkeeper";
var GOAL_TOOL = "goal";
var RIVAL_DRIVER = "dsh-better-goal";
var PROGRAM_TOOL = "run_code";
var QUESTION_TOOL = "ask_user_question";

// src/shared/wording/texts/setup.ts
var GOAL_ROWS = "- { id: goal, disabled: false }\n- { id: tool-goal, disabled: false }";
var BETTER_GOAL_ROWS = `- { id: ${RIVAL_DRIVER}, disabled: true }
${GOAL_ROWS}`;
var PATCH_FILE = "$DSH_HOME/profiles/<profile>/cordis.patch.yml";
var addRowsEn = (rows) => `put these rows in ${PATCH_FILE} (in place of its [], if it has one) and restart DSH:
${rows}`;
var addRowsZh = (rows) => `\u628A\u4E0B\u9762\u51E0\u884C\u5199\u5165 ${PATCH_FILE}\uFF08\u5982\u679C\u5176\u4E2D\u6709 []\uFF0C\u8BF7\u66FF\u6362\u5B83\uFF09\uFF0C\u7136\u540E\u91CD\u542F DSH\uFF1A
${rows}`;
function rangeEn(spec) {
  switch (spec.kind) {
    case "choice":
      return `one of ${spec.choices.join(", ")}`;
    case "switch":
      return "true or false";
    case "text":
      return `text of up to ${formatCount(spec.max)} characters`;
    case "currency":
      return "a currency code of three capitals, such as USD or CNY";
    case "positive":
      return `a number above 0, up to ${formatCount(spec.max)}`;
    case "amount":
      return `a number from 0 to ${formatCount(spec.max)}`;
    case "count":
      return `${spec.also === void 0 ? "" : `${spec.also}, or `}a whole number from ${spec.min} to ${formatCount(spec.max)}`;
    case "prices":
      return `a map from a model's id to its input, cacheRead, output and, if wanted, cacheWrite, each a number from 0 to ${formatCount(spec.max)}`;
  }
}
function rangeZh(spec) {
  switch (spec.kind) {
    case "choice":
      return `${spec.choices.join("\u3001")} \u4E4B\u4E00`;
    case "switch":
      return "true \u6216 false";
    case "text":
      return `\u4E0D\u8D85\u8FC7 ${formatCount(spec.max)} \u4E2A\u5B57\u7B26\u7684\u6587\u672C`;
    case "currency":
      return "\u4E09\u4E2A\u5927\u5199\u5B57\u6BCD\u7684\u8D27\u5E01\u4EE3\u7801\uFF0C\u4F8B\u5982 CNY \u6216 USD";
    case "positive":
      return `\u5927\u4E8E 0 \u4E14\u4E0D\u8D85\u8FC7 ${formatCount(spec.max)} \u7684\u6570`;
    case "amount":
      return `0 \u5230 ${formatCount(spec.max)} \u4E4B\u95F4\u7684\u6570`;
    case "count":
      return `${spec.also === void 0 ? "" : `${spec.also}\uFF0C\u6216 `}${spec.min} \u5230 ${formatCount(spec.max)} \u4E4B\u95F4\u7684\u6574\u6570`;
    case "prices":
      return `\u6A21\u578B id \u5230\u5176 input\u3001cacheRead\u3001output\uFF08\u4EE5\u53CA\u53EF\u9009\u7684 cacheWrite\uFF09\u7684\u6620\u5C04\uFF0C\u6BCF\u9879\u662F 0 \u5230 ${formatCount(spec.max)} \u4E4B\u95F4\u7684\u6570`;
  }
}
var en8 = {
  /** It begins with the key, which the settings page swaps for the field's label. */
  settingProblem(problem2) {
    const { key } = problem2;
    switch (problem2.kind) {
      case "unknown":
        return `${key} is not a setting${problem2.ours ? `; dsh-goalkeeper calls it ${problem2.ours}` : ""}`;
      case "file-only":
        return `${key} runs a command, so it can be set only in ${PATCH_FILE}`;
      case "bad":
        return `${key} must be ${rangeEn(problem2.spec)}${problem2.path.length > 0 ? ` (see ${problem2.path.join(" \u2192 ")})` : ""}`;
    }
  },
  settingIgnored: (problem2) => `A stored setting is ignored, and the default applies: ${problem2}.`,
  settingOvertaken: (key, now) => `${key} was changed elsewhere, to ${now}. Save again to replace that.`,
  settingsNotAllowed: "DSH does not let this page change settings.",
  rival: (name) => `${name} does part of the same job as dsh-goalkeeper, and the two conflict. Remove it with: dsh plugin --profile <profile> remove ${name}` + (name === RIVAL_DRIVER ? `
Until then dsh-goalkeeper is off. If it came with Apollo, keep Apollo, ${addRowsEn(BETTER_GOAL_ROWS)}` : ""),
  hostLacks: (what) => `dsh-goalkeeper is off, because this DSH lacks: ${what}. ` + (what === "goals" ? `To turn DSH's goal service on, ${addRowsEn(GOAL_ROWS)}` : "Turn on the rows that provide them, update DSH and the plugin, or remove the plugin."),
  commands: {
    goal: {
      description: "Set a goal for the agent to pursue, or see how it stands",
      hint: "[options] <objective> | pause | resume | help"
    },
    pause: {
      description: "Pause the task, keeping its progress",
      hint: "[safe [wait|stop] | force]"
    },
    resume: { description: "Go on with a paused task", hint: "[rerun | skip]" },
    cancel: { description: "End the current turn now", hint: "" }
  }
};
var zh8 = {
  settingProblem(problem2) {
    const { key } = problem2;
    switch (problem2.kind) {
      case "unknown":
        return `${key} \u4E0D\u662F\u672C\u63D2\u4EF6\u7684\u8BBE\u7F6E${problem2.ours ? `\uFF0Cdsh-goalkeeper \u4E2D\u5BF9\u5E94\u7684\u662F ${problem2.ours}` : ""}`;
      case "file-only":
        return `${key} \u4F1A\u6267\u884C\u547D\u4EE4\uFF0C\u56E0\u6B64\u53EA\u80FD\u5728 ${PATCH_FILE} \u4E2D\u8BBE\u7F6E`;
      case "bad":
        return `${key} \u5E94\u4E3A\uFF1A${rangeZh(problem2.spec)}${problem2.path.length > 0 ? `\uFF08\u8BF7\u68C0\u67E5 ${problem2.path.join(" \u2192 ")}\uFF09` : ""}`;
    }
  },
  settingIgnored: (problem2) => `\u6709\u4E00\u9879\u5DF2\u4FDD\u5B58\u7684\u8BBE\u7F6E\u88AB\u5FFD\u7565\uFF0C\u6539\u7528\u9ED8\u8BA4\u503C\uFF1A${problem2}\u3002`,
  settingOvertaken: (key, now) => `${key} \u5DF2\u5728\u522B\u5904\u6539\u4E3A ${now}\u3002\u518D\u6B21\u4FDD\u5B58\u5C06\u8986\u76D6\u5B83\u3002`,
  settingsNotAllowed: "DSH \u4E0D\u5141\u8BB8\u6B64\u9875\u9762\u4FEE\u6539\u8BBE\u7F6E\u3002",
  rival: (name) => `${name} \u4E0E dsh-goalkeeper \u529F\u80FD\u91CD\u53E0\uFF0C\u4E24\u8005\u4F1A\u51B2\u7A81\u3002\u8BF7\u79FB\u9664\u5B83\uFF1Adsh plugin --profile <profile> remove ${name}` + (name === RIVAL_DRIVER ? `
\u5728\u6B64\u4E4B\u524D dsh-goalkeeper \u4E0D\u4F1A\u542F\u7528\u3002\u5982\u679C\u5B83\u662F\u968F Apollo \u5B89\u88C5\u7684\uFF0C\u53EF\u4EE5\u4FDD\u7559 Apollo\uFF0C${addRowsZh(BETTER_GOAL_ROWS)}` : ""),
  hostLacks: (what) => `dsh-goalkeeper \u672A\u542F\u7528\uFF0C\u56E0\u4E3A\u5F53\u524D DSH \u7F3A\u5C11\uFF1A${what}\u3002` + (what === "goals" ? `\u8981\u542F\u7528 DSH \u7684\u76EE\u6807\u670D\u52A1\uFF0C\u8BF7${addRowsZh(GOAL_ROWS)}` : "\u8BF7\u542F\u7528\u63D0\u4F9B\u8FD9\u4E9B\u670D\u52A1\u7684\u884C\uFF0C\u66F4\u65B0 DSH \u548C\u672C\u63D2\u4EF6\uFF0C\u6216\u79FB\u9664\u672C\u63D2\u4EF6\u3002"),
  commands: {
    goal: {
      description: "\u7ED9\u667A\u80FD\u4F53\u8BBE\u5B9A\u76EE\u6807\uFF0C\u6216\u67E5\u770B\u8FDB\u5C55",
      hint: "[\u9009\u9879] <\u76EE\u6807> | \u6682\u505C | \u7EE7\u7EED | \u5E2E\u52A9"
    },
    pause: { description: "\u6682\u505C\u4EFB\u52A1\u5E76\u4FDD\u7559\u8FDB\u5EA6", hint: "[safe [wait|stop] | force]" },
    resume: { description: "\u7EE7\u7EED\u5DF2\u6682\u505C\u7684\u4EFB\u52A1", hint: "[rerun | skip]" },
    cancel: { description: "\u7ACB\u5373\u7ED3\u675F\u5F53\u524D\u56DE\u5408", hint: "" }
  }
};

// src/shared/wording/repetition.ts
var EN = {
  idle: (_, times) => ` ${times === 1 ? "A round" : `${times} rounds`} brought nothing new.`,
  reply: (what) => ` The agent kept saying the same: ${what}`,
  calls: (what) => ` The agent kept repeating, with the same results: ${what}`,
  polling: (what) => ` The agent kept polling, and nothing changed: ${what}`,
  background: (what) => ` The agent kept restarting work that ended the same way: ${what}`
};
var ZH = {
  idle: (_, times) => `\u5DF2\u6709 ${times} \u8F6E\u6CA1\u6709\u65B0\u5185\u5BB9\u3002`,
  reply: (what) => `\u667A\u80FD\u4F53\u4E00\u76F4\u5728\u8BF4\u540C\u6837\u7684\u8BDD\uFF1A${what}`,
  calls: (what) => `\u667A\u80FD\u4F53\u4E00\u76F4\u5728\u91CD\u590D\uFF0C\u7ED3\u679C\u6CA1\u6709\u53D8\u5316\uFF1A${what}`,
  polling: (what) => `\u667A\u80FD\u4F53\u4E00\u76F4\u5728\u8F6E\u8BE2\uFF0C\u7ED3\u679C\u6CA1\u6709\u53D8\u5316\uFF1A${what}`,
  background: (what) => `\u667A\u80FD\u4F53\u53CD\u590D\u542F\u52A8\u540C\u6837\u7684\u5DE5\u4F5C\uFF0C\u7ED3\u679C\u90FD\u4E00\u6837\uFF1A${what}`
};
var en9 = {
  noProgress: (repetition2) => `It made no progress.${repetition2 ? EN[repetition2.kind](repetition2.what.join("; "), repetition2.times) : ""}`
};
var zh9 = {
  noProgress: (repetition2) => `\u6CA1\u6709\u8FDB\u5C55\u3002${repetition2 ? ZH[repetition2.kind](repetition2.what.join("\uFF1B"), repetition2.times) : ""}`
};

// src/shared/wording/texts/stops.ts
var stopped = (words) => (stop3) => {
  const who = words.who[stop3.by];
  if (stop3.kind === "complete" || stop3.kind === "abandoned") return words.causes[stop3.kind](who);
  if (stop3.kind === "paused")
    return stop3.by === "agent" ? words.needsYou : words.causes[stop3.cause](who);
  if (stop3.cause === "no-progress") return words.noProgress(stop3.repetition);
  return words.causes[stop3.cause](who, stop3.code) + (stop3.limitSetBy ? words.setBy[stop3.limitSetBy] : "");
};
var en10 = {
  stopped: stopped({
    who: { person: "You", agent: "The agent", host: "DSH or another plugin" },
    needsYou: "The agent needs you.",
    noProgress: en9.noProgress,
    setBy: {
      person: " You set that limit.",
      agent: " The agent set that limit.",
      settings: " That limit comes from the settings."
    },
    causes: {
      asked: (who) => `${who} paused it.`,
      "stop-button": () => "You pressed Stop.",
      cancelled: () => "You cancelled the turn.",
      "review-failed": () => `The review failed ${MAX_FAILED_REVIEWS} times.`,
      restarted: () => "DSH was restarted.",
      reloaded: () => "The plugin was switched off or reloaded.",
      reopened: () => "The session was reopened.",
      forked: () => "The session was forked.",
      archived: () => "The session was archived.",
      complete: (who) => `${who} completed it.`,
      abandoned: (who) => `${who} gave it up.`,
      "round-limit": () => "It reached its round limit.",
      "token-limit": () => "It spent its token budget.",
      "time-limit": () => "It used up its time.",
      "cost-limit": () => "Its cost limit stopped it.",
      "runtime-error": () => "An error stopped it.",
      "user-reported": () => "You marked it as failed.",
      "foreign-block": (who, code) => `${who} blocked it (${code}).`
    }
  }),
  faults: {
    "round-removed": () => "Another plugin or hook turned the round away before it reached the model.",
    "not-saved": (error) => `The goal's record could not be saved: ${error}`,
    plugin: (error) => `dsh-goalkeeper failed: ${error}`,
    unpriced: (model) => `The model ${model} has no price, so its cost cannot be counted. Add it to the setting prices: { "${model}": { "input": \u2026, "cacheRead": \u2026, "output": \u2026 } }, per million tokens.`,
    restarts: () => `DSH was restarted ${MAX_RESTARTS} times in a row, and the goal made no progress in between.`
  },
  limitRaised: "The limit has since been raised.",
  stillFinishing: "The step under way is finishing.",
  startHint: "Start one with /goal <objective>. /goal help shows the rest.",
  runningHint: "You can /goal pause, /goal edit <objective> or /goal clear.",
  goalResumeHint: "Go on with /goal resume.",
  abandonedHint: "Take it up again with /goal resume, or start another with /goal <objective>.",
  raiseHint: (line2) => `Raise the limit, for example with ${line2}, then /goal resume.`
};
var zh10 = {
  stopped: stopped({
    who: { person: "\u4F60", agent: "\u667A\u80FD\u4F53", host: "DSH \u6216\u5176\u4ED6\u63D2\u4EF6" },
    needsYou: "\u667A\u80FD\u4F53\u9700\u8981\u4F60\u4ECB\u5165\u3002",
    noProgress: zh9.noProgress,
    setBy: {
      person: "\u8FD9\u4E2A\u4E0A\u9650\u662F\u4F60\u8BBE\u5B9A\u7684\u3002",
      agent: "\u8FD9\u4E2A\u4E0A\u9650\u662F\u667A\u80FD\u4F53\u8BBE\u5B9A\u7684\u3002",
      settings: "\u8FD9\u4E2A\u4E0A\u9650\u6765\u81EA\u8BBE\u7F6E\u3002"
    },
    causes: {
      asked: (who) => `${who}\u6682\u505C\u4E86\u76EE\u6807\u3002`,
      "stop-button": () => "\u4F60\u6309\u4E86\u505C\u6B62\u3002",
      cancelled: () => "\u4F60\u53D6\u6D88\u4E86\u5F53\u524D\u56DE\u5408\u3002",
      "review-failed": () => `\u8BC4\u5BA1\u5DF2 ${MAX_FAILED_REVIEWS} \u6B21\u672A\u901A\u8FC7\u3002`,
      restarted: () => "DSH \u91CD\u542F\u4E86\u3002",
      reloaded: () => "\u63D2\u4EF6\u88AB\u5173\u95ED\u6216\u91CD\u65B0\u52A0\u8F7D\u3002",
      reopened: () => "\u4F1A\u8BDD\u88AB\u91CD\u65B0\u6253\u5F00\u3002",
      forked: () => "\u4F1A\u8BDD\u88AB\u5206\u53C9\u3002",
      archived: () => "\u4F1A\u8BDD\u88AB\u5F52\u6863\u3002",
      complete: (who) => `${who}\u5B8C\u6210\u4E86\u76EE\u6807\u3002`,
      abandoned: (who) => `${who}\u653E\u5F03\u4E86\u76EE\u6807\u3002`,
      "round-limit": () => "\u5DF2\u8FBE\u5230\u8F6E\u6570\u4E0A\u9650\u3002",
      "token-limit": () => "Token \u9884\u7B97\u5DF2\u7528\u5B8C\u3002",
      "time-limit": () => "\u65F6\u95F4\u5DF2\u7528\u5B8C\u3002",
      "cost-limit": () => "\u56E0\u8D39\u7528\u4E0A\u9650\u800C\u505C\u6B62\u3002",
      "runtime-error": () => "\u56E0\u51FA\u9519\u800C\u505C\u6B62\u3002",
      "user-reported": () => "\u4F60\u5C06\u76EE\u6807\u6807\u8BB0\u4E3A\u5931\u8D25\u3002",
      "foreign-block": (who, code) => `${who}\u5C06\u76EE\u6807\u6807\u8BB0\u4E3A\u53D7\u963B\uFF08${code}\uFF09\u3002`
    }
  }),
  faults: {
    "round-removed": () => "\u8FD9\u4E00\u8F6E\u5728\u5230\u8FBE\u6A21\u578B\u4E4B\u524D\u88AB\u5176\u4ED6\u63D2\u4EF6\u6216\u94A9\u5B50\u62D2\u7EDD\u4E86\u3002",
    "not-saved": (error) => `\u76EE\u6807\u5B58\u6863\u65E0\u6CD5\u4FDD\u5B58\uFF1A${error}`,
    plugin: (error) => `dsh-goalkeeper \u51FA\u9519\uFF1A${error}`,
    unpriced: (model) => `\u6A21\u578B ${model} \u6CA1\u6709\u4EF7\u683C\uFF0C\u65E0\u6CD5\u7EDF\u8BA1\u8D39\u7528\u3002\u8BF7\u628A\u5B83\u52A0\u5165 prices \u8BBE\u7F6E\uFF1A{ "${model}": { "input": \u2026, "cacheRead": \u2026, "output": \u2026 } }\uFF0C\u6309\u6BCF\u767E\u4E07 Token \u8BA1\u3002`,
    restarts: () => `DSH \u8FDE\u7EED\u91CD\u542F\u4E86 ${MAX_RESTARTS} \u6B21\uFF0C\u671F\u95F4\u76EE\u6807\u6CA1\u6709\u4EFB\u4F55\u8FDB\u5C55\u3002`
  },
  limitRaised: "\u4E0A\u9650\u73B0\u5DF2\u63D0\u9AD8\u3002",
  stillFinishing: "\u6B63\u5728\u7B49\u5F53\u524D\u8FD9\u4E00\u6B65\u7ED3\u675F\u3002",
  startHint: "\u7528 /goal <\u76EE\u6807> \u5F00\u59CB\uFF1B\u5176\u4ED6\u7528\u6CD5\u89C1 /goal help\u3002",
  runningHint: "\u53EF\u4EE5 /goal \u6682\u505C\u3001/goal edit <\u76EE\u6807> \u6216 /goal \u6E05\u9664\u3002",
  goalResumeHint: "\u8F93\u5165 /goal \u7EE7\u7EED \u5373\u53EF\u63A5\u7740\u505A\u3002",
  abandonedHint: "\u8F93\u5165 /goal \u7EE7\u7EED \u53EF\u91CD\u65B0\u63A5\u624B\uFF0C\u6216\u7528 /goal <\u76EE\u6807> \u5F00\u59CB\u65B0\u76EE\u6807\u3002",
  raiseHint: (line2) => `\u8BF7\u5148\u8C03\u9AD8\u4E0A\u9650\uFF0C\u4F8B\u5982 ${line2}\uFF0C\u518D\u8F93\u5165 /goal \u7EE7\u7EED\u3002`
};

// src/shared/wording/texts/storage.ts
var en11 = {
  lostRecord: ({ problem: problem2, name }) => {
    const what = {
      newer: `is from a newer dsh-goalkeeper and is kept as ${name}`,
      corrupt: `is corrupt and is kept as ${name}`,
      missing: "is missing"
    };
    return `This session's stored record ${what[problem2]}. Any limits, check and history that it held are unknown: set limits again before you go on.`;
  },
  notSaved: (error) => `Nothing changed, because the goal's record could not be saved: ${error}`,
  notDurable: (error) => `This is in effect, but it could not be saved and will not survive a restart: ${error}`,
  notLoaded: (error) => `The stored goal could not be loaded, and nothing changed: ${error}`,
  defaultsUnreadable: (path) => `Nothing changed, because this workspace's default options in ${path} cannot be read. /goal defaults none removes them.`
};
var zh11 = {
  lostRecord: ({ problem: problem2, name }) => {
    const what = {
      newer: `\u6765\u81EA\u66F4\u65B0\u7248\u672C\u7684 dsh-goalkeeper\uFF0C\u539F\u4EF6\u4FDD\u7559\u4E3A ${name}`,
      corrupt: `\u5DF2\u635F\u574F\uFF0C\u539F\u4EF6\u4FDD\u7559\u4E3A ${name}`,
      missing: "\u5DF2\u4E22\u5931"
    };
    return `\u672C\u4F1A\u8BDD\u7684\u5B58\u6863${what[problem2]}\u3002\u5176\u4E2D\u7684\u4E0A\u9650\u3001\u68C0\u67E5\u547D\u4EE4\u548C\u5386\u53F2\u65E0\u6CD5\u8BFB\u53D6\uFF0C\u7EE7\u7EED\u4E4B\u524D\u8BF7\u91CD\u65B0\u8BBE\u7F6E\u4E0A\u9650\u3002`;
  },
  notSaved: (error) => `\u76EE\u6807\u5B58\u6863\u65E0\u6CD5\u4FDD\u5B58\uFF0C\u56E0\u6B64\u672A\u505A\u4EFB\u4F55\u66F4\u6539\uFF1A${error}`,
  notDurable: (error) => `\u64CD\u4F5C\u5DF2\u751F\u6548\uFF0C\u4F46\u672A\u80FD\u4FDD\u5B58\uFF0C\u91CD\u542F\u540E\u4F1A\u4E22\u5931\uFF1A${error}`,
  notLoaded: (error) => `\u65E0\u6CD5\u8BFB\u53D6\u5DF2\u4FDD\u5B58\u7684\u76EE\u6807\uFF0C\u672A\u505A\u4EFB\u4F55\u66F4\u6539\uFF1A${error}`,
  defaultsUnreadable: (path) => `\u65E0\u6CD5\u8BFB\u53D6\u8FD9\u4E2A\u5DE5\u4F5C\u533A\u7684\u9ED8\u8BA4\u9009\u9879\uFF08${path}\uFF09\uFF0C\u56E0\u6B64\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002\u8F93\u5165 /goal \u9ED8\u8BA4 none \u53EF\u5C06\u5176\u5220\u9664\u3002`
};

// src/shared/wording/texts/task.ts
var en12 = {
  paused: "Paused.",
  pausing: {
    wait: "Paused. The reply or tool under way finishes, and nothing new starts.",
    stop: "Paused. Running tools finish, and nothing new starts."
  },
  taskPaused: "The task is paused.",
  chatPaused: "The chat beside the goal is paused.",
  interrupted: "These tools were interrupted and may have had partial effects:",
  heldCalls: "The pause holds these calls:",
  choiceNeeded: "Still paused. These calls were interrupted or held, and may no longer be wanted:",
  chosen: {
    rerun: (count3) => `Running ${plural(count3, "held call")} first.`,
    skip: (count3) => `Skipped ${plural(count3, "call")}.`
  },
  goalResumed: "Goal resumed.",
  taskResumed: "Resumed.",
  cancelled: "Cancelled.",
  goalStaysPaused: "The goal is paused. Go on with /goal resume.",
  resumeHint: "Go on with /resume.",
  chooseHint: "Choose /resume rerun to run them, or /resume skip to go on without them.",
  alreadyPaused: "Already paused.",
  alreadyStopped: "The goal is already stopped. /goal says why.",
  alreadyRunning: "The goal is already running.",
  nothingToPause: "Nothing is running, so there is nothing to pause.",
  nothingToResume: "Nothing is paused.",
  nothingToCancel: "Nothing is running, so there is nothing to cancel.",
  limitSpent: {
    rounds: "Not resumed: the goal has used all its rounds.",
    tokens: "Not resumed: the goal has spent its token budget.",
    time: "Not resumed: the goal has used up its time.",
    cost: "Not resumed: the goal has spent its money."
  },
  unloadedWhilePaused: (id) => `unloaded while session ${id} is paused. The pause is stored and holds again once the plugin is back.`
};
var zh12 = {
  paused: "\u5DF2\u6682\u505C\u3002",
  pausing: {
    wait: "\u5DF2\u6682\u505C\u3002\u6B63\u5728\u8FDB\u884C\u7684\u56DE\u590D\u6216\u5DE5\u5177\u4F1A\u505A\u5B8C\uFF0C\u4E4B\u540E\u4E0D\u518D\u5F00\u59CB\u65B0\u7684\u3002",
    stop: "\u5DF2\u6682\u505C\u3002\u6B63\u5728\u8FD0\u884C\u7684\u5DE5\u5177\u4F1A\u505A\u5B8C\uFF0C\u4E4B\u540E\u4E0D\u518D\u5F00\u59CB\u65B0\u7684\u3002"
  },
  taskPaused: "\u4EFB\u52A1\u5DF2\u6682\u505C\u3002",
  chatPaused: "\u76EE\u6807\u4E4B\u5916\u7684\u5BF9\u8BDD\u5DF2\u6682\u505C\u3002",
  interrupted: "\u4EE5\u4E0B\u5DE5\u5177\u88AB\u4E2D\u65AD\uFF0C\u53EF\u80FD\u5DF2\u4EA7\u751F\u90E8\u5206\u5F71\u54CD\uFF1A",
  heldCalls: "\u56E0\u6682\u505C\u800C\u6401\u7F6E\u7684\u8C03\u7528\uFF1A",
  choiceNeeded: "\u4ECD\u5904\u4E8E\u6682\u505C\u3002\u4EE5\u4E0B\u8C03\u7528\u88AB\u4E2D\u65AD\u6216\u6401\u7F6E\uFF0C\u53EF\u80FD\u5DF2\u4E0D\u518D\u9700\u8981\uFF1A",
  chosen: {
    rerun: (count3) => `\u5148\u6267\u884C ${count3} \u4E2A\u6401\u7F6E\u7684\u8C03\u7528\u3002`,
    skip: (count3) => `\u5DF2\u8DF3\u8FC7 ${count3} \u4E2A\u8C03\u7528\u3002`
  },
  goalResumed: "\u76EE\u6807\u5DF2\u7EE7\u7EED\u3002",
  taskResumed: "\u5DF2\u7EE7\u7EED\u3002",
  cancelled: "\u5DF2\u53D6\u6D88\u3002",
  goalStaysPaused: "\u76EE\u6807\u5DF2\u6682\u505C\uFF0C\u8F93\u5165 /goal \u7EE7\u7EED \u5373\u53EF\u63A5\u7740\u505A\u3002",
  resumeHint: "\u8F93\u5165 /resume \u7EE7\u7EED\u3002",
  chooseHint: "\u8F93\u5165 /resume rerun \u6267\u884C\u8FD9\u4E9B\u8C03\u7528\uFF0C\u6216 /resume skip \u8DF3\u8FC7\u5B83\u4EEC\u3002",
  alreadyPaused: "\u5DF2\u7ECF\u5904\u4E8E\u6682\u505C\u72B6\u6001\u3002",
  alreadyStopped: "\u76EE\u6807\u5DF2\u7ECF\u505C\u4E0B\u4E86\uFF0C\u539F\u56E0\u89C1 /goal\u3002",
  alreadyRunning: "\u76EE\u6807\u5DF2\u7ECF\u5728\u8FDB\u884C\u4E2D\u3002",
  nothingToPause: "\u5F53\u524D\u6CA1\u6709\u6B63\u5728\u8FD0\u884C\u7684\u4EFB\u52A1\uFF0C\u65E0\u9700\u6682\u505C\u3002",
  nothingToResume: "\u5F53\u524D\u6CA1\u6709\u6682\u505C\u4E2D\u7684\u4EFB\u52A1\u3002",
  nothingToCancel: "\u5F53\u524D\u6CA1\u6709\u6B63\u5728\u8FD0\u884C\u7684\u4EFB\u52A1\uFF0C\u65E0\u9700\u53D6\u6D88\u3002",
  limitSpent: {
    rounds: "\u65E0\u6CD5\u7EE7\u7EED\uFF1A\u8F6E\u6570\u5DF2\u7528\u5B8C\u3002",
    tokens: "\u65E0\u6CD5\u7EE7\u7EED\uFF1AToken \u9884\u7B97\u5DF2\u7528\u5B8C\u3002",
    time: "\u65E0\u6CD5\u7EE7\u7EED\uFF1A\u65F6\u95F4\u5DF2\u7528\u5B8C\u3002",
    cost: "\u65E0\u6CD5\u7EE7\u7EED\uFF1A\u8D39\u7528\u9884\u7B97\u5DF2\u7528\u5B8C\u3002"
  },
  unloadedWhilePaused: (id) => `\u63D2\u4EF6\u5728\u4F1A\u8BDD ${id} \u6682\u505C\u671F\u95F4\u88AB\u5378\u8F7D\u3002\u6682\u505C\u72B6\u6001\u5DF2\u4FDD\u5B58\uFF0C\u63D2\u4EF6\u6062\u590D\u540E\u7EE7\u7EED\u751F\u6548\u3002`
};

// src/shared/wording/texts/timeline.ts
var en13 = {
  moment(moment2) {
    if (moment2.kind === "round") return `Round ${moment2.round}`;
    if (moment2.kind === "wait") return `Waiting for ${en2.waits[moment2.wait]}`;
    if (moment2.kind === "refusal") {
      const why = {
        runs: "subagents not finished or read",
        todos: "open to-dos",
        protect: "protected files differ",
        check: "the check failed",
        review: "the review failed"
      };
      return `Completion refused, ${why[moment2.verifier]}`;
    }
    return {
      start: "Started",
      edit: "Reworded",
      resume: "Resumed",
      nudge: "Told that it is repeating itself",
      options: "Options changed",
      error: "Provider error",
      question: "Question for you",
      answer: "You answered"
    }[moment2.kind];
  },
  verifyingState: "Verifying",
  questionWithdrawn: "This question closed without an answer. You can reply in the chat.",
  runState({ state, outcome }) {
    if (state === "running" || outcome === "lost") return state === "running" ? "running" : "lost";
    const how = outcome === "completed" ? "finished" : outcome === "aborted" ? "stopped" : "failed";
    return state === "read" ? how : `${how}, unread`;
  },
  notes: {
    brief: "Goal brief",
    round: "Goal round",
    stall: "No progress",
    checkIn: "Check-in",
    wrapUp: "Wrap-up",
    closing: "Closing message",
    standing: "Goal not running",
    lostRuns: "Subagents lost",
    resumed: "Resumed",
    skipped: "Calls skipped",
    dropped: "Calls dropped",
    restarted: "DSH restarted",
    rerun: "Held call",
    lateAnswer: "Answer to an earlier question",
    attachments: "Goal attachments",
    wake: "Goal",
    carryOn: "Carry on",
    report: "Progress report"
  }
};
var zh13 = {
  moment(moment2) {
    if (moment2.kind === "round") return `\u7B2C ${moment2.round} \u8F6E`;
    if (moment2.kind === "wait") return `\u7B49\u5F85${zh2.waits[moment2.wait]}`;
    if (moment2.kind === "refusal") {
      const why = {
        runs: "\u5B50\u667A\u80FD\u4F53\u672A\u7ED3\u675F\u6216\u7ED3\u679C\u672A\u8BFB",
        todos: "\u8FD8\u6709\u672A\u5B8C\u6210\u7684\u5F85\u529E",
        protect: "\u53D7\u4FDD\u62A4\u7684\u6587\u4EF6\u6709\u53D8\u52A8",
        check: "\u68C0\u67E5\u672A\u901A\u8FC7",
        review: "\u8BC4\u5BA1\u672A\u901A\u8FC7"
      };
      return `\u4E0D\u80FD\u5B8C\u6210\uFF0C${why[moment2.verifier]}`;
    }
    return {
      start: "\u5F00\u59CB",
      edit: "\u4FEE\u6539\u4E86\u76EE\u6807",
      resume: "\u5DF2\u7EE7\u7EED",
      nudge: "\u5DF2\u63D0\u9192\u5B83\u5728\u539F\u5730\u6253\u8F6C",
      options: "\u9009\u9879\u5DF2\u66F4\u65B0",
      error: "\u6A21\u578B\u670D\u52A1\u51FA\u9519",
      question: "\u5411\u4F60\u63D0\u95EE",
      answer: "\u4F60\u7684\u56DE\u7B54"
    }[moment2.kind];
  },
  verifyingState: "\u9A8C\u8BC1\u4E2D",
  questionWithdrawn: "\u8FD9\u4E2A\u95EE\u9898\u672A\u5F97\u5230\u56DE\u7B54\u5C31\u5DF2\u5173\u95ED\u3002\u4F60\u53EF\u4EE5\u76F4\u63A5\u5728\u5BF9\u8BDD\u4E2D\u56DE\u590D\u3002",
  runState({ state, outcome }) {
    if (state === "running" || outcome === "lost") return state === "running" ? "\u8FD0\u884C\u4E2D" : "\u5DF2\u4E22\u5931";
    const how = outcome === "completed" ? "\u5DF2\u7ED3\u675F" : outcome === "aborted" ? "\u5DF2\u505C\u6B62" : "\u5931\u8D25";
    return state === "read" ? how : `${how}\uFF0C\u7ED3\u679C\u672A\u8BFB`;
  },
  notes: {
    brief: "\u76EE\u6807\u8BF4\u660E",
    round: "\u76EE\u6807\u8F6E\u6B21",
    stall: "\u6CA1\u6709\u8FDB\u5C55",
    checkIn: "\u67E5\u770B\u540E\u53F0\u8FDB\u5C55",
    wrapUp: "\u6536\u5C3E",
    closing: "\u7ED3\u675F\u8BED",
    standing: "\u76EE\u6807\u672A\u5728\u8FDB\u884C",
    lostRuns: "\u5B50\u667A\u80FD\u4F53\u5DF2\u4E22\u5931",
    resumed: "\u5DF2\u7EE7\u7EED",
    skipped: "\u5DF2\u8DF3\u8FC7\u8C03\u7528",
    dropped: "\u5DF2\u653E\u5F03\u8C03\u7528",
    restarted: "DSH \u5DF2\u91CD\u542F",
    rerun: "\u6401\u7F6E\u7684\u8C03\u7528",
    lateAnswer: "\u5BF9\u5148\u524D\u95EE\u9898\u7684\u56DE\u7B54",
    attachments: "\u76EE\u6807\u9644\u4EF6",
    wake: "\u76EE\u6807",
    carryOn: "\u63A5\u7740\u505A",
    report: "\u8FDB\u5EA6\u6C47\u62A5"
  }
};

// src/shared/input/options.ts
import { closest, distance } from "fastest-levenshtein";

// src/shared/input/words.ts
var LONGEST_WORD = 40;
var CONTINUATION = String.raw`\\[^\S\r\n]*(?:[\r\n]|$)`;
var GAP = new RegExp(String.raw`^(?:\s+|${CONTINUATION})+`);
var WORD_END = new RegExp(String.raw`\s|${CONTINUATION}`);
var CONTINUATIONS = new RegExp(String.raw`[^\S\r\n]?${CONTINUATION}\s*`, "g");
var skipGap = (text) => text.replace(GAP, "");
var joinLines = (text) => text.replace(CONTINUATIONS, " ").trim();
function splitWord(text) {
  const end2 = text.search(WORD_END);
  return end2 < 0 ? { word: text, rest: "" } : { word: text.slice(0, end2), rest: skipGap(text.slice(end2)) };
}
function fold(word) {
  return word.slice(0, LONGEST_WORD).normalize("NFKC").toLowerCase().replace(new RegExp("\\p{Cf}", "gu"), "").replace(/^["'“”‘’「]+|["'“”‘’」.。!]+$/g, "");
}

// src/shared/input/options.ts
var MAX_CHECK = 4e3;
var MAX_PATH = 1e3;
var MAX_GLOBS = 50;
var OTHER_NAMES = {
  rounds: ["iterations", "iters", "turns", "steps", "loops", "goal-rounds", "\u8F6E\u6570"],
  tokens: ["budget", "token-budget", "\u9884\u7B97"],
  time: ["timeout", "duration", "deadline", "minutes", "hours", "\u65F6\u95F4"],
  cost: ["budget-usd", "usd", "price", "money", "spend", "\u8D39\u7528"],
  check: ["verify", "test", "until", "completion-promise", "\u68C0\u67E5"],
  protect: ["readonly", "read-only", "lock", "freeze", "\u4FDD\u62A4"],
  review: ["judge", "audit", "\u5BA1\u67E5", "\u8BC4\u5BA1"],
  unattended: ["auto-resume", "background", "daemon", "\u65E0\u4EBA\u503C\u5B88"],
  file: ["prompt-file", "spec", "from", "\u6587\u4EF6"],
  result: ["output", "out", "json", "report", "\u7ED3\u679C"]
};
var OPTION_NAMES = Object.keys(OTHER_NAMES);
var AMOUNTS = { rounds: readRounds, tokens: readTokens, time: readTime, cost: readMoney };
var DASHES = "(?:--|\uFF0D\uFF0D|[\u2014\u2013]{1,2}(?=[a-z]))";
var NAME_END = String.raw`(?=[\s=＝\\]|$)`;
var OURS = `(${OPTION_NAMES.join("|")})${NAME_END}`;
var OPTION = new RegExp(String.raw`^(?:${DASHES}([^\s=＝\\-][^\s=＝\\]*)|-${OURS})([=＝])?`, "i");
var END_OF_OPTIONS = new RegExp(String.raw`^(?:--|－－)(?=\s|\\\s|$)`);
var OPTION_START = new RegExp(
  String.raw`(?<=[\s\p{Script=Han}，。；])(?:${DASHES}|-)[a-zａ-ｚ]`,
  "giu"
);
var QUOTE_END = String.raw`(?=\s|\\\s|$|\p{Script=Han})`;
var DOUBLE_QUOTED = new RegExp(String.raw`^["“”＂](.*?)(?<!\\)["“”＂]${QUOTE_END}`, "su");
var SINGLE_QUOTED = new RegExp(String.raw`^['‘’＇](.*?)['‘’＇]${QUOTE_END}`, "su");
var YES_OR_NO = ["true", "false", "on", "off", "yes", "no"];
var startsWithOption = (text) => OPTION.test(text);
var isNone = (word) => ["none", "\u65E0"].includes(fold(word));
var foldAmount = (text) => clip(text, LONGEST_WORD).normalize("NFKC").toLowerCase().replace(/\s/g, "");
function nearestOption(typed) {
  const name = typed.replaceAll("_", "-").replace(/^(max|no)-?|-limit$/g, "");
  const nearest = closest(name, OPTION_NAMES);
  return OPTION_NAMES.find((option) => OTHER_NAMES[option].includes(name)) ?? OPTION_NAMES.find((option) => name.startsWith(option)) ?? OPTION_NAMES.find((option) => name !== "" && option.startsWith(name)) ?? (distance(name, nearest) <= 2 ? nearest : void 0);
}
function readValue(text) {
  if (OPTION.test(text) || END_OF_OPTIONS.test(text)) return { value: "", rest: text };
  if (!/^["“”＂'‘’＇]/.test(text)) {
    const { word, rest } = splitWord(text);
    return { value: word, rest };
  }
  const double = DOUBLE_QUOTED.exec(text);
  const [quoted, inside = ""] = double ?? SINGLE_QUOTED.exec(text) ?? [];
  if (quoted === void 0) return void 0;
  const value = double ? inside.replaceAll('\\"', '"') : inside;
  return { value: value.trim(), rest: skipGap(text.slice(quoted.length)) };
}
function readSwitchValue(text) {
  const { word, rest } = splitWord(text);
  const removes = isNone(word) && fold(splitWord(rest).word) !== "of";
  return removes || YES_OR_NO.includes(fold(word)) ? { value: word, rest } : { value: "", rest: text };
}
function withUnit(option, { value, rest }) {
  const next = splitWord(rest);
  const [first, second] = [foldAmount(value), foldAmount(next.word)];
  const continues = /^\d/.test(second) ? option === "time" && (readTime(second) ?? Infinity) < (readTime(first) ?? 0) : /\d$/.test(first);
  return continues && AMOUNTS[option](first + second) !== void 0 ? { value: value + next.word, rest: next.rest } : { value, rest };
}
function interpret(option, value, earlier) {
  const fits = (max) => value !== "" && value.length <= max;
  switch (option) {
    case "review":
    case "unattended":
      return value === "" || isNone(value) ? { [option]: value === "" } : void 0;
    case "file":
    case "result":
      return fits(MAX_PATH) && !isNone(value) ? { [option]: value } : void 0;
    case "check":
      return fits(MAX_CHECK) ? { check: isNone(value) ? null : value } : void 0;
    case "protect": {
      const globs = [.../* @__PURE__ */ new Set([...earlier.protect ?? [], value])];
      if (isNone(value)) return { protect: null };
      return fits(MAX_PATH) && globs.length <= MAX_GLOBS ? { protect: globs } : void 0;
    }
    default: {
      const amount2 = isNone(value) ? null : AMOUNTS[option](foldAmount(value));
      return amount2 === void 0 ? void 0 : { [option]: amount2 };
    }
  }
}
function valueFor(option, text, afterEquals) {
  if (!afterEquals && (option === "review" || option === "unattended")) return readSwitchValue(text);
  const read = readValue(text);
  return read && option in AMOUNTS ? withUnit(option, read) : read;
}
function readOptions(input) {
  let options = {};
  let rest = skipGap(input);
  for (let match; match = OPTION.exec(rest); ) {
    const typed = foldAmount(match[1] ?? match[2] ?? "");
    const option = OPTION_NAMES.find((name) => name === typed);
    if (!option)
      return { problem: { kind: "unknown-option", option: typed, nearest: nearestOption(typed) } };
    const read = valueFor(option, skipGap(rest.slice(match[0].length)), match[3] !== void 0);
    if (!read) return { problem: { kind: "open-quote", option } };
    const addsGlob = option === "protect" && !isNone(read.value);
    if (option in options && !addsGlob) return { problem: { kind: "repeated-option", option } };
    const given = interpret(option, read.value, options);
    if (!given)
      return { problem: { kind: "bad-value", option, value: clip(read.value, LONGEST_WORD) } };
    options = { ...options, ...given };
    rest = read.rest;
  }
  const literal = END_OF_OPTIONS.test(rest);
  return { options, rest: literal ? skipGap(rest.slice(2)) : rest, literal };
}
function trailingOptions(text) {
  const starts = Array.from(text.matchAll(OPTION_START), (match) => match.index);
  return starts.slice(-(MAX_GLOBS + OPTION_NAMES.length)).find((start2) => {
    const read = readOptions(text.slice(start2));
    return "rest" in read && read.rest === "";
  });
}

// src/shared/wording/texts/typing.ts
var OPTIONS = OPTION_NAMES.map((name) => `--${name}`);
function rewrites({ head, objective, options }, placeholder) {
  const text = objective ?? placeholder;
  return { moved: `${head} ${options} -- ${text}`, kept: `${head} -- ${text} ${options}` };
}
var SWITCH = "no value, or none to turn it off (put -- before an objective that begins like one)";
var VALUES = {
  rounds: "a whole number from 1 to 1,000,000,000, such as 40, or none",
  tokens: "a whole number from 1 to 1,000,000,000,000, such as 500k, 1.5m or 200,000, or none",
  time: "a time from 1s to 365d with its unit, such as 2h, 90m or 1h30m, or none",
  cost: "an amount above 0 and up to 1,000,000,000, such as 5, $0.50 or \xA530, or none",
  check: `a command of up to ${formatCount(MAX_CHECK)} characters, such as "npm test", or none`,
  protect: `a glob such as "test/**" (${MAX_GLOBS} of them at most), or none`,
  review: SWITCH,
  unattended: SWITCH,
  file: "the path of a file in the workspace, such as docs/spec.md",
  result: "the path of the file to write, such as result.json"
};
var got = (value) => value && `; got "${value}"`;
function problem(given) {
  switch (given.kind) {
    case "unknown-option":
      return `Unknown option --${given.option}. ${given.nearest ? `Did you mean --${given.nearest}? ` : ""}The options are ${OPTIONS.join(", ")}. Put -- before an objective that begins like one. Nothing changed.`;
    case "bad-value":
      return `--${given.option} needs ${VALUES[given.option]}${got(given.value)}. Nothing changed.`;
    case "repeated-option":
      return `--${given.option} is given twice. Nothing changed.`;
    case "open-quote":
      return `The quote after --${given.option} is never closed. Nothing changed.`;
    case "misplaced-option":
      return `/goal ${given.verb} does not take --${given.option}. Nothing changed.`;
    case "needs-objective":
      return `Give the objective: /goal ${given.verb} <objective>`;
    case "needs-reason":
      return `Give the reason: /goal ${given.verb} <reason>`;
    case "extra-text":
      return `/goal ${given.verb} takes only options${got(given.text)}. Put quotes around a value that has spaces. Nothing changed.`;
    case "bad-number":
      return given.verb === "history" ? `/goal history needs a goal's number, from 1${got(given.value)}. /goal history lists them.` : `/goal next drop needs one place in the queue, from 1, or all${got(given.value)}. /goal next lists the queue. Nothing changed.`;
    case "unknown-word":
      return `/${given.command} does not take "${given.word}". Usage: ${USAGE[given.command]}`;
    case "near-verb":
      return [
        `Nothing changed, because "${given.word}" looks like a command and not an objective.`,
        `Did you mean ${given.meant}?`,
        `If it is the objective, type: ${given.literal}`
      ].join("\n");
    case "trailing-options": {
      const { moved, kept } = rewrites(given, "<objective>");
      return [
        "Nothing changed, because options go before the objective.",
        `You probably meant: ${moved}`,
        `If they are part of the objective, type: ${kept}`
      ].join("\n");
    }
  }
}
var usage = (drives, lines2) => lines2.flatMap((line2) => typeof line2 === "string" || drives ? line2 : []).join("\n");
var en14 = {
  problem,
  help: (drives) => usage(drives, [
    "How to use /goal",
    "/goal [options] <objective> \u2014 start a goal",
    "/goal \u2014 state, usage and what to type next",
    "/goal set [options] <objective> \u2014 replace an unfinished goal",
    "/goal edit <objective> \u2014 reword it, keeping progress",
    "/goal <options> \u2014 change its options",
    "/goal pause, resume [options], complete, clear",
    "/goal fail <reason>, abandon <reason>",
    "/goal next [options] <objective> \u2014 queue a goal to follow this one",
    "/goal next, next drop <n>, next drop all, next start \u2014 see or change the queue",
    "/goal history, history <n> \u2014 earlier goals",
    [
      "/goal list \u2014 the goals of all sessions",
      "/goal defaults [<options> | none] \u2014 options for new goals in this workspace"
    ],
    "Options go before the objective, and the value none removes one:",
    "--rounds 40, --time 1h30m \u2014 limits",
    [
      "--tokens 500k, --cost 5 \u2014 budgets",
      '--check "npm test" \u2014 must pass before the goal is complete',
      '--protect "test/**" \u2014 files that must not change; repeatable',
      "--review \u2014 a second agent judges the work",
      "--unattended \u2014 go on by itself after DSH restarts",
      "--file spec.md \u2014 read the objective from a file",
      "--result out.json \u2014 write the outcome of a headless run",
      `Any task: ${Object.values(USAGE).join("  ")}`
    ]
  ])
};
var SWITCH_ZH = "\u4E0D\u5E26\u503C\uFF0C\u6216\u7528 none \u5173\u95ED\uFF08\u5982\u679C\u76EE\u6807\u6B63\u597D\u4EE5\u8FD9\u4E2A\u8BCD\u5F00\u5934\uFF0C\u8BF7\u5728\u76EE\u6807\u524D\u52A0 --\uFF09";
var VALUES_ZH = {
  rounds: "1 \u5230 1,000,000,000 \u4E4B\u95F4\u7684\u6574\u6570\uFF08\u5982 40\uFF09\uFF0C\u6216 none",
  tokens: "1 \u5230 1,000,000,000,000 \u4E4B\u95F4\u7684\u6574\u6570\uFF08\u5982 50\u4E07\u3001500k\u3001200,000\uFF09\uFF0C\u6216 none",
  time: "1 \u79D2\u5230 365 \u5929\u4E4B\u95F4\u3001\u5E26\u5355\u4F4D\u7684\u65F6\u957F\uFF08\u5982 2h\u300190\u5206\u949F\u30011h30m\uFF09\uFF0C\u6216 none",
  cost: "\u5927\u4E8E 0 \u4E14\u4E0D\u8D85\u8FC7 1,000,000,000 \u7684\u91D1\u989D\uFF08\u5982 5\u300130\u5143\u3001$0.50\uFF09\uFF0C\u6216 none",
  check: `\u4E0D\u8D85\u8FC7 ${formatCount(MAX_CHECK)} \u4E2A\u5B57\u7B26\u7684\u547D\u4EE4\uFF08\u5982 "npm test"\uFF09\uFF0C\u6216 none`,
  protect: `\u6587\u4EF6\u901A\u914D\u7B26\uFF08\u5982 "test/**"\uFF0C\u6700\u591A ${MAX_GLOBS} \u4E2A\uFF09\uFF0C\u6216 none`,
  review: SWITCH_ZH,
  unattended: SWITCH_ZH,
  file: "\u5DE5\u4F5C\u533A\u5185\u67D0\u4E2A\u6587\u4EF6\u7684\u8DEF\u5F84\uFF08\u5982 docs/spec.md\uFF09",
  result: "\u8981\u5199\u5165\u7684\u6587\u4EF6\u8DEF\u5F84\uFF08\u5982 result.json\uFF09"
};
var gotZh = (value) => value && `\uFF1B\u6536\u5230\u7684\u662F\u201C${value}\u201D`;
function problemZh(given) {
  switch (given.kind) {
    case "unknown-option":
      return `\u6CA1\u6709 --${given.option} \u8FD9\u4E2A\u9009\u9879${given.nearest ? `\uFF0C\u662F\u60F3\u8F93\u5165 --${given.nearest} \u5417\uFF1F` : "\u3002"}\u53EF\u7528\u9009\u9879\uFF1A${OPTIONS.join("\u3001")}\u3002\u5982\u679C\u76EE\u6807\u6B63\u597D\u8FD9\u6837\u5F00\u5934\uFF0C\u8BF7\u5728\u76EE\u6807\u524D\u52A0 --\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`;
    case "bad-value":
      return `--${given.option} \u7684\u7528\u6CD5\uFF1A${VALUES_ZH[given.option]}${gotZh(given.value)}\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`;
    case "repeated-option":
      return `--${given.option} \u51FA\u73B0\u4E86\u4E24\u6B21\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`;
    case "open-quote":
      return `--${given.option} \u540E\u9762\u7684\u5F15\u53F7\u6CA1\u6709\u95ED\u5408\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`;
    case "misplaced-option":
      return `/goal ${given.verb} \u4E0D\u63A5\u53D7 --${given.option}\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`;
    case "needs-objective":
      return `\u8BF7\u5199\u660E\u76EE\u6807\uFF1A/goal ${given.verb} <\u76EE\u6807>`;
    case "needs-reason":
      return `\u8BF7\u5199\u660E\u539F\u56E0\uFF1A/goal ${given.verb} <\u539F\u56E0>`;
    case "extra-text":
      return `/goal ${given.verb} \u540E\u9762\u53EA\u80FD\u8DDF\u9009\u9879${gotZh(given.text)}\u3002\u5E26\u7A7A\u683C\u7684\u503C\u8BF7\u52A0\u5F15\u53F7\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`;
    case "bad-number":
      return given.verb === "history" ? `\u8BF7\u7ED9\u51FA\u76EE\u6807\u7684\u5E8F\u53F7\uFF08\u4ECE 1 \u5F00\u59CB\uFF09${gotZh(given.value)}\u3002\u5E8F\u53F7\u89C1 /goal \u5386\u53F2\u3002` : `\u8BF7\u7ED9\u51FA\u961F\u5217\u4E2D\u7684\u4E00\u4E2A\u5E8F\u53F7\uFF08\u4ECE 1 \u5F00\u59CB\uFF09\uFF0C\u6216\u201C\u5168\u90E8\u201D${gotZh(given.value)}\u3002\u5E8F\u53F7\u89C1 /goal \u961F\u5217\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`;
    case "unknown-word":
      return `/${given.command} \u4E0D\u63A5\u53D7\u201C${given.word}\u201D\u3002\u7528\u6CD5\uFF1A${USAGE[given.command]}`;
    case "near-verb":
      return [
        `\u201C${given.word}\u201D\u770B\u8D77\u6765\u662F\u547D\u4EE4\u800C\u4E0D\u662F\u76EE\u6807\uFF0C\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`,
        `\u662F\u60F3\u8F93\u5165 ${given.meant} \u5417\uFF1F`,
        `\u5982\u679C\u5B83\u786E\u5B9E\u662F\u76EE\u6807\uFF0C\u8BF7\u8F93\u5165\uFF1A${given.literal}`
      ].join("\n");
    case "trailing-options": {
      const { moved, kept } = rewrites(given, "<\u76EE\u6807>");
      return [
        "\u9009\u9879\u8981\u5199\u5728\u76EE\u6807\u524D\u9762\uFF0C\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002",
        `\u4F60\u53EF\u80FD\u662F\u60F3\u8F93\u5165\uFF1A${moved}`,
        `\u5982\u679C\u5B83\u4EEC\u662F\u76EE\u6807\u7684\u4E00\u90E8\u5206\uFF0C\u8BF7\u8F93\u5165\uFF1A${kept}`
      ].join("\n");
    }
  }
}
var zh14 = {
  problem: problemZh,
  help: (drives) => usage(drives, [
    "/goal \u7684\u7528\u6CD5",
    "/goal [\u9009\u9879] <\u76EE\u6807> \u2014 \u5F00\u59CB\u4E00\u4E2A\u76EE\u6807",
    "/goal \u2014 \u67E5\u770B\u72B6\u6001\u3001\u7528\u91CF\u548C\u4E0B\u4E00\u6B65",
    "/goal \u65B0\u76EE\u6807 [\u9009\u9879] <\u76EE\u6807> \u2014 \u66FF\u6362\u672A\u5B8C\u6210\u7684\u76EE\u6807",
    "/goal \u6539\u4E3A <\u76EE\u6807> \u2014 \u4FEE\u6539\u63AA\u8F9E\uFF0C\u4FDD\u7559\u8FDB\u5EA6",
    "/goal <\u9009\u9879> \u2014 \u8C03\u6574\u5F53\u524D\u76EE\u6807\u7684\u9009\u9879",
    "/goal \u6682\u505C\u3001\u7EE7\u7EED [\u9009\u9879]\u3001\u5B8C\u6210\u3001\u6E05\u9664",
    "/goal \u5931\u8D25 <\u539F\u56E0>\u3001\u653E\u5F03 <\u539F\u56E0>",
    "/goal \u6392\u961F [\u9009\u9879] <\u76EE\u6807> \u2014 \u6392\u5728\u5F53\u524D\u76EE\u6807\u4E4B\u540E",
    "/goal \u961F\u5217\u3001\u961F\u5217 \u5220\u9664 <\u5E8F\u53F7>\u3001\u961F\u5217 \u5220\u9664 \u5168\u90E8\u3001\u961F\u5217 \u5F00\u59CB \u2014 \u67E5\u770B\u6216\u8C03\u6574\u961F\u5217",
    "/goal \u5386\u53F2\u3001\u5386\u53F2 <\u5E8F\u53F7> \u2014 \u4EE5\u5F80\u7684\u76EE\u6807",
    ["/goal \u5217\u8868 \u2014 \u6240\u6709\u4F1A\u8BDD\u7684\u76EE\u6807", "/goal \u9ED8\u8BA4 [<\u9009\u9879> | \u65E0] \u2014 \u672C\u5DE5\u4F5C\u533A\u65B0\u76EE\u6807\u7684\u9ED8\u8BA4\u9009\u9879"],
    "\u9009\u9879\u5199\u5728\u76EE\u6807\u524D\u9762\uFF0C\u503C\u4E3A none \u8868\u793A\u53D6\u6D88\uFF1A",
    "--rounds 40\u3001--time 1h30m \u2014 \u8F6E\u6570\u548C\u65F6\u95F4\u4E0A\u9650",
    [
      "--tokens 50\u4E07\u3001--cost 30 \u2014 Token \u548C\u8D39\u7528\u9884\u7B97",
      '--check "npm test" \u2014 \u901A\u8FC7\u540E\u624D\u7B97\u5B8C\u6210',
      '--protect "test/**" \u2014 \u4E0D\u5F97\u6539\u52A8\u7684\u6587\u4EF6\uFF0C\u53EF\u91CD\u590D\u4F7F\u7528',
      "--review \u2014 \u7531\u53E6\u4E00\u4E2A\u667A\u80FD\u4F53\u8BC4\u5BA1\u6210\u679C",
      "--unattended \u2014 DSH \u91CD\u542F\u540E\u81EA\u52A8\u7EE7\u7EED",
      "--file spec.md \u2014 \u4ECE\u6587\u4EF6\u8BFB\u53D6\u76EE\u6807",
      "--result out.json \u2014 \u5199\u51FA headless \u8FD0\u884C\u7684\u7ED3\u679C",
      `\u4EFB\u4F55\u4EFB\u52A1\uFF1A${Object.values(USAGE).join("  ")}`
    ]
  ])
};

// src/shared/wording/texts/index.ts
var en15 = {
  ...en,
  ...en2,
  ...en10,
  ...en7,
  ...en12,
  ...en6,
  ...en13,
  ...en11,
  ...en14,
  ...en8,
  ...en5,
  ...en4,
  ...en3
};
var zh15 = {
  ...zh,
  ...zh2,
  ...zh10,
  ...zh7,
  ...zh12,
  ...zh6,
  ...zh13,
  ...zh11,
  ...zh14,
  ...zh8,
  ...zh5,
  ...zh4,
  ...zh3
};
var textsFor = (locale) => /^zh\b/i.test(locale.replace("_", "-")) ? zh15 : en15;
var system;
var systemLocale = () => system ??= new Intl.Collator().resolvedOptions().locale;

// src/shared/input/verbs.ts
import { distance as distance2 } from "fastest-levenshtein";
var SPELLINGS = {
  status: ["status", "get", "\u72B6\u6001"],
  pause: ["pause", "off", "\u6682\u505C"],
  resume: ["resume", "on", "\u7EE7\u7EED", "\u6062\u590D"],
  complete: ["complete", "\u5B8C\u6210"],
  clear: ["clear", "\u6E05\u9664"],
  history: ["history", "\u5386\u53F2"],
  list: ["list", "\u5217\u8868", "\u603B\u89C8"],
  help: ["help", "--help", "-h", "\u5E2E\u52A9"],
  set: ["set", "create", "\u65B0\u76EE\u6807"],
  edit: ["edit", "\u6539\u4E3A"],
  fail: ["fail", "\u5931\u8D25"],
  abandon: ["abandon", "\u653E\u5F03"],
  next: ["next", "\u6392\u961F", "\u961F\u5217", "\u4E0B\u4E00\u4E2A"],
  defaults: ["defaults", "\u9ED8\u8BA4", "\u9ED8\u8BA4\u503C"]
};
var NEAR_MISSES = {
  status: ["show", "info", "state", "progress", "\u67E5\u770B", "\u8FDB\u5EA6"],
  pause: ["stop", "cancel", "halt", "abort", "exit", "quit", "\u505C", "\u505C\u6B62", "\u53D6\u6D88", "\u4E2D\u6B62", "\u7EC8\u6B62"],
  resume: ["continue", "start", "restart", "unpause", "retry", "\u5F00\u59CB", "\u63A5\u7740", "\u91CD\u8BD5"],
  complete: ["done", "finish", "finished", "\u7ED3\u675F"],
  clear: ["delete", "remove", "reset", "none", "unset", "\u5220\u9664", "\u6E05\u7A7A", "\u91CD\u7F6E"],
  history: ["log", "\u8BB0\u5F55"],
  list: ["ls"],
  help: ["?", "usage"],
  set: ["new", "replace", "\u8BBE\u7F6E", "\u65B0\u5EFA", "\u521B\u5EFA"],
  edit: ["update", "change", "modify", "\u4FEE\u6539", "\u7F16\u8F91", "\u66F4\u65B0"],
  next: ["queue"],
  defaults: ["default"]
};
var byWord = (table) => new Map(
  Object.entries(table).flatMap(([verb, words]) => words.map((word) => [word, verb]))
);
var VERBS2 = byWord(SPELLINGS);
var KNOWN_WORDS = new Map([...VERBS2, ...byWord(NEAR_MISSES)]);
var OFTEN_MISTYPED = [...KNOWN_WORDS].filter(
  ([word]) => /^[a-z]{4,}$/.test(word) && (VERBS2.has(word) || word.length > 5)
);
var POLITE_WORDS = /^(?:请|先|快|你|帮我|麻烦|可以|已经?)+|(?:一下|一会儿?|下来?|当前|这个|目标|任务|执行|工作|[做吧了啊呀吗呢哦])+$/g;
var SHORT_PHRASE = 10;
var verbOf = (word) => VERBS2.get(fold(word));
var letters = (word) => [...word].sort().join("");
function isTypo(typed, word) {
  if (typed.length < 4 || typed[0] !== word[0]) return false;
  const twoAllowed = word.length > 7 || letters(typed) === letters(word);
  return distance2(typed, word) <= (twoAllowed ? 2 : 1);
}
function slipFor(typed) {
  const word = fold(typed).replace(/^\/|(?<=.)[?,;:~]+$/g, "");
  return KNOWN_WORDS.get(word) ?? KNOWN_WORDS.get(word.replace(POLITE_WORDS, "")) ?? OFTEN_MISTYPED.find(([known]) => isTypo(word, known))?.[1];
}
function nearestVerb(input) {
  const { word } = splitWord(input);
  const holds = (known) => new RegExp("\\p{Script=Han}", "u").test(known) && word.includes(known);
  const inside = word.length <= SHORT_PHRASE ? [...KNOWN_WORDS].find(([known]) => holds(known)) : null;
  return slipFor(word) ?? inside?.[1];
}

// src/shared/input/slips.ts
var QUEUE_LINES = { clear: "next drop all", resume: "next start" };
var line = (...parts) => ["/goal", ...parts].filter(Boolean).join(" ");
var shown = (options) => clip(joinLines(options), 2 * MAX_CHECK);
function nearVerb({ verb, leading, objective }) {
  if (verb === "set" || verb === "edit" || objective.length > ECHO_LENGTH) return void 0;
  const { word, rest } = splitWord(objective);
  const nearest = slipFor(word);
  if (!nearest) return void 0;
  const ours = trailingOptions(` ${rest}`) === 1;
  if (rest !== "" && !ours && !rest.split(/\s+/).every(startsWithOption)) return void 0;
  const takesOptions = nearest === "resume" || nearest === "defaults";
  return {
    kind: "near-verb",
    word: clip(word, LONGEST_WORD),
    meant: verb === "next" ? line(QUEUE_LINES[nearest] ?? "next") : line(nearest, ...takesOptions ? [shown(leading), ours ? shown(rest) : ""] : []),
    literal: line(
      verb === "next" ? "next" : "set",
      shown(leading),
      verb === "next" || rest !== "" ? "--" : "",
      objective
    )
  };
}
function optionsAtEnd({ verb, leading, objective }) {
  const start2 = trailingOptions(objective);
  if (start2 === void 0) return void 0;
  return {
    kind: "trailing-options",
    head: line(verb === "start" ? "" : verb, shown(leading)),
    objective: start2 > ECHO_LENGTH ? void 0 : objective.slice(0, start2).trimEnd().replace(/\\$/, "").trimEnd(),
    options: shown(objective.slice(start2))
  };
}
var findSlip = (typed) => nearVerb(typed) ?? optionsAtEnd(typed);

// src/shared/input/grammar.ts
var MODES = /* @__PURE__ */ new Map([
  ["safe", "safe"],
  ["force", "force"],
  ["wait", "wait"],
  ["stop", "stop"],
  ["safe wait", "wait"],
  ["safe stop", "stop"]
]);
var CHOICES = /* @__PURE__ */ new Map([
  ["confirm", "rerun"],
  ["rerun", "rerun"],
  ["confirm rerun", "rerun"],
  ["skip", "skip"],
  ["confirm skip", "skip"]
]);
var CHINESE_WORDS = /* @__PURE__ */ new Map([
  ["\u5B89\u5168", "safe"],
  ["\u5F3A\u5236", "force"],
  ["\u7B49\u5F85", "wait"],
  ["\u505C\u6B62", "stop"],
  ["\u786E\u8BA4", "confirm"],
  ["\u91CD\u8DD1", "rerun"],
  ["\u8DF3\u8FC7", "skip"],
  ["\u5F00\u59CB", "start"],
  ["\u5220\u9664", "drop"],
  ["\u79FB\u9664", "drop"],
  ["\u5168\u90E8", "all"],
  ["\u6240\u6709", "all"]
]);
var MISPLACED = {
  next: ["result"],
  resume: ["file"],
  defaults: ["file", "result"]
};
var invalid = (problem2) => ({ verb: "invalid", problem: problem2 });
var shown2 = (text) => clip(text, LONGEST_WORD);
var keywords = (text) => text.split(/\s+/, 4).map(fold).map((word) => CHINESE_WORDS.get(word) ?? word).join(" ");
function parseControl(command, input) {
  if (input === "") return { verb: command };
  const mode = MODES.get(keywords(input));
  const choice = CHOICES.get(keywords(input));
  if (command === "pause" && mode) return { verb: command, mode };
  if (command === "resume" && choice) return { verb: command, choice };
  return invalid({ kind: "unknown-word", command, word: shown2(input) });
}
function optionsAfter(verb, text) {
  const read = readOptions(text);
  const option = "options" in read && MISPLACED[verb]?.find((name) => name in read.options);
  return option ? { problem: { kind: "misplaced-option", option, verb } } : read;
}
var anyOf = (options) => Object.keys(options).length > 0;
function parseObjective(verb, text, input) {
  const read = optionsAfter(verb, text);
  if ("problem" in read) return invalid(read.problem);
  const { options, rest: objective, literal } = read;
  if (objective === "" && options.file === void 0)
    return verb === "start" && anyOf(options) ? { verb: "options", options } : invalid({ kind: "needs-objective", verb: verb === "start" ? "set" : verb });
  const leading = text.slice(0, text.length - objective.length);
  const slip = literal ? void 0 : findSlip({ verb, leading, objective });
  return slip ? invalid(slip) : { verb, objective, options, input };
}
function parseResume(text) {
  let before = "";
  let rest = text;
  for (let next; rest !== "" && !startsWithOption(rest); rest = next.rest) {
    next = splitWord(rest);
    before = `${before} ${next.word}`.trimStart();
    if (!CHOICES.has(keywords(before))) return void 0;
  }
  const read = optionsAfter("resume", rest);
  if ("problem" in read) return invalid(read.problem);
  const words = `${before} ${read.rest}`.trim();
  const choice = CHOICES.get(keywords(words));
  if (words !== "" && !choice)
    return invalid({ kind: "extra-text", verb: "resume", text: shown2(read.rest) });
  return {
    verb: "resume",
    goal: true,
    ...choice && { choice },
    ...anyOf(read.options) && { options: read.options }
  };
}
function parseDefaults(text) {
  if (text === "") return { verb: "defaults" };
  if (isNone(text) || verbOf(text) === "clear") return { verb: "defaults", options: null };
  if (!startsWithOption(text)) return void 0;
  const read = optionsAfter("defaults", text);
  if ("problem" in read) return invalid(read.problem);
  return read.rest === "" ? { verb: "defaults", options: read.options } : invalid({ kind: "extra-text", verb: "defaults", text: shown2(read.rest) });
}
function readPosition(text) {
  const digits = /^#?([1-9]\d{0,8})$/.exec(fold(text))?.[1];
  return digits === void 0 ? void 0 : Number(digits);
}
var hasNoLetters = (text) => !new RegExp("\\p{L}", "u").test(text);
function parseHistory(text) {
  if (text === "" || keywords(text) === "all") return { verb: "history" };
  const number = readPosition(text);
  if (number) return { verb: "history", number };
  return hasNoLetters(text) ? invalid({ kind: "bad-number", verb: "history", value: shown2(text) }) : void 0;
}
function parseNext(text, input) {
  if (text === "" || verbOf(text) === "list") return { verb: "queue" };
  if (keywords(text) === "start") return { verb: "queue-start" };
  const { word, rest } = splitWord(text);
  const drops = keywords(word) === "drop" && (hasNoLetters(rest) || splitWord(rest).rest === "");
  if (!drops) return parseObjective("next", text, input);
  const position = keywords(rest) === "all" ? "all" : readPosition(rest);
  return position ? { verb: "queue-drop", position } : invalid({ kind: "bad-number", verb: "next drop", value: shown2(rest) });
}
function beginsObjective(word, rest) {
  const next = fold(splitWord(rest).word);
  const article = ["a", "an", "the"].includes(next);
  return word === "set" ? article || next === "up" : word === "create" && article;
}
function splitVerb(input) {
  const [head, word] = new RegExp("^(\\p{Script=Han}{2,3})(?:[:\uFF1A]|(?=\\p{Nd}+$))", "u").exec(input) ?? [];
  return head && word ? { word, rest: skipGap(input.slice(head.length)) } : splitWord(input);
}
function parseVerb(input) {
  const { word, rest } = splitVerb(input);
  const verb = verbOf(word);
  switch (verb) {
    case void 0:
      return void 0;
    case "set":
    case "edit":
      return beginsObjective(fold(word), rest) ? void 0 : parseObjective(verb, rest, input);
    case "fail":
    case "abandon":
      return rest === "" ? invalid({ kind: "needs-reason", verb }) : { verb, reason: rest, input };
    case "pause": {
      const control = parseControl(verb, rest);
      return control.verb === verb ? control : void 0;
    }
    case "resume":
      return parseResume(rest);
    case "history":
      return parseHistory(rest);
    case "next":
      return parseNext(rest, input);
    case "defaults":
      return parseDefaults(rest);
    default:
      return rest === "" ? { verb } : void 0;
  }
}
function parseCommand(name, rawInput) {
  const input = skipGap(rawInput).trimEnd();
  if (name !== "goal") return parseControl(name, input);
  if (input === "") return { verb: "status" };
  return parseVerb(input) ?? parseObjective("start", input, input);
}
function setLine(input) {
  const { word, rest } = splitVerb(input);
  const hasOptions = ["edit", "next"].includes(verbOf(word) ?? "") && startsWithOption(rest);
  if (hasOptions) return `/goal set ${rest}`;
  return `/goal set ${beginsObjective("set", input) ? "-- " : ""}${input}`;
}

// src/shared/model/migrations.ts
import { z as z7 } from "zod";

// src/shared/model/record-v1.ts
import { z as z2 } from "zod";

// src/shared/guard/memory.ts
import { z } from "zod";
var count = z.lazy(() => z.number().nonnegative());
var hashes = z.lazy(() => z.array(z.number()).readonly());
var gap = z.lazy(() => z.enum(["none", "slow", "slept"]));
var repeat = z.lazy(
  () => z.object({
    key: z.number(),
    kind: z.enum(["reply", "calls", "polling", "background"]),
    label: z.string(),
    times: count,
    gap
  }).readonly()
);
var streak = z.lazy(
  () => z.object({
    /** Patience used by earlier rounds and by results. */
    used: count,
    /** Rounds that ended with nothing new. */
    rounds: count,
    /** Repeats that took real time. */
    polls: count,
    repeats: z.array(repeat).readonly(),
    gap,
    nudged: z.boolean(),
    /** The last step was a poll, and no wait has followed it yet. */
    justPolled: z.boolean(),
    /** The workspace was looked at during this streak, so the next look has something to go by. */
    looked: z.boolean(),
    /** Something ran since the last look. */
    ranSinceLook: z.boolean()
  }).readonly()
);
var round = z.lazy(
  () => z.object({
    progressed: z.boolean(),
    /** Patience used by this round's steps. */
    used: count,
    /** What the round costs if it ends with nothing new. Null until it repeats something. */
    price: count.nullable(),
    /** What the current step has cost. Null once it has brought something new. */
    step: count.nullable(),
    /** The guard has put a wait between two polls, and the round goes on after it. */
    suspended: z.boolean()
  }).readonly()
);
var guardMemory = z.lazy(
  () => z.object({
    /** Calls, results, replies and states of the workspace that were seen lately, oldest first. */
    seen: hashes,
    /** The words and phrases of recent long replies. */
    phrases: hashes,
    /** Ids that a repeated call gave out, such as that of a job started once more. */
    reissued: hashes,
    /** Everything since the last progress. */
    streak,
    round
  }).readonly()
);
var FRESH_GUARD = {
  seen: [],
  phrases: [],
  reissued: [],
  streak: {
    used: 0,
    rounds: 0,
    polls: 0,
    repeats: [],
    gap: "none",
    nudged: false,
    justPolled: false,
    looked: false,
    ranSinceLook: false
  },
  round: { progressed: false, used: 0, price: null, step: 0, suspended: false }
};

// src/shared/model/record-v1.ts
var amount = z2.lazy(() => z2.number().nullable());
var PAUSES = {
  paused: "asked",
  "stop-button": "stop-button",
  cancelled: "cancelled",
  reopened: "reopened"
};
var stop = z2.lazy(
  () => z2.looseObject({ cause: z2.string(), by: z2.string(), locked: z2.boolean() }).transform(({ cause, by, locked, ...rest }) => {
    const ended2 = cause === "complete" || cause === "abandoned";
    const kind = ended2 ? cause : cause in PAUSES ? "paused" : "blocked";
    return {
      ...rest,
      kind,
      cause: PAUSES[cause] ?? cause,
      by: by === "system" ? "host" : by,
      turn: null,
      ...locked && by !== "person" ? { personOnly: true } : {}
    };
  })
);
var summary = z2.lazy(
  () => z2.looseObject({
    limits: z2.object({
      rounds: z2.unknown(),
      agentRounds: amount,
      tokens: amount,
      ms: amount,
      check: z2.string().nullable()
    }),
    usage: z2.looseObject({}),
    stops: z2.array(stop)
  })
);
function summaryOf({ limits, usage: usage3, ...rest }) {
  const persons = (person) => ({ person, agent: null, settings: null });
  const options = {
    limits: {
      rounds: { ...persons(limits.rounds), agent: limits.agentRounds },
      tokens: persons(limits.tokens),
      time: persons(limits.ms),
      cost: persons(null)
    },
    check: limits.check === null ? null : { command: limits.check, folder: null },
    protect: null,
    review: false,
    unattended: false
  };
  const added = {
    timeline: [],
    closingMessage: "",
    lastCheck: null,
    lastReview: null,
    changedFiles: null
  };
  return { ...added, ...rest, options, usage: { ...usage3, cost: 0, unpriced: 0 } };
}
var goal = z2.lazy(
  () => summary.unwrap().extend({
    stop: stop.nullable(),
    wording: z2.string(),
    runs: z2.array(z2.looseObject({ callId: z2.string().nullable() })),
    timeline: z2.array(z2.looseObject({}))
  })
);
function goalOf(old, hold2) {
  return {
    ...summaryOf(old),
    status: old.stop ?? { kind: "active" },
    hold: hold2,
    revision: 0,
    // The brief has new rules, so the model gets it again.
    briefId: `${old.wording}x`,
    guard: FRESH_GUARD,
    restarts: 0,
    warnedOfTodos: false,
    failedReviews: 0,
    runs: old.runs.map((run2) => ({
      ...run2,
      kind: "subagent",
      carriers: run2.callId ? [run2.callId] : []
    })),
    timeline: old.timeline.map((moment2) => ({ ...moment2, turn: null, detail: "" }))
  };
}
var record = z2.lazy(
  () => z2.object({
    goal: goal.nullable(),
    history: z2.array(summary),
    pause: z2.object({ mode: z2.string(), unfinished: z2.boolean(), overtaken: z2.boolean() }).nullable(),
    held: z2.array(z2.unknown()),
    queued: z2.array(z2.unknown()),
    setAside: z2.unknown()
  })
);
function fromFormat1(stored) {
  const old = record.safeParse(stored).data;
  if (!old) return void 0;
  const { pause, held: calls2 } = old;
  const none = { kind: "none" };
  const unpaused = calls2.length > 0 ? { kind: "replaying", calls: calls2 } : none;
  const hold2 = pause ? { ...pause, kind: "paused", calls: calls2, left: pause.unfinished ? "work" : "nothing" } : unpaused;
  const stopped2 = old.goal?.stop;
  const goalsHold = stopped2 === null || stopped2?.kind === "paused" && stopped2.by === "person";
  return {
    version: 2,
    goal: old.goal && goalOf(old.goal, goalsHold ? hold2 : none),
    queue: [],
    history: old.history.map(summaryOf),
    hold: goalsHold ? none : hold2,
    callFates: [],
    reminders: [],
    pausedMessages: old.queued,
    alerts: [],
    lostRecord: old.setAside
  };
}

// src/shared/model/record.ts
import { z as z6 } from "zod";

// src/shared/model/goal.ts
import { z as z5 } from "zod";

// src/shared/guard/repetition.ts
import { z as z3 } from "zod";
var repetition = z3.lazy(
  () => z3.object({
    /**
     * `idle`: rounds with no call and nothing to read. `reply`: the same thing said again.
     * `calls`: the same calls with the same results. `polling`: the same, with real time between.
     * `background`: the same job or subagent, started again, with the same outcome.
     */
    kind: z3.enum(["idle", "reply", "calls", "polling", "background"]),
    /** Up to five calls, or the start of the reply. Each is one short line of the model's text. */
    what: z3.array(z3.string()).readonly(),
    /** Repeats since the last progress. For `idle`, rounds. */
    times: z3.number().nonnegative()
  }).readonly()
);

// src/shared/model/hold.ts
import { z as z4 } from "zod";
var call = z4.lazy(
  () => z4.object({
    id: z4.string(),
    name: z4.string(),
    /** The model's arguments, as the JSON text that it wrote. */
    args: z4.string()
  })
);
var heldCall = z4.lazy(
  () => call.unwrap().extend({
    /** `planned`: the turn has not reached it. `held`: it never started. `cut`: it started, and its effects are unknown. */
    state: z4.enum(["planned", "running", "held", "cut"])
  }).readonly()
);
var calls = z4.lazy(() => z4.array(heldCall).readonly());
var hold = z4.lazy(
  () => z4.discriminatedUnion("kind", [
    z4.object({ kind: z4.literal("none") }),
    z4.object({
      kind: z4.literal("paused"),
      calls,
      mode: z4.enum(["wait", "stop", "force"]),
      /** What the model has left to do. */
      left: z4.enum(["nothing", "work", "closing"]),
      /** The person wrote or edited the goal since, so held calls may no longer be wanted. */
      overtaken: z4.boolean()
    }),
    z4.object({ kind: z4.literal("replaying"), calls })
  ]).readonly()
);
var callFate = z4.lazy(
  () => call.unwrap().extend({
    state: z4.enum([
      "held",
      "interrupted",
      "running",
      "ran",
      "failed",
      "rejected",
      "skipped",
      "dropped"
    ]),
    /** The host's number for the turn that held it, or that ran it. */
    turn: z4.number().nullable(),
    output: z4.string()
  }).readonly()
);
var NO_HOLD = { kind: "none" };

// src/shared/model/goal.ts
var count2 = z5.lazy(() => z5.number().nonnegative());
var names = z5.lazy(() => z5.array(z5.string()).readonly());
var goalId = z5.lazy(() => z5.string().brand());
var actor = z5.lazy(() => z5.enum(["person", "agent", "host"]));
var limitSetter = z5.lazy(() => z5.enum(["person", "agent", "settings"]));
var INTERRUPTIONS = ["restarted", "reloaded", "reopened", "forked", "archived"];
var BLOCKS = [
  "round-limit",
  "token-limit",
  "time-limit",
  "cost-limit",
  "no-progress",
  "runtime-error",
  "user-reported"
];
var stop2 = z5.lazy(() => {
  const common = z5.object({
    by: actor,
    at: z5.number(),
    /** In the words of whoever stopped it, or the text of an error. */
    reason: z5.string(),
    /** What went wrong, when the plugin itself has something to add to the reason. */
    fault: z5.enum(["round-removed", "not-saved", "plugin", "unpriced", "restarts"]).optional(),
    /** Only a person may go on, although the cause alone would let the agent. */
    personOnly: z5.literal(true).optional()
  });
  return z5.discriminatedUnion("kind", [
    common.extend({
      kind: z5.literal("paused"),
      cause: z5.enum(["asked", "stop-button", "cancelled", "review-failed", ...INTERRUPTIONS])
    }),
    common.extend({
      kind: z5.literal("blocked"),
      cause: z5.enum([...BLOCKS, "foreign-block"]),
      /** The code of a block that the host or another plugin made. */
      code: z5.string().optional(),
      limitSetBy: limitSetter.optional(),
      repetition: repetition.optional()
    }),
    common.extend({ kind: z5.literal("complete") }),
    common.extend({ kind: z5.literal("abandoned") })
  ]);
});
var status = z5.lazy(() => z5.union([z5.object({ kind: z5.literal("active") }), stop2]));
var limitSources = z5.lazy(
  () => z5.object({
    person: z5.union([count2, z5.literal("none")]).nullable(),
    agent: count2.nullable(),
    settings: count2.nullable()
  }).readonly()
);
var goalOptions = z5.lazy(
  () => z5.object({
    /** Time is in milliseconds, and cost in the settings' currency. */
    limits: z5.object({
      rounds: limitSources,
      tokens: limitSources,
      time: limitSources,
      cost: limitSources
    }).readonly(),
    /** `folder` is where the session stood when the person set it. Null means where the session began. */
    check: z5.object({ command: z5.string(), folder: z5.string().nullable() }).readonly().nullable(),
    /** `baseline` names the stored state of the files when the person set it. */
    protect: z5.object({ globs: names, baseline: z5.string().nullable() }).readonly().nullable(),
    review: z5.boolean(),
    unattended: z5.boolean()
  }).readonly()
);
var usage2 = z5.lazy(
  () => z5.object({
    tokens: count2,
    cacheReads: count2,
    cost: count2,
    /** Requests whose provider reported no usage, and those whose model had no price. */
    unreported: count2,
    unpriced: count2,
    /** Time spent running or waiting. Every deadline is measured on this clock, which never goes back. */
    ms: count2
  }).readonly()
);
var run = z5.lazy(
  () => z5.object({
    id: z5.string(),
    kind: z5.enum(["subagent", "workflow-agent", "message"]),
    /** The subagent's session. A continued subagent has several runs. */
    child: z5.string(),
    /** The subagent that started it, or null for the goal's own agent. */
    parent: z5.string().nullable(),
    /** The tool call that started it. */
    callId: z5.string().nullable(),
    /** The ids of the messages and tool results that should carry its output. */
    carriers: names,
    label: z5.string(),
    /** `delivered`: the output is in a reader's context, and no request has held it yet. */
    state: z5.enum(["running", "unread", "delivered", "read", "lost"]),
    /** Whose context it was delivered to. */
    reader: z5.string().nullable(),
    outcome: z5.string(),
    output: z5.string()
  }).readonly()
);
var waitKind = z5.lazy(
  () => z5.enum(["plan", "approval", "asking", "provider", "sleep", "subagents", "jobs", "question"])
);
var verifierName = z5.lazy(() => z5.enum(["runs", "todos", "protect", "check", "review"]));
var happening = z5.lazy(
  () => z5.discriminatedUnion("kind", [
    z5.object({ kind: z5.enum(["start", "edit", "resume", "nudge"]) }),
    z5.object({ kind: z5.literal("round"), round: count2 }),
    /** `detail` names what was awaited. */
    z5.object({ kind: z5.literal("wait"), wait: waitKind, detail: z5.string() }),
    z5.object({ kind: z5.literal("options"), changed: names, options: goalOptions }),
    z5.object({ kind: z5.literal("refusal"), verifier: verifierName, detail: z5.string() }),
    z5.object({ kind: z5.literal("question"), callId: z5.string(), detail: z5.string() }),
    /** A provider's error, or a question with the person's answer. */
    z5.object({ kind: z5.enum(["error", "answer"]), detail: z5.string() })
  ])
);
var when = z5.lazy(() => z5.object({ at: z5.number(), turn: count2.nullable() }));
var moment = z5.lazy(() => z5.intersection(when, happening).readonly());
var UNKNOWN_FILES = ["not-git", "timed-out", "failed", "no-baseline"];
var changedFiles = z5.lazy(
  () => z5.union([
    z5.object({ added: names, changed: names, removed: names, more: count2 }),
    z5.object({ unknown: z5.enum(UNKNOWN_FILES) })
  ]).readonly()
);
var limit = z5.lazy(() => z5.object({ amount: count2, by: limitSetter }).readonly());
var summary2 = z5.lazy(
  () => z5.object({
    id: goalId,
    /** The id of the host's goal, on a host that has goals. */
    hostId: z5.string().nullable(),
    objective: z5.string(),
    startedAt: z5.number(),
    rounds: count2,
    options: goalOptions,
    /** The round limit when it ended, which a later change of the settings leaves alone. */
    finalRoundLimit: limit.nullable().optional(),
    usage: usage2,
    stops: z5.array(z5.intersection(stop2, z5.object({ turn: count2.nullable() }))).readonly(),
    timeline: z5.array(moment).readonly(),
    /** The model's last message after the latest stop. Empty when there was none. */
    closingMessage: z5.string(),
    lastCheck: z5.object({
      at: z5.number(),
      passed: z5.boolean(),
      exitCode: z5.number().nullable(),
      output: z5.string()
    }).readonly().nullable(),
    lastReview: z5.object({ at: z5.number(), passed: z5.boolean(), findings: z5.string() }).readonly().nullable(),
    /** The name of the files' baseline, if it is that of a goal which the agent set this one over. */
    inheritedBaseline: z5.string().optional(),
    /** As of the latest stop. `pending` until the host has looked. */
    changedFiles: z5.union([changedFiles, z5.literal("pending")]).nullable()
  })
);
var goal2 = z5.lazy(
  () => summary2.unwrap().extend({
    status,
    /** A person's pause of this goal, with the calls that it holds. */
    hold,
    /** Counts the changes of the objective. */
    revision: count2,
    /** Changes whenever the brief does. */
    briefId: z5.string(),
    steps: count2,
    /** The last round was cut short, so the next turn finishes it and uses no round. */
    midRound: z5.boolean(),
    guard: guardMemory,
    /** Restarts of the host since the last progress. */
    restarts: count2,
    runs: z5.array(run).readonly(),
    /** A completion has been refused once for open to-dos. */
    warnedOfTodos: z5.boolean(),
    /** Since the goal began or was resumed. */
    failedReviews: count2,
    lastReply: z5.string(),
    /** On a host that only observes: the conversation that the goal follows, and the last event counted. */
    conversation: z5.object({ scope: z5.string(), sequence: z5.number(), answered: z5.boolean() }).readonly().nullable()
  })
);
var pastGoal = z5.lazy(
  () => summary2.unwrap().extend({ outcome: z5.enum(["complete", "abandoned", "replaced", "cleared"]) }).readonly()
);
var NO_USAGE = {
  tokens: 0,
  cacheReads: 0,
  cost: 0,
  unreported: 0,
  unpriced: 0,
  ms: 0
};

// src/shared/model/record.ts
var RECORD_VERSION = 2;
var queuedGoal = z6.lazy(
  () => z6.object({ objective: z6.string(), options: goalOptions }).readonly()
);
var ALERT_EVENTS = [
  "complete",
  "abandoned",
  "blocked",
  "paused",
  "restarted",
  "question",
  "approval",
  "quota"
];
var alert = z6.lazy(
  () => z6.object({
    /** Counts from 1 in each session. */
    id: z6.number(),
    event: z6.enum(ALERT_EVENTS),
    goalId,
    at: z6.number(),
    /** Null while the goal goes on. */
    stop: stop2.nullable(),
    /** The question, what needs approval, or the provider's error. */
    detail: z6.string(),
    sent: z6.boolean()
  }).readonly()
);
var sessionRecord = z6.lazy(
  () => z6.object({
    version: z6.literal(RECORD_VERSION),
    goal: goal2.nullable(),
    queue: z6.array(queuedGoal).readonly(),
    history: z6.array(pastGoal).readonly(),
    /** A person's pause of a task that is not the goal's. */
    hold,
    callFates: z6.array(callFate).readonly(),
    /** A person's messages that wait in the host's inbox during a pause, in the host's own form. */
    pausedMessages: z6.array(z6.unknown()).readonly(),
    alerts: z6.array(alert).readonly(),
    /** The host's scheduled reminders that a goal owns, while they are still to come. */
    reminders: z6.array(z6.object({ id: z6.string(), label: z6.string(), goal: goalId }).readonly()).readonly().default([]),
    /** An earlier record is gone, or could not be read and was kept under `name`. */
    lostRecord: z6.object({ problem: z6.enum(["corrupt", "newer", "missing"]), name: z6.string() }).readonly().nullable()
  })
);
var EMPTY_RECORD = {
  version: RECORD_VERSION,
  goal: null,
  queue: [],
  history: [],
  hold: NO_HOLD,
  callFates: [],
  pausedMessages: [],
  alerts: [],
  reminders: [],
  lostRecord: null
};

// src/shared/model/migrations.ts
var MIGRATIONS = { 1: fromFormat1 };
var versioned = z7.lazy(() => z7.object({ version: z7.int().positive() }));
function readRecord(stored, keepAs) {
  if (stored === void 0) return { record: EMPTY_RECORD, keepAs: null };
  const version = versioned.safeParse(stored).data?.version ?? RECORD_VERSION;
  let migrated = stored;
  for (let from = version; from < RECORD_VERSION; from++) migrated = MIGRATIONS[from]?.(migrated);
  const parsed = sessionRecord.safeParse(migrated);
  if (parsed.success) return { record: parsed.data, keepAs: null };
  const problem2 = version > RECORD_VERSION ? "newer" : "corrupt";
  return { record: { ...EMPTY_RECORD, lostRecord: { problem: problem2, name: keepAs } }, keepAs };
}

// src/shared/model/settings.ts
import { z as z8 } from "zod";
var SETTING_KEYS = Object.keys(SETTINGS);
var DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_KEYS.map((key) => [key, SETTINGS[key].default])
);
var SPECS = new Map(Object.entries(SETTINGS));

// src/shared/model/state.ts
var STEADY_PACE = {
  wait: null,
  due: null,
  sleep: null,
  idle: false,
  naps: 0,
  checkIns: 0,
  outage: null
};
function initialState(saved, now) {
  return {
    saved,
    live: {
      session: "open",
      turn: null,
      turnNumber: null,
      turnBeginning: false,
      calls: [],
      verifying: null,
      clock: now,
      pace: STEADY_PACE,
      dialog: { plan: false, approvals: [], asking: [], unanswered: 0, unseenMessages: [] },
      work: { children: [], jobs: [], wakes: [] },
      upNext: null,
      notes: [],
      told: null
    }
  };
}
function newTurn(origin) {
  return {
    ...origin,
    stage: "opening",
    purpose: "work",
    asked: false,
    requests: 0,
    briefId: null,
    parked: false,
    idleCalls: 0,
    sleep: null,
    spent: NO_USAGE,
    heardAt: 0,
    compactionOutage: null
  };
}

// src/shared/queries/goal.ts
var isFinished = (status2) => status2.kind === "complete" || status2.kind === "abandoned";
var stopOf = (goal3) => !goal3 || goal3.status.kind === "active" ? null : goal3.status;
function activeGoal({ saved: { goal: goal3 }, live }) {
  return goal3?.status.kind === "active" && live.session !== "elsewhere" ? goal3 : null;
}
function openGoal({ saved: { goal: goal3 } }) {
  return goal3 && !isFinished(goal3.status) ? goal3 : null;
}
function allGoals({ saved: { history: history2, goal: goal3 } }) {
  return goal3 ? [...history2, goal3] : history2;
}
function stopKey(goal3) {
  return goal3 ? `${goal3.id} ${goal3.status.kind} ${stopOf(goal3)?.at}` : "cleared";
}
function liveTurn({ live: { turn } }) {
  return turn?.stage === "ending" || turn?.stage === "cut" ? null : turn;
}
var isClosing = (turn) => turn?.purpose === "closing-due" || turn?.purpose === "closing";
var isLastWord = (turn) => turn?.purpose === "closing" || turn?.purpose === "wrap-up";
function roundIsOver(state) {
  const { turn } = state.live;
  return turn?.kind === "round" && activeGoal(state)?.id !== turn.goal;
}

// src/shared/model/answers.ts
var accepted = (reply) => ({ ...reply, ok: true });
var refused = (reply) => ({ ...reply, ok: false });
var allow = (result) => ({ kind: "accepted", result });
var deny = (result) => ({ kind: "refused", result });

// src/shared/model/events.ts
var NO_SURROUNDINGS = {
  folder: null,
  model: null,
  defaults: {},
  baseline: null
};

// src/shared/queries/authority.ts
var ALWAYS = ["set", "change", "complete", "fail", "abandon", "clear"];
var AUTHORITY = {
  none: { person: ["start", "set"], "asked-agent": ["set"], agent: [] },
  active: {
    person: [...ALWAYS, "pause"],
    "asked-agent": ["set", "pause", "complete", "abandon"],
    agent: ["pause", "complete", "abandon"]
  },
  // The agent paused it, or the host went away.
  idle: {
    person: [...ALWAYS, "pause", "resume"],
    "asked-agent": ["set", "resume", "complete", "abandon"],
    agent: ["resume", "complete", "abandon"]
  },
  "person-only": { person: [...ALWAYS, "resume"], "asked-agent": [], agent: [] },
  blocked: {
    person: [...ALWAYS, "resume"],
    "asked-agent": ["set", "resume", "complete", "abandon"],
    agent: ["abandon"]
  },
  abandoned: {
    person: [...ALWAYS, "start", "resume"],
    "asked-agent": ["set", "resume", "complete"],
    agent: []
  },
  complete: { person: ["start", "set", "clear"], "asked-agent": ["set"], agent: [] }
};
function standingOf(status2) {
  if (!status2) return "none";
  if (status2.kind !== "paused") return status2.kind;
  return status2.by === "person" || status2.cause === "review-failed" ? "person-only" : "idle";
}
var isPersonOnly = (stop3) => stop3.personOnly === true || standingOf(stop3) === "person-only";
function may(sender, verb, goal3) {
  const status2 = goal3?.status;
  if (sender !== "person" && status2 && status2.kind !== "active" && status2.kind !== "complete" && isPersonOnly(status2))
    return false;
  return AUTHORITY[standingOf(status2)][sender].includes(verb);
}

// src/shared/queries/budgets.ts
var BUDGETS = {
  // The round settings apply to running goals as well, so no goal keeps a copy.
  rounds: { cause: "round-limit", used: ({ rounds }) => rounds, initial: () => 0, portable: true },
  tokens: {
    cause: "token-limit",
    used: ({ usage: usage3 }) => usage3.tokens,
    initial: ({ tokenLimit }) => tokenLimit,
    portable: false
  },
  time: {
    cause: "time-limit",
    used: ({ usage: usage3 }) => usage3.ms,
    initial: ({ timeLimitMinutes }) => timeLimitMinutes * 6e4,
    portable: true
  },
  cost: {
    cause: "cost-limit",
    used: ({ usage: usage3 }) => usage3.cost,
    initial: ({ costLimit }) => costLimit,
    portable: false
  }
};
var BUDGET_NAMES = Object.keys(BUDGETS);
var limit2 = (amount2, by) => typeof amount2 === "number" ? { amount: amount2, by } : null;
function roundLimit({ options, finalRoundLimit }, settings) {
  const { person, agent } = options.limits.rounds;
  if (finalRoundLimit !== void 0) return finalRoundLimit;
  if (person !== null) return limit2(person, "person");
  return {
    agent: limit2(agent, "agent"),
    unlimited: null,
    fixed: limit2(settings.roundLimit, "settings")
  }[settings.roundLimitMode];
}
function limitOf(goal3, budget, settings) {
  if (budget === "rounds") return roundLimit(goal3, settings);
  const sources = goal3.options.limits[budget];
  const given = sources.person === null ? limit2(sources.settings, "settings") : limit2(sources.person, "person");
  return (sources.agent ?? Infinity) < (given?.amount ?? Infinity) ? limit2(sources.agent, "agent") : given;
}
function isSpent(goal3, budget, settings, inRound = goal3.midRound) {
  const grace = budget === "rounds" && inRound ? 1 : 0;
  return BUDGETS[budget].used(goal3) >= (limitOf(goal3, budget, settings)?.amount ?? Infinity) + grace;
}
function exhaustedBudget(goal3, settings) {
  return BUDGET_NAMES.find((budget) => budget !== "rounds" && isSpent(goal3, budget, settings)) ?? null;
}
function spentBudget(goal3, settings) {
  return exhaustedBudget(goal3, settings) ?? (isSpent(goal3, "rounds", settings) ? "rounds" : null);
}
function limitWasRaised(goal3, settings) {
  const { status: status2 } = goal3;
  if (status2.kind !== "blocked" || status2.fault) return false;
  return BUDGET_NAMES.some(
    (budget) => BUDGETS[budget].cause === status2.cause && !isSpent(goal3, budget, settings)
  );
}
var priceOf = ({ prices }, model) => Object.hasOwn(prices, model) ? prices[model] : void 0;
function unpricedModel(goal3, settings) {
  const { status: status2 } = goal3;
  const blocked = status2.kind === "blocked" && status2.fault === "unpriced";
  return blocked && limitOf(goal3, "cost", settings) && !priceOf(settings, status2.reason) ? status2.reason : null;
}

// src/shared/queries/holds.ts
var TASKS = ["chat", "goal"];
var holdOf = ({ saved }, task) => task === "chat" ? saved.hold : saved.goal?.hold ?? NO_HOLD;
function pauseOf(state, task) {
  const hold2 = holdOf(state, task);
  return hold2.kind === "paused" ? hold2 : null;
}
var pausedTask = (state) => TASKS.find((task) => pauseOf(state, task)) ?? null;
function heldCalls(state, task, ...states) {
  const hold2 = holdOf(state, task);
  if (hold2.kind === "none") return [];
  return states.length === 0 ? hold2.calls : hold2.calls.filter((call2) => states.includes(call2.state));
}
var allHeldCalls = (state) => [
  ...heldCalls(state, "chat"),
  ...heldCalls(state, "goal")
];
function taskOfTurn(state) {
  const { goal: goal3 } = state.saved;
  if (activeGoal(state)) return "goal";
  return goal3 && goal3.hold.kind !== "none" && state.live.turn?.goal === goal3.id ? "goal" : "chat";
}
var turnPause = (state) => pauseOf(state, taskOfTurn(state));
function personPaused({ saved: { goal: goal3 } }) {
  return goal3?.status.kind === "paused" && goal3.status.by === "person" ? goal3 : null;
}
function isPausing(state) {
  const started3 = state.live.calls.filter((call2) => call2.stage !== "planned");
  const awaitsPerson = started3.length > 0 && started3.every((call2) => call2.stage === "awaiting");
  return turnPause(state) !== null && liveTurn(state)?.parked === false && !awaitsPerson;
}
function pausableTask(state) {
  const { work, upNext } = state.live;
  if (activeGoal(state)) return "goal";
  if (liveTurn(state)) return turnPause(state) ? null : "chat";
  if (pauseOf(state, "chat")) return null;
  if (upNext !== null) return "chat";
  if (may("person", "pause", state.saved.goal)) return "goal";
  return [...work.children, ...work.jobs].some(
    ({ task, cancelled }) => task === "chat" && !cancelled
  ) ? "chat" : null;
}
function canCancel(state) {
  const chatWorks = state.live.work.children.some(
    ({ task, cancelled }) => task === "chat" && !cancelled
  );
  const holdsCalls = heldCalls(state, "goal").length > 0;
  return liveTurn(state) !== null || activeGoal(state) !== null || state.saved.hold.kind !== "none" || holdsCalls || chatWorks;
}
function resumableTask(state, goalFirst) {
  const goal3 = may("person", "resume", state.saved.goal) ? "goal" : null;
  const chat = pauseOf(state, "chat") ? "chat" : null;
  return goalFirst ? goal3 ?? chat : chat ?? goal3;
}
function needsChoice(state, task) {
  const pause = pauseOf(state, task);
  return pause !== null && pause.calls.some((call2) => call2.state === "cut" || pause.overtaken && call2.state === "held");
}

// src/shared/queries/verification.ts
function inquiryMustStop(state, settings, claim, ended2 = false) {
  const { goal: goal3 } = state.saved;
  const { verifying } = state.live;
  const turn = liveTurn(state);
  if (!goal3 || !turn || verifying === null || turnPause(state) || goal3.briefId !== claim.briefId)
    return true;
  const exhausted = ended2 ? null : exhaustedBudget(goal3, settings);
  const outOfTime = exhausted === "time" && goal3.status.kind === "active";
  const cannotPay = exhausted !== null && verifying === "review";
  return outOfTime || cannotPay || !may(turn.asked ? "asked-agent" : "agent", "complete", goal3);
}
var filesBaselineOf = ({ inheritedBaseline, hostId, id }) => inheritedBaseline ?? `files-${hostId ?? id}`;

// src/shared/queries/work.ts
var blockingRuns = (goal3) => goal3.runs.filter((run2) => run2.state !== "read" && run2.state !== "lost");
function runningSubagents({ saved: { goal: goal3 }, live }) {
  if (!goal3) return [];
  const runs2 = goal3.runs.filter((run2) => run2.state === "running");
  const listed = (job) => job.kind === "subagent" && runs2.some((run2) => run2.callId === job.callId);
  const jobs = live.work.jobs.filter(
    (job) => job.kind !== "command" && job.owner === goal3.id && !job.cancelled && !listed(job)
  );
  return [...runs2, ...jobs];
}
var runningCommands = ({ live }) => live.work.jobs.filter((job) => job.kind === "command");
function hasBackgroundWork(state) {
  const { work, dialog } = state.live;
  return runningSubagents(state).length > 0 || work.jobs.length + dialog.unanswered > 0 || work.children.some((child) => !child.cancelled);
}
function mayWake(state, id) {
  const isIt = (other) => other.id === id;
  const entry = state.live.work.wakes.find(isIt) ?? state.saved.reminders.find(isIt);
  return !entry || entry.goal === activeGoal(state)?.id;
}
function isNews(state, arrival) {
  if (arrival.kind === "result") return mayWake(state, arrival.from);
  if (arrival.kind === "reminder") {
    if (openGoal(state) !== activeGoal(state)) return false;
    return arrival.ids.length === 0 || arrival.ids.some((id) => mayWake(state, id));
  }
  if (arrival.kind !== "report") return arrival.kind !== "wake";
  const aboutToEnd = state.live.work.children.some(
    (child) => child.id === arrival.from && child.reported && child.owner !== null
  );
  return mayWake(state, arrival.from) && !aboutToEnd;
}

// src/shared/guard/noise.ts
var anyOf2 = (...patterns) => new RegExp(`(?!(?<=\\d)\\d)(?:${patterns.map(({ source }) => source).join("|")})`, "gi");
var ID = anyOf2(
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
  /\b(?:bash|pwsh|job|run|subagent|workflow|pytest|thread|worker)-(?=[a-f]*\d)[\da-f]+\b/,
  /\b0x[\da-f]{6,}/,
  // Hexadecimal, unless it is a plain number or could be a word.
  /\b(?=[\da-f]{0,64}[a-f])(?=[\da-f]{0,64}\d)[\da-f]{7,128}\b/,
  // A long token in which letters and digits are mixed.
  /(?<![a-z\d])(?=[a-z]{0,40}\d{1,40}[a-z]{1,40}\d)[a-z\d]{16,128}\b/
);
var ATTEMPT = /\b(?:attempt|retry|try)[ #:=]{1,3}\d+|第 ?\d+ ?次/;
var NOISE = anyOf2(
  ID,
  ATTEMPT,
  // Values that their label gives away.
  /(?:\b(?:pid|ppid|seed|goroutine|elapsed|took|uptime|age|nonce|etag|cf-ray)|(?:duration|latency|time)(?:_?(?:ms|total))?|timestamp)["']?[ :=]{1,12}["']?\d[\w.-]*/,
  /(?:request|trace|span|correlation|session)[-_ ]?id["']?[ :=]{1,3}["']?[\w.:=-]+/,
  /\(node:\d+\)|==\d+==|\(\d+\) panicked|line \d+: +\d+ (?=[a-z])/,
  // Temporary files, and ports that the system chose.
  /[/\\](?:tmp|temp|T)[/\\][\w.-]+/,
  /(?:localhost|127\.0\.0\.1|\]):[3-6]\d{4}\b|\bport [3-6]\d{4}\b/,
  // DSH's notes on an output that it shortened.
  /full output: [^\]\n]*|\(Omitted \d+ bytes[^\n]*/,
  // Clock times, also as seconds or milliseconds since 1970.
  /(?<!\d)\d\d?[:_]\d\d[:_]\d\d(?:[.,_]\d+)?|(?<![\w:.])\d\d?:\d\d(?:\.\d+)?(?![\d:])/,
  /\b1[6-9]\d{8}(?:\d{3}){0,3}(?:\.\d+)?\b/,
  // Durations, speeds, and sizes that are measured and not counted.
  /(?<![\w.])(?:\d{1,9}(?:[.,]\d+)? ?(?:[nµμum]?s|m|h|(?:milli)?sec(?:ond)?s?|min(?:ute)?s?|hours?|毫秒|秒|分钟)(?![a-z])){1,4}/,
  /(?<![\w.])\d{1,9}(?:\.\d+)? ?(?:[a-z]{1,10}\/s(?:ec)?\b|[kmg]i?b (?:heap|rss))|memory: [\d.]+/,
  /(?<![\w.])\d{1,9}\.\d{3,}(?![\d.%])/
);
var METER = /^[ \d.kMG]{20,80}(?:(?:--:--:--|\d+:\d\d:\d\d) +){3}[\d.kMG]+/gm;
var COLOUR = /\u001b\[[\d;]*[a-z]/gi;
var LAYOUT = /[ \t\r()[\]=]+/g;
var withoutNoise = (text) => text.replace(COLOUR, "").replace(METER, "").replace(NOISE, "").replace(LAYOUT, "");
var READ_WHOLE = 6e3;
var END_READ = 3e3;
var END_KEPT = 1200;
function essence(text) {
  if (text.length <= READ_WHOLE) return withoutNoise(text);
  const end2 = text.slice(-END_READ);
  const start2 = end2.includes("[output truncated") ? "" : text.slice(0, END_READ);
  return `${withoutNoise(start2).slice(0, END_KEPT)}
${withoutNoise(end2).slice(-END_KEPT)}`;
}
function addToHash(sum, text) {
  const hash = fingerprint(text);
  const stirred = Math.imul(hash ^ hash >>> 16, 2246822507);
  return sum + (stirred ^ stirred >>> 13) >>> 0;
}
function gist(text) {
  let sum = 0;
  for (const line2 of essence(text).split("\n")) if (line2) sum = addToHash(sum, line2);
  return sum;
}
var IDS_READ = 500;
var idsIn = (text) => text.slice(0, IDS_READ).match(ID) ?? [];
var withoutIds = (text) => text.slice(0, IDS_READ).replace(ID, "") + text.slice(IDS_READ);
var COUNTER = anyOf2(ATTEMPT, /\bsleep [\d.]+/);
var withoutCounters = (text) => text.replace(COUNTER, "");

// src/shared/guard/calls.ts
var ASIDES = /* @__PURE__ */ new Set(["description", "justification", "reason", "timeoutMs", "timeout_ms"]);
var LABEL_LENGTH = 80;
var STATUS_READ = 400;
function argumentsOf(args) {
  try {
    return { ...JSON.parse(args) };
  } catch {
    return { args };
  }
}
var reportsFailure = (text) => /exit code: -?[1-9]|\[status: (?:failed|killed)|\[timed out|\[killed by/.test(
  text.slice(-STATUS_READ)
);
function readCall({ name, args, text }) {
  const given = argumentsOf(args);
  const entries = Object.entries(given).filter(([key]) => !ASIDES.has(key));
  const action = name === GOAL_TOOL ? given.action : void 0;
  const values = entries.map(
    ([, value]) => typeof value === "string" ? value : JSON.stringify(value)
  );
  const sorted = entries.toSorted(([a], [b]) => a < b ? -1 : 1);
  return {
    identity: name + withoutCounters(JSON.stringify(name === GOAL_TOOL ? [action] : sorted)),
    label: oneLine(`${name} ${values.join(" ")}`, LABEL_LENGTH),
    action,
    peeks: action === "get" || name === "job_output" && /\[status: (?:running|stopping)/.test(text.slice(-STATUS_READ))
  };
}
var keyOf = (identity, result) => fingerprint(identity, result);

// src/shared/guard/patience.ts
var COST = {
  round: 60,
  /** A job or subagent that was started again and ended as before. */
  rerun: 45,
  step: 20,
  /** Looking at something once more is common in honest work. Going round again is not. */
  secondLook: 10,
  failedPoll: 17,
  poll: 8
};
var POLLS_WITHOUT_WAIT = 2;
var SHORTEST_WAIT_MS = 1e3;
var LONGEST_WAIT_MS = 36e5;
var NAMED = 5;
var used = ({ streak: streak2, round: round2 }) => streak2.used + round2.used;
var pollsOver = ({ streak: streak2 }, stallRounds) => streak2.polls - POLLS_WITHOUT_WAIT * stallRounds;
function repetitionOf({ streak: { repeats, rounds } }) {
  const kind = ["background", "polling", "calls", "reply"].find(
    (candidate) => repeats.some((repeat2) => repeat2.kind === candidate)
  );
  if (!kind) return { kind: "idle", what: [], times: rounds };
  const ofKind = repeats.filter((repeat2) => repeat2.kind === kind);
  const named = repeats.filter((repeat2) => repeat2.kind === "reply" === (kind === "reply"));
  return {
    kind,
    what: [...new Set(named.map(({ label }) => label).filter(Boolean))].slice(-NAMED),
    times: ofKind.reduce((sum, { times }) => sum + times, 0)
  };
}
function wantsLook(memory, stallRounds) {
  const nearNudge = used(memory) >= stallRounds * COST.round / 2 || pollsOver(memory, stallRounds) >= 0;
  return stallRounds > 0 && memory.streak.ranSinceLook && nearNudge;
}
function judge(memory, { stallRounds, canWait }) {
  if (stallRounds === 0) return { memory, verdict: { kind: "go" } };
  const { streak: streak2, round: round2 } = memory;
  const patience = stallRounds * COST.round;
  const polls = pollsOver(memory, stallRounds);
  const warned = streak2.nudged || stallRounds === 1 && streak2.used >= patience;
  if (used(memory) >= patience && warned) {
    if (!canWait || streak2.used >= patience)
      return { memory, verdict: { kind: "block", repetition: repetitionOf(memory) } };
    return {
      memory: { ...memory, round: { ...FRESH_GUARD.round, price: round2.price } },
      verdict: { kind: "wait", ms: null }
    };
  }
  if (polls > 0 && streak2.justPolled)
    return {
      memory: {
        ...memory,
        streak: { ...streak2, justPolled: false },
        round: { ...round2, suspended: true }
      },
      verdict: { kind: "wait", ms: Math.min(SHORTEST_WAIT_MS * 2 ** (polls - 1), LONGEST_WAIT_MS) }
    };
  const nudgeDue = used(memory) >= Math.max(patience - COST.round, patience / 2) || polls > 0;
  if (!nudgeDue || streak2.nudged) return { memory, verdict: { kind: "go" } };
  return {
    memory: { ...memory, streak: { ...streak2, nudged: true } },
    verdict: { kind: "nudge", repetition: repetitionOf(memory) }
  };
}

// src/shared/guard/prose.ts
var UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
var TOKEN = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{M}])+`, "gu");
var END_READ2 = 1e3;
var STEM = 5;
var LEAST_WORDS = 40;
var NEW_SHARE = 0.62;
var PHRASES_KEPT = 500;
var PHRASES_A_TEXT = 200;
var hashOf = (phrase) => fingerprint(phrase) % 999983;
function phrasesOf(text) {
  const read = text.length > 2 * END_READ2 ? `${text.slice(0, END_READ2)} ${text.slice(-END_READ2)}` : text;
  const phrases = /* @__PURE__ */ new Set();
  let words = 0;
  let previous = "";
  for (const [token, unspaced] of read.toLowerCase().matchAll(TOKEN)) {
    if (unspaced) {
      words += token.length / 2;
      for (let at = 1; at < token.length; at++) phrases.add(hashOf(token.slice(at - 1, at + 1)));
    } else {
      words++;
      const stem = token.slice(0, STEM);
      phrases.add(hashOf(stem)).add(hashOf(`${previous} ${stem}`));
      previous = stem;
    }
  }
  return words < LEAST_WORDS ? null : [...Uint32Array.from(phrases).sort().slice(0, PHRASES_A_TEXT)];
}
function compare(known, phrases) {
  const current = new Set(phrases);
  const others = known.filter((phrase) => !current.has(phrase));
  const shared = known.length - others.length;
  return {
    mostlyNew: 1 - shared / phrases.length >= NEW_SHARE,
    known: [...others, ...phrases].slice(-PHRASES_KEPT)
  };
}

// src/shared/guard/novelty.ts
var SEEN_KEPT = 200;
var REISSUED_KEPT = 32;
var REPEATS_KEPT = 24;
var EXCERPT_LENGTH = 80;
var REAL_TIME_MS = 1e3;
var STEPS_A_ROUND = COST.round / COST.step;
var withLatest = (list, added, kept) => [...list.filter((item) => !added.includes(item)), ...new Set(added)].slice(-kept);
var see = (memory, ...keys) => ({
  ...memory,
  seen: withLatest(memory.seen, keys, SEEN_KEPT)
});
var withStreak = (memory, change) => ({
  ...memory,
  streak: { ...memory.streak, ...change }
});
var progress = (memory) => ({
  ...memory,
  streak: FRESH_GUARD.streak,
  round: { ...FRESH_GUARD.round, progressed: true, step: null }
});
var forgive = (memory) => ({
  ...memory,
  streak: FRESH_GUARD.streak,
  round: FRESH_GUARD.round
});
function timePassed(memory, passed) {
  const widen = (gap3) => gap3 === "slept" ? gap3 : passed;
  const { gap: gap2, repeats } = memory.streak;
  return withStreak(memory, {
    gap: widen(gap2),
    repeats: repeats.map((repeat2) => ({ ...repeat2, gap: widen(repeat2.gap) }))
  });
}
var repeatOf = (memory, key) => memory.streak.repeats.find((repeat2) => repeat2.key === key);
function listRepeat(memory, repeat2) {
  const others = memory.streak.repeats.filter(({ key }) => key !== repeat2.key);
  const times = (repeatOf(memory, repeat2.key)?.times ?? 0) + 1;
  return withStreak(memory, {
    repeats: [...others, { ...repeat2, times, gap: "none" }].slice(-REPEATS_KEPT)
  });
}
function charge(memory, cost, roundPrice) {
  const { round: round2 } = memory;
  if (round2.step === null) return memory;
  const step = Math.max(round2.step, cost);
  const price = Math.max(round2.price ?? 0, roundPrice);
  return { ...memory, round: { ...round2, step, price, used: round2.used + step - round2.step } };
}
function readProse(memory, text) {
  const phrases = phrasesOf(text);
  if (!phrases) return [memory, null];
  const key = phrases.reduce((sum, phrase) => sum + phrase);
  const { mostlyNew, known } = compare(memory.phrases, phrases);
  return [see({ ...memory, phrases: known }, key), mostlyNew && !memory.seen.includes(key)];
}
function sawReply(before, text) {
  const begun = withStreak(
    { ...before, round: { ...before.round, step: 0 } },
    { justPolled: false }
  );
  const [memory, isNew] = readProse(begun, text);
  if (isNew === null) return memory;
  if (isNew) return progress(memory);
  return listRepeat(memory, { key: 0, kind: "reply", label: oneLine(text, EXCERPT_LENGTH) });
}
function repeatedCall(memory, key, label, failed) {
  const earlier = repeatOf(memory, key);
  const gap2 = earlier?.gap ?? memory.streak.gap;
  const listed = listRepeat(memory, { key, label, kind: gap2 === "none" ? "calls" : "polling" });
  switch (gap2) {
    case "slept":
      return charge(listed, 0, 0);
    case "slow": {
      const polls = memory.streak.polls + (memory.streak.justPolled ? 0 : 1);
      const polled = withStreak(listed, { polls, justPolled: true });
      return charge(polled, failed ? COST.failedPoll : COST.poll, 0);
    }
    case "none": {
      const cost = earlier ? COST.step : COST.secondLook;
      return charge(listed, cost, cost * STEPS_A_ROUND);
    }
  }
}
function sawCall(before, call2) {
  const { identity, label, action, peeks } = readCall(call2);
  if (action === "wait" && !call2.failed) return before;
  const failed = call2.failed || reportsFailure(call2.text);
  const result = peeks ? 0 : gist(call2.text);
  const exact = keyOf(identity, result);
  const loose = keyOf(withoutIds(identity), result);
  const ids = idsIn(identity).map((id) => fingerprint(id));
  const key = failed || ids.some((id) => before.reissued.includes(id)) ? loose : exact;
  let memory = see(before, loose, exact);
  if (!peeks && !before.seen.includes(key)) return progress(memory);
  if (memory.round.step === null) return memory;
  const issued = peeks ? [] : idsIn(call2.text).map((id) => fingerprint(id));
  memory = { ...memory, reissued: withLatest(memory.reissued, [...ids, ...issued], REISSUED_KEPT) };
  if (call2.ms >= REAL_TIME_MS && action === void 0) memory = timePassed(memory, "slow");
  if (action === void 0) memory = withStreak(memory, { ranSinceLook: true });
  return repeatedCall(memory, key, label, failed);
}
function sawResult(before, result) {
  const key = gist(`${result.text}
${result.failed ? "failed" : ""}`);
  const [read, mostlyNew] = readProse(before, result.text);
  const memory = see(read, key);
  const startedAgain = idsIn(result.id).some((id) => before.reissued.includes(fingerprint(id)));
  if (!startedAgain || (mostlyNew ?? !before.seen.includes(key))) return progress(memory);
  const polled = result.kind === "job" && result.ms >= REAL_TIME_MS && !result.failed;
  const listed = polled ? timePassed(memory, "slow") : listRepeat(memory, { key: 1, kind: "background", label: "" });
  return withStreak(listed, {
    used: memory.streak.used + (polled ? COST.poll : COST.rerun),
    ranSinceLook: true
  });
}
var sawSleep = (memory) => timePassed(memory, "slept");
function sawWorkspace(before, state) {
  if (state === null) return withStreak(before, { ranSinceLook: false });
  const key = fingerprint(state);
  const memory = see(before, key);
  const looked = { looked: true, ranSinceLook: false };
  if (!before.streak.looked || before.seen.includes(key)) return withStreak(memory, looked);
  return withStreak(progress(memory), { ...looked, repeats: before.streak.repeats });
}
function sawRoundEnd(memory, ending) {
  const { streak: streak2, round: round2 } = memory;
  if (round2.suspended) return { ...memory, round: { ...round2, suspended: false } };
  const price = ending === "check-in" ? COST.round : round2.price ?? COST.round;
  const stalled = !round2.progressed && ending !== "waits";
  const cost = stalled ? Math.max(round2.used, price) : ending === "waits" ? 0 : round2.used;
  return {
    ...memory,
    streak: { ...streak2, used: streak2.used + cost, rounds: streak2.rounds + (stalled ? 1 : 0) },
    round: FRESH_GUARD.round
  };
}

// src/shared/rules/draft.ts
var TIMELINE_LENGTH = 200;
var DETAIL_LENGTH = 300;
var ALERTS_KEPT = 20;
function draftOf({ saved, live }, world) {
  return {
    ...world,
    saved: { ...saved, goal: saved.goal && { ...saved.goal } },
    live: {
      ...live,
      turn: live.turn && { ...live.turn },
      pace: { ...live.pace },
      dialog: { ...live.dialog },
      work: { ...live.work }
    },
    effects: []
  };
}
function cutTurn(d) {
  const { turn } = d.live;
  if (!turn || turn.stage === "cut") return;
  turn.stage = "cut";
  d.effects.push("cut-turn");
}
function remember({ now, live }, goal3, happening2) {
  const bounded = "detail" in happening2 ? { ...happening2, detail: clip(happening2.detail, DETAIL_LENGTH) } : happening2;
  goal3.timeline = [...goal3.timeline, { ...bounded, at: now, turn: live.turnNumber }].slice(
    -TIMELINE_LENGTH
  );
}
function tellModel({ live }, note) {
  live.notes = [...live.notes, note];
}
function raiseAlert({ saved, now, host }, goal3, event, detail = "") {
  if (!host.drives) return;
  const id = (saved.alerts.at(-1)?.id ?? 0) + 1;
  const alert2 = {
    id,
    event,
    goalId: goal3.id,
    at: now,
    stop: stopOf(goal3),
    detail: clip(detail, DETAIL_LENGTH),
    sent: false
  };
  saved.alerts = [...saved.alerts, alert2].slice(-ALERTS_KEPT);
}

// src/shared/rules/history.ts
var HISTORY_LENGTH = 50;
var HISTORY_SIZE = 1e6;
var KEPT = [
  "id",
  "hostId",
  "objective",
  "startedAt",
  "rounds",
  "options",
  "finalRoundLimit",
  "usage",
  "stops",
  "timeline",
  "closingMessage",
  "lastCheck",
  "lastReview",
  "inheritedBaseline"
];
function pastGoalOf(goal3, why) {
  const { status: status2, changedFiles: changedFiles2 } = goal3;
  return {
    ...Object.fromEntries(KEPT.map((key) => [key, goal3[key]])),
    changedFiles: changedFiles2 === "pending" ? null : changedFiles2,
    outcome: isFinished(status2) ? status2.kind : why
  };
}
function withPastGoal(history2, goal3, why) {
  const all = [...history2, pastGoalOf(goal3, why)];
  let size = 0;
  const tooOld = all.findLastIndex((past) => (size += JSON.stringify(past).length) > HISTORY_SIZE);
  return all.slice(Math.min(tooOld + 1, history2.length)).slice(-HISTORY_LENGTH);
}

// src/shared/rules/holds.ts
var FATES_KEPT = 50;
var FATE_ARGS = 2e4;
var FATE_OUTPUT = 4e3;
var FATES = { held: "held", cut: "interrupted", running: "running", planned: null };
function setHold({ saved }, task, hold2) {
  const next = hold2.kind === "replaying" && hold2.calls.length === 0 ? NO_HOLD : hold2;
  if (task === "chat") saved.hold = next;
  else if (saved.goal) saved.goal.hold = next;
}
function changePause(d, task, change) {
  const pause = pauseOf(d, task);
  if (pause) setHold(d, task, { ...pause, ...change });
}
function setCalls(d, task, calls2) {
  const hold2 = holdOf(d, task);
  if (hold2.kind !== "none") setHold(d, task, { ...hold2, calls: calls2 });
}
function setHeld(d, task, { id, name, args }, state) {
  const calls2 = heldCalls(d, task);
  const call2 = { id, name, args, state };
  setCalls(
    d,
    task,
    calls2.some((held) => held.id === id) ? calls2.map((held) => held.id === id ? call2 : held) : [...calls2, call2]
  );
}
function setFate({ saved, live }, { id, name, args }, state, output = "") {
  const fates = saved.callFates;
  const known = state === "running" ? void 0 : fates.find((old) => old.id === id);
  const turn = known?.turn ?? live.turnNumber;
  const fate = {
    id,
    name,
    args: clip(args, FATE_ARGS),
    state,
    turn,
    output: clipStart(output, FATE_OUTPUT)
  };
  saved.callFates = fates.some((old) => old.id === id) ? fates.map((old) => old.id === id ? fate : old) : [...fates, fate].slice(-FATES_KEPT);
}
function followHeldCalls(d) {
  for (const call2 of allHeldCalls(d)) {
    const known = d.saved.callFates.find((fate) => fate.id === call2.id)?.state;
    const state = FATES[call2.state];
    if (state && state !== known && (known || state !== "running")) setFate(d, call2, state);
  }
}
function holdOpenCalls(d, cut) {
  const task = taskOfTurn(d);
  const doomed = d.live.turn?.purpose !== "work" && d.live.turn?.purpose !== "check-in";
  for (const call2 of d.live.calls) {
    if (call2.name === GOAL_TOOL || doomed && call2.stage === "planned") continue;
    const alreadyHeld = heldCalls(d, task, "held").some((held) => held.id === call2.id);
    if (cut) setHeld(d, task, call2, call2.stage === "running" ? "cut" : "held");
    else if (call2.stage !== "planned") setHeld(d, task, call2, "running");
    else if (!alreadyHeld) setHeld(d, task, call2, "planned");
  }
}
function closeCalls(d) {
  const closed = { planned: "held", running: "cut", held: "held", cut: "cut" };
  for (const task of TASKS) {
    if (heldCalls(d, task, "planned", "running").length === 0) continue;
    setCalls(
      d,
      task,
      heldCalls(d, task).map((call2) => ({ ...call2, state: closed[call2.state] }))
    );
  }
  d.live.calls = [];
}
function markDropped(d, calls2) {
  for (const call2 of calls2) setFate(d, call2, "dropped");
  if (calls2.length > 0) tellModel(d, { kind: "dropped", calls: calls2 });
}
function dropCalls(d, task) {
  markDropped(d, heldCalls(d, task, "held", "cut"));
  if (heldCalls(d, task).length > 0) setCalls(d, task, []);
}
function dropHold(d, task) {
  const { live } = d;
  if (holdOf(d, task).kind === "none") return;
  if (live.turn && pauseOf(d, task) && taskOfTurn(d) === task)
    Object.assign(live.turn, { purpose: "dropped", parked: false });
  dropCalls(d, task);
  setHold(d, task, NO_HOLD);
}

// src/shared/rules/ownership.ts
var WAKES_KEPT = 2e3;
var NOTHING_LEFT = { cancelled: [], jobs: [] };
var lineageOf = ({ owner, task, turn, cancelled }) => ({
  owner,
  task,
  turn,
  cancelled
});
function inheritLineage(state, parent, callId) {
  const { turn, turnNumber, work } = state.live;
  const starter = parent === null ? work.jobs.find((job) => callId !== null && job.callId === callId) : work.children.find((child) => child.id === parent);
  if (starter) return lineageOf(starter);
  if (turn && callId !== null) {
    return {
      owner: turn.goal,
      task: turn.goal ? "goal" : taskOfTurn(state),
      turn: turnNumber,
      cancelled: turn.purpose === "dropped" && turn.goal === null
    };
  }
  const workflow = work.jobs.find((job) => job.kind === "workflow");
  const owner = activeGoal(state)?.id ?? null;
  return workflow ? lineageOf(workflow) : { owner, task: owner ? "goal" : "chat", turn: null, cancelled: false };
}
function keepWakes({ live: { work } }, entries) {
  work.wakes = [...work.wakes, ...entries].slice(-WAKES_KEPT);
}
function noteWhomItWakes(d, { id, owner, cancelled }) {
  const { work } = d.live;
  work.wakes = work.wakes.filter((entry) => entry.id !== id);
  if (owner !== null || cancelled) keepWakes(d, [{ id, goal: cancelled ? null : owner }]);
}
function reassign(d, picks, change) {
  const { work } = d.live;
  const move = (item) => {
    if (!picks(item)) return item;
    const moved = { ...item, ...change };
    noteWhomItWakes(d, moved);
    return moved;
  };
  work.children = work.children.map(move);
  work.jobs = work.jobs.map(move);
}
function cancelWork(d, picks) {
  const { children, jobs } = d.live.work;
  const chosen = (item) => !item.cancelled && picks(item);
  if (!children.some(chosen) && !jobs.some(chosen)) return NOTHING_LEFT;
  reassign(d, chosen, { cancelled: true });
  return {
    cancelled: [
      ...children.filter(chosen).map(({ id, run: run2 }) => ({ id, label: run2.label })),
      ...jobs.filter((job) => chosen(job) && job.kind === "workflow")
    ],
    jobs: jobs.filter((job) => chosen(job) && job.kind === "command")
  };
}
function cancelOrphans(d) {
  const current = openGoal(d)?.id;
  return cancelWork(d, ({ owner }) => owner !== null && owner !== current);
}
function adoptTurnsWork(d, goal3) {
  const { work, turnNumber } = d.live;
  const picks = (item) => item.owner === null && !item.cancelled && item.turn === turnNumber;
  const runs2 = work.children.filter(picks).map((child) => child.run);
  if (runs2.length > 0) goal3.runs = [...goal3.runs, ...runs2];
  reassign(d, picks, { owner: goal3.id, task: "goal" });
}
function handOverWork(d, from, to) {
  const { work } = d.live;
  const move = (entry) => entry.goal === from ? { ...entry, goal: to } : entry;
  work.wakes = work.wakes.map(move);
  d.saved.reminders = d.saved.reminders.map(move);
  reassign(d, ({ owner }) => owner === from, { owner: to });
}

// src/shared/rules/reminders.ts
var REMINDERS_KEPT = 500;
function wasCompleted({ goal: goal3, history: history2 }, id) {
  const outcome = goal3?.id === id ? goal3.status.kind : history2.find((past) => past.id === id)?.outcome;
  return outcome === "complete";
}
function reminderSet({ saved, live }, { id, label }) {
  const { turn } = live;
  if (!turn?.goal || turn.asked || wasCompleted(saved, turn.goal)) return;
  saved.reminders = [...saved.reminders, { id, label, goal: turn.goal }].slice(-REMINDERS_KEPT);
}
function remindersGone(d, { ids }) {
  const { reminders } = d.saved;
  const gone = reminders.filter(({ id }) => ids.includes(id));
  d.saved.reminders = reminders.filter((reminder) => !gone.includes(reminder));
  keepWakes(d, gone);
}
function endReminders({ saved }, goal3) {
  const own = saved.reminders.filter((reminder) => reminder.goal === goal3.id);
  if (own.length === 0) return void 0;
  if (goal3.status.kind !== "complete") return { fate: "deleted", names: own };
  saved.reminders = saved.reminders.filter((other) => !own.includes(other));
  return { fate: "kept", names: own };
}

// src/shared/rules/lifecycle.ts
var STOPS_KEPT = 20;
var PAST_REASON = 300;
var MAX_REASON = 8e3;
function tooLong(objective, max) {
  return objective.length > max && (objective.length > 2 * max || Array.from(objective).length > max);
}
function rebrief(goal3) {
  const { check: check2, protect, review: review2 } = goal3.options;
  goal3.briefId = fingerprint(
    JSON.stringify([goal3.id, goal3.objective, check2, protect, review2])
  ).toString(36);
}
function alertFor(stop3) {
  if (stop3.by === "person") return null;
  if (stop3.kind !== "paused" || stop3.cause === "asked" || stop3.cause === "review-failed")
    return stop3.kind;
  return stop3.cause === "restarted" ? "restarted" : null;
}
function endWaits({ live }) {
  live.pace = { ...STEADY_PACE, outage: live.pace.outage };
  live.verifying = null;
}
function endGoal(d, goal3) {
  if (goal3.finalRoundLimit === void 0) goal3.finalRoundLimit = limitOf(goal3, "rounds", d.settings);
  return { ...cancelOrphans(d), reminders: endReminders(d, goal3) };
}
function stopGoal(d, goal3, request) {
  const { live } = d;
  const stop3 = { ...request, at: d.now, reason: clip(request.reason ?? "", MAX_REASON) };
  if (stop3.kind !== "paused") dropHold(d, "goal");
  goal3.status = stop3;
  goal3.stops = [
    ...goal3.stops,
    { ...stop3, reason: clip(stop3.reason, PAST_REASON), turn: live.turnNumber }
  ].slice(-STOPS_KEPT);
  goal3.closingMessage = "";
  goal3.changedFiles = d.host.drives ? "pending" : null;
  endWaits(d);
  if (stop3.by === "agent") live.told = stopKey(goal3);
  if (stop3.kind === "complete" && d.saved.queue.length > 0) live.upNext = "queue";
  const alert2 = alertFor(stop3);
  if (alert2) raiseAlert(d, goal3, alert2);
  return isFinished(stop3) ? endGoal(d, goal3) : NOTHING_LEFT;
}
function removeGoal(d, why, successor = null) {
  const { saved, live } = d;
  const { goal: goal3 } = saved;
  dropHold(d, "goal");
  saved.goal = successor;
  endWaits(d);
  if (live.upNext === "queue") live.upNext = null;
  if (!goal3) return NOTHING_LEFT;
  const left = endGoal(d, goal3);
  saved.history = withPastGoal(saved.history, goal3, why);
  return left;
}
function dropChat(d) {
  dropHold(d, "chat");
  d.live.upNext = null;
}
function startGoal(d, objective, options, inherited = {}) {
  const old = d.saved.goal;
  const id = `${d.now.toString(36)}${fingerprint((old ?? d.saved.history.at(-1))?.id ?? "").toString(36)}`;
  const goal3 = {
    id,
    hostId: null,
    objective,
    revision: 0,
    briefId: "",
    startedAt: d.now,
    status: { kind: "active" },
    hold: NO_HOLD,
    options,
    rounds: 0,
    usage: NO_USAGE,
    steps: 0,
    midRound: false,
    guard: FRESH_GUARD,
    restarts: 0,
    runs: [],
    warnedOfTodos: false,
    failedReviews: 0,
    lastCheck: null,
    lastReview: null,
    lastReply: "",
    closingMessage: "",
    changedFiles: null,
    stops: [],
    timeline: [],
    conversation: null,
    ...inherited
  };
  rebrief(goal3);
  remember(d, goal3, { kind: "start" });
  dropChat(d);
  if (old && inherited.runs) handOverWork(d, old.id, id);
  return { goal: goal3, left: removeGoal(d, "replaced", goal3) };
}
function rewordGoal(d, goal3, objective) {
  goal3.objective = objective;
  goal3.revision++;
  rebrief(goal3);
  remember(d, goal3, { kind: "edit" });
  changePause(d, "goal", { overtaken: true });
  if (activeGoal(d)) d.live.pace.due ??= "news";
}
function continueGoal(d, goal3) {
  const { status: status2 } = goal3;
  const { turn } = d.live;
  dropChat(d);
  if (status2.kind === "blocked" && status2.cause === "no-progress") goal3.guard = forgive(goal3.guard);
  if (status2.kind === "paused" && status2.cause === "review-failed") goal3.failedReviews = 0;
  if (turn?.purpose === "closing-due") turn.purpose = "work";
  Object.assign(goal3, {
    status: { kind: "active" },
    restarts: 0,
    closingMessage: "",
    changedFiles: null,
    finalRoundLimit: void 0
  });
  d.saved.lostRecord = null;
  remember(d, goal3, { kind: "resume" });
  const kept = goal3.runs.some((run2) => run2.state === "delivered" && run2.reader === null);
  if (kept) d.live.pace.due ??= "news";
}
function countRound(d, goal3) {
  if (!goal3.midRound) remember(d, goal3, { kind: "round", round: ++goal3.rounds });
  goal3.midRound = false;
}
function fault(d, { fault: fault2, reason }) {
  const goal3 = activeGoal(d);
  if (goal3)
    stopGoal(d, goal3, { kind: "blocked", cause: "runtime-error", by: "host", fault: fault2, reason });
}
function filesCompared({ saved: { goal: goal3 } }, { goalId: goalId2, files }) {
  if (goal3?.id === goalId2 && goal3.changedFiles === "pending") goal3.changedFiles = files;
}

// src/shared/rules/options.ts
var mapLimits = (each) => Object.fromEntries(BUDGET_NAMES.map((budget) => [budget, each(budget)]));
function withOptions(old, typed, { folder, baseline }) {
  const { check: check2, protect, review: review2 = old.review, unattended = old.unattended } = typed;
  const limits = mapLimits((budget) => {
    const given = budget === "cost" ? typed.cost && typed.cost.amount : typed[budget];
    return given === void 0 ? old.limits[budget] : { ...old.limits[budget], person: given ?? "none", agent: null };
  });
  return {
    limits,
    check: check2 === void 0 ? old.check : check2 === null ? null : { command: check2, folder },
    protect: protect === void 0 ? old.protect : protect && { globs: protect, baseline },
    review: review2,
    unattended
  };
}
function newOptions({ settings, host }, typed, surroundings) {
  const limits = mapLimits((budget) => {
    const { initial, portable } = BUDGETS[budget];
    return {
      person: null,
      agent: null,
      settings: (portable || host.drives) && initial(settings) || null
    };
  });
  const fromSettings = {
    limits,
    check: null,
    protect: null,
    review: settings.review,
    unattended: settings.unattended
  };
  const defaults2 = withOptions(fromSettings, surroundings.defaults, {
    ...surroundings,
    folder: null
  });
  return withOptions(defaults2, typed, surroundings);
}
function withAgentLimits(options, amounts) {
  const limits = mapLimits((budget) => {
    const agent = amounts[budget];
    return agent === void 0 ? options.limits[budget] : { ...options.limits[budget], agent };
  });
  return { ...options, limits };
}
function changeOptions(d, goal3, typed, surroundings) {
  const changed = Object.keys(typed);
  if (changed.length === 0) return;
  goal3.options = withOptions(goal3.options, typed, surroundings);
  if ("check" in typed) goal3.lastCheck = null;
  if (goal3.finalRoundLimit !== void 0) goal3.finalRoundLimit = void 0;
  rebrief(goal3);
  remember(d, goal3, { kind: "options", changed, options: goal3.options });
}
function optionsRefusal({ host, settings }, typed, { model }) {
  const portable = BUDGET_NAMES.filter((budget) => BUDGETS[budget].portable);
  const supported = (name2) => host.drives ? name2 !== "file" && name2 !== "result" : portable.includes(name2);
  const name = Object.keys(typed).find((option) => !supported(option));
  if (name) return { kind: "unsupported", what: `--${name}` };
  if (!typed.cost) return null;
  if (typed.cost.currencies?.includes(settings.currency) === false)
    return { kind: "other-currency", currency: typed.cost.currencies[0] ?? "" };
  return model === null || priceOf(settings, model) ? null : { kind: "unpriced", model };
}

// src/shared/rules/reading.ts
var MAX_OUTPUT = 32e3;
var MAX_UNREAD_OUTPUT = 512e3;
var SHORT_OUTPUT = 1e3;
var READ_RUNS_KEPT = 32;
var CARRIERS_KEPT = 4;
var PROBE = 100;
function updateRuns(goal3, picks, change) {
  if (!goal3?.runs.some(picks)) return;
  const runs2 = goal3.runs.map((run2) => picks(run2) ? { ...run2, ...change(run2) } : run2);
  const dropped = new Set(runs2.filter((run2) => run2.state === "read").slice(0, -READ_RUNS_KEPT));
  goal3.runs = runs2.filter((run2) => !dropped.has(run2));
}
function storedOutput(goal3, output) {
  const stored = goal3.runs.reduce((sum, run2) => sum + run2.output.length, 0);
  return clipMiddle(output.trim(), stored > MAX_UNREAD_OUTPUT ? SHORT_OUTPUT : MAX_OUTPUT);
}
function carryIn(goal3, callId, picks) {
  updateRuns(
    goal3,
    (run2) => run2.state === "unread" && picks(run2),
    ({ carriers }) => ({ carriers: [...carriers, callId].slice(-CARRIERS_KEPT) })
  );
}
function undeliver(goal3, picks) {
  updateRuns(
    goal3,
    (run2) => run2.state === "delivered" && picks(run2),
    () => ({ state: "unread", reader: null })
  );
}
function deliver({ saved: { goal: goal3 } }, reader, carrier, arrived) {
  const picks = (run2) => run2.state === "unread" && run2.carriers.includes(carrier) && arrived(run2);
  updateRuns(goal3, picks, () => ({ state: "delivered", reader }));
}
function messageLogged(d, { reader, id }) {
  deliver(d, reader, id, () => true);
}
function holdsOutput(text, { output }) {
  return [output.slice(0, PROBE), output.slice(-PROBE)].map((probe) => probe.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "")).every((probe) => text.includes(probe) || text.includes(JSON.stringify(probe).slice(1, -1)));
}
function resultLogged(d, reader, { callId, text, program }) {
  deliver(
    d,
    reader,
    callId,
    (run2) => run2.kind === "workflow-agent" && !program || holdsOutput(text, run2)
  );
}
function jobOutputFetched(d, { callId, startedBy }) {
  if (d.live.work.jobs.some((job) => job.callId === startedBy)) return;
  carryIn(d.saved.goal, callId, (run2) => run2.callId === startedBy);
}
function requestAnswered(d, reader) {
  updateRuns(
    d.saved.goal,
    (run2) => run2.state === "delivered" && run2.reader === reader,
    (run2) => ({
      state: "read",
      output: clipMiddle(run2.output, SHORT_OUTPUT)
    })
  );
}

// src/shared/queries/waits.ts
var HEARTBEAT_MS = 1e4;
var SILENCE_MS = 3e3;
var WRAP_UP_MS = 6e4;
function waitKind2(state) {
  const { turn, pace, dialog, work } = state.live;
  if (turn) {
    if (pace.outage?.until != null) return "provider";
    if (dialog.approvals.length > 0) return "approval";
    return dialog.asking.length > 0 ? "asking" : null;
  }
  if (dialog.plan) return "plan";
  if (pace.due) return null;
  if (pace.sleep?.until != null) return "sleep";
  if (runningSubagents(state).length > 0) return "subagents";
  if (!pace.idle && !pace.sleep) return null;
  if (work.jobs.length > 0) return "jobs";
  if (work.children.some((child) => !child.cancelled)) return "subagents";
  return dialog.unanswered > 0 ? "question" : null;
}
function awaited(state, kind) {
  const { sleep, outage } = state.live.pace;
  if (kind === "provider") return outage ? [outage.error] : [];
  if (kind === "asking") return [...state.live.dialog.asking];
  if (kind === "plan" || kind === "approval") return [];
  const jobs = kind === "subagents" && !sleep ? [] : runningCommands(state);
  const names2 = [...runningSubagents(state), ...jobs].map(({ id, label }) => label || id);
  return sleep?.reason ? [sleep.reason, ...names2] : names2;
}
function waitDeadline(state, settings) {
  const { wait: wait2, sleep, outage, checkIns } = state.live.pace;
  const until = wait2?.kind === "provider" ? outage?.until : wait2?.kind === "sleep" ? sleep?.until : null;
  if (until != null) return { at: until, checkIn: false };
  const onWork = wait2?.kind === "subagents" || wait2?.kind === "jobs";
  return onWork ? { at: wait2.from + settings.checkInMinutes * 6e4 * 2 ** checkIns, checkIn: true } : null;
}
function awaitsProvider({ live: { calls: calls2, work } }) {
  const awaited2 = ({ run: run2 }) => calls2.some(({ id }) => run2.carriers.includes(id));
  return calls2.length === 0 || work.children.some(awaited2) && work.children.some((child) => child.requesting);
}
function requestDeadline(state, goal3, settings) {
  const turn = liveTurn(state);
  if (turn?.purpose === "wrap-up") return turn.heardAt + WRAP_UP_MS;
  const limit3 = limitOf(goal3, "time", settings);
  return turn && limit3 && awaitsProvider(state) ? Math.max(limit3.amount, turn.heardAt) + SILENCE_MS : Infinity;
}
function wantsTurn(state, settings) {
  const { live } = state;
  const goal3 = activeGoal(state);
  if (live.turn || live.session !== "open" || pauseOf(state, "chat")) return false;
  if (goal3) return live.pace.wait === null || exhaustedBudget(goal3, settings) !== null;
  return live.upNext === "work" || live.upNext === "closing";
}

// src/shared/rules/spending.ts
var LONGEST_SILENCE_MS = 6 * HEARTBEAT_MS;
var PRICED_PER = 1e6;
function add(usage3, more) {
  const keys = Object.keys(NO_USAGE);
  return Object.fromEntries(keys.map((key) => [key, usage3[key] + more[key]]));
}
function chargeTime(d) {
  const goal3 = activeGoal(d);
  const gap2 = d.now - d.live.clock;
  d.live.clock = d.now;
  if (!goal3 || gap2 <= 0) return;
  const ms = goal3.usage.ms + (d.host.drives && gap2 > LONGEST_SILENCE_MS ? HEARTBEAT_MS : gap2);
  const cap = d.host.drives ? Infinity : Math.max(limitOf(goal3, "time", d.settings)?.amount ?? Infinity, goal3.usage.ms);
  goal3.usage = { ...goal3.usage, ms: Math.min(ms, cap) };
}
function usageOf(tokens, model, settings) {
  if (!tokens || Object.values(tokens).every((count3) => count3 === 0))
    return { ...NO_USAGE, unreported: 1 };
  const { input, output, cacheReads, cacheWrites } = tokens;
  const used2 = { ...NO_USAGE, tokens: input + cacheWrites + output, cacheReads };
  const price = priceOf(settings, model);
  if (!price) return { ...used2, unpriced: 1 };
  const parts = [
    input * price.input,
    cacheWrites * (price.cacheWrite ?? price.input),
    cacheReads * price.cacheRead,
    output * price.output
  ];
  return { ...used2, cost: parts.reduce((sum, part) => sum + part) / PRICED_PER };
}
function charge2({ saved }, payer, usage3) {
  if (saved.goal?.id === payer) saved.goal.usage = add(saved.goal.usage, usage3);
  else
    saved.history = saved.history.map(
      (past) => past.id === payer ? { ...past, usage: add(past.usage, usage3) } : past
    );
}
function tokensUsed(d, { child: id, model, tokens }) {
  const { turn, turnNumber, work } = d.live;
  const goal3 = activeGoal(d);
  const usage3 = usageOf(tokens, model, d.settings);
  const child = work.children.find((other) => other.id === id);
  const payer = child ? child.owner : id === null ? turn ? turn.goal : goal3?.id : goal3?.id;
  if (payer) charge2(d, payer, usage3);
  else if (turn && (id === null || child?.turn === turnNumber)) turn.spent = add(turn.spent, usage3);
  if (goal3 && payer === goal3.id && usage3.unpriced > 0 && limitOf(goal3, "cost", d.settings)) {
    stopGoal(d, goal3, {
      kind: "blocked",
      cause: "cost-limit",
      by: "host",
      fault: "unpriced",
      reason: model
    });
  }
}
function chargeTurnTo(d, goal3) {
  const { turn } = d.live;
  if (!turn) return;
  goal3.usage = add(goal3.usage, turn.spent);
  Object.assign(turn, { goal: goal3.id, spent: NO_USAGE });
  adoptTurnsWork(d, goal3);
}
function blockAtLimit(d, goal3, budget, reason = "") {
  const limitSetBy = limitOf(goal3, budget, d.settings)?.by;
  stopGoal(d, goal3, {
    kind: "blocked",
    cause: BUDGETS[budget].cause,
    by: "host",
    limitSetBy,
    reason
  });
}

// src/shared/rules/verifiers.ts
var REFUSAL_BYTES = 8e3;
var TITLE_BYTES = 400;
var CHECK_OUTPUT = 4e3;
var REVIEW_FINDINGS = 8e3;
var runs = (d, goal3, { callId }) => {
  const running = runningSubagents(d);
  const unread = goal3.runs.filter((run2) => run2.state === "unread");
  const fresh = goal3.runs.some((run2) => run2.state === "delivered");
  const lost = goal3.runs.some((run2) => run2.state === "lost");
  if (running.length + unread.length === 0 && !fresh && !lost) return null;
  let room = REFUSAL_BYTES;
  const fits = ({ output }) => {
    const bytes = output.length > room ? Infinity : byteLength(output) + TITLE_BYTES;
    if (bytes > room) return false;
    room -= bytes;
    return true;
  };
  const shown3 = unread.filter(fits);
  carryIn(goal3, callId, (run2) => shown3.includes(run2));
  return {
    objection: {
      verifier: "runs",
      running,
      shown: shown3,
      unshown: unread.filter((run2) => !shown3.includes(run2)),
      fresh,
      lost
    }
  };
};
var todos = (_, goal3, claim) => {
  if (claim.todos.length === 0 || goal3.warnedOfTodos) return null;
  goal3.warnedOfTodos = true;
  return { objection: { verifier: "todos", todos: claim.todos } };
};
var protectedFiles = (_, { options: { protect } }) => protect && { inquiry: { verifier: "protect", ...protect } };
var check = (_, { options }) => options.check && { inquiry: { verifier: "check", ...options.check } };
var protectedFilesAgain = (d, goal3, claim) => goal3.options.check && protectedFiles(d, goal3, claim);
var review = (_, { options }) => options.review ? { inquiry: { verifier: "review" } } : null;
var VERIFIERS = [
  runs,
  todos,
  protectedFiles,
  check,
  protectedFilesAgain,
  review,
  runs
];
function stopAndClose(d, goal3, stop3) {
  stopGoal(d, goal3, stop3);
  if (d.live.turn)
    Object.assign(d.live.turn, { goal: goal3.id, purpose: "closing-due", sleep: null });
}
function detailOf(objection) {
  switch (objection.verifier) {
    case "runs":
      return [...objection.running, ...objection.shown, ...objection.unshown].map(({ label }) => label).join(" \xB7 ");
    case "todos":
      return objection.todos.join(" \xB7 ");
    case "protect":
      return objection.error ?? [...objection.changed, ...objection.removed, ...objection.added].join(" \xB7 ");
    case "check":
      return clipStart(objection.output, 300);
    case "review":
      return objection.findings;
  }
}
function refuse(d, goal3, objection) {
  remember(d, goal3, { kind: "refusal", verifier: objection.verifier, detail: detailOf(objection) });
  if (objection.verifier === "review" && ++goal3.failedReviews >= MAX_FAILED_REVIEWS) {
    stopAndClose(d, goal3, {
      kind: "paused",
      cause: "review-failed",
      by: "host",
      reason: objection.findings
    });
  }
  return deny({ kind: "not-complete", objection });
}
function verify(d, goal3, claim) {
  for (const [index, verifier] of VERIFIERS.entries()) {
    const result = index < claim.passed ? null : verifier(d, goal3, claim);
    if (!result) continue;
    if ("objection" in result) return refuse(d, goal3, result.objection);
    const budget = result.inquiry.verifier === "review" ? exhaustedBudget(goal3, d.settings) : null;
    const limit3 = budget && limitOf(goal3, budget, d.settings);
    if (limit3) return deny({ kind: "limit-spent", budget, limit: limit3 });
    d.live.verifying = result.inquiry.verifier;
    return { kind: "verify", inquiry: result.inquiry, claim: { ...claim, passed: index } };
  }
  stopAndClose(d, goal3, { kind: "complete", by: "agent", reason: claim.reason });
  return allow({ kind: "complete" });
}
function judge2({ now }, goal3, finding) {
  switch (finding.verifier) {
    case "protect": {
      const { changed, removed, added, error } = finding;
      return error !== null || changed.length + removed.length + added.length > 0 ? finding : null;
    }
    case "check": {
      const output = clipStart(finding.output.trim(), CHECK_OUTPUT);
      const exitCode = finding.ended === "exited" ? finding.exitCode : null;
      goal3.lastCheck = { at: now, passed: exitCode === 0, exitCode, output };
      return exitCode === 0 ? null : { ...finding, output };
    }
    case "review": {
      const findings = clip(finding.findings.trim(), REVIEW_FINDINGS);
      goal3.lastReview = { at: now, passed: finding.verdict === "pass", findings };
      return finding.verdict === "pass" ? null : { ...finding, findings };
    }
  }
}
function inquiryEnded(d, { claim, finding }) {
  const { goal: goal3 } = d.saved;
  const stopped2 = inquiryMustStop(d, d.settings, claim, finding !== null);
  d.live.verifying = null;
  if (!goal3 || !finding || stopped2)
    return deny({ kind: goal3 && goal3.briefId !== claim.briefId ? "stale-brief" : "interrupted" });
  const objection = judge2(d, goal3, finding);
  return objection ? refuse(d, goal3, objection) : verify(d, goal3, { ...claim, passed: claim.passed + 1 });
}

// src/shared/rules/agent.ts
var IDLE_CALLS = 10;
var senderOf = (turn) => turn.asked ? "asked-agent" : "agent";
function authorityRefusal(turn, verb, goal3) {
  if (may(senderOf(turn), verb, goal3)) return null;
  const stop3 = stopOf(goal3);
  if (may("asked-agent", verb, goal3))
    return deny(stop3 && verb !== "set" ? { kind: "unasked", stop: stop3 } : { kind: "set-unasked" });
  if (!stop3) return deny({ kind: "already-running" });
  if (stop3.kind === "complete") return deny({ kind: "already-complete" });
  return deny({ kind: may("asked-agent", "resume", goal3) ? "already-stopped" : "person-only" });
}
function limitRefusal(d, goal3) {
  const budget = unpricedModel(goal3, d.settings) === null ? spentBudget(goal3, d.settings) : "cost";
  const limit3 = budget && limitOf(goal3, budget, d.settings);
  return limit3 ? deny({ kind: "limit-spent", budget, limit: limit3 }) : null;
}
function limitsIn(call2, used2 = null) {
  const { max_goal_rounds: rounds, max_tokens: tokens, max_minutes: minutes } = call2;
  return {
    ...rounds && { rounds: rounds + (used2?.rounds ?? 0) },
    ...tokens && { tokens: tokens + (used2?.usage.tokens ?? 0) },
    ...minutes && { time: Math.ceil(minutes * 6e4) + (used2?.usage.ms ?? 0) }
  };
}
function ignoredLimits(d, goal3, asked) {
  return BUDGET_NAMES.filter(
    (budget) => budget in asked && limitOf(goal3, budget, d.settings)?.amount !== asked[budget]
  );
}
function predecessor({ saved: { goal: goal3 } }, turn) {
  const stop3 = stopOf(goal3);
  if (stop3?.kind === "complete") return turn.goal === goal3?.id && stop3.by === "agent" ? goal3 : null;
  return stop3?.kind === "abandoned" && stop3.by === "person" ? null : goal3;
}
function inheritanceOf(old) {
  const { rounds, usage: usage3, runs: runs2, failedReviews, status: status2 } = old;
  const files = status2.kind !== "complete" && { inheritedBaseline: filesBaselineOf(old) };
  return { rounds, usage: usage3, runs: runs2, failedReviews, ...files };
}
function set(d, turn, call2, surroundings) {
  const { objective } = call2;
  const refusal2 = authorityRefusal(turn, "set", d.saved.goal);
  if (refusal2) return refusal2;
  if (!objective) return deny({ kind: "missing", action: "set", parameter: "objective" });
  if (tooLong(objective, d.host.maxObjective)) return deny({ kind: "too-long" });
  const old = predecessor(d, turn);
  const asked = limitsIn(call2, old);
  const options = withAgentLimits(old?.options ?? newOptions(d, {}, surroundings), {
    rounds: null,
    ...asked
  });
  const atLimit = old && limitRefusal(d, { ...old, options, midRound: false, finalRoundLimit: void 0 });
  if (atLimit) return atLimit;
  const { goal: goal3 } = startGoal(d, objective, options, old ? inheritanceOf(old) : {});
  if (!old) turn.spent = NO_USAGE;
  if (turn.purpose === "closing-due") turn.purpose = "work";
  chargeTurnTo(d, goal3);
  return allow({ kind: "set", carried: old !== null, ignored: ignoredLimits(d, goal3, asked) });
}
function resume(d, turn, goal3, asked) {
  const own = (budget) => goal3.options.limits[budget].agent;
  const changed = BUDGET_NAMES.filter((budget) => budget in asked && asked[budget] !== own(budget));
  const refusal2 = activeGoal(d) && changed.length > 0 ? null : authorityRefusal(turn, "resume", goal3);
  if (refusal2) return refusal2;
  const raises = changed.some((budget) => (asked[budget] ?? 0) > (own(budget) ?? Infinity));
  if (raises && !turn.asked) return deny({ kind: "raise-unasked" });
  const options = withAgentLimits(goal3.options, asked);
  const atLimit = limitRefusal(d, { ...goal3, options, finalRoundLimit: void 0 });
  if (atLimit) return atLimit;
  goal3.options = options;
  if (stopOf(goal3)) {
    continueGoal(d, goal3);
    chargeTurnTo(d, goal3);
  }
  return allow({ kind: "running", ignored: ignoredLimits(d, goal3, asked) });
}
function wait(d, turn, { seconds, reason = "" }) {
  if (!activeGoal(d)) return deny({ kind: "not-running" });
  if (seconds === void 0 && !hasBackgroundWork(d)) return deny({ kind: "nothing-running" });
  turn.sleep = { ms: seconds === void 0 ? null : seconds * 1e3, reason: oneLine(reason, 300) };
  turn.stage = "ending";
  return allow({ kind: "waiting" });
}
function ack(goal3, id, callId) {
  if (!id) return deny({ kind: "missing", action: "ack", parameter: "run_id" });
  const matches = goal3.runs.filter((run3) => run3.id === id || run3.child === id);
  const run2 = matches.find((match) => match.state === "unread") ?? matches.at(-1);
  if (!run2) return deny({ kind: "no-such-run", id });
  if (run2.state === "running") return deny({ kind: "run-unfinished" });
  carryIn(goal3, callId, (other) => other === run2);
  return allow({ kind: "output", run: run2 });
}
function end(d, turn, goal3, action, reason, event) {
  const refusal2 = authorityRefusal(turn, action, goal3);
  if (refusal2) return refusal2;
  if (turn.briefId !== goal3.briefId) {
    if (activeGoal(d)) return deny({ kind: "stale-brief" });
    if (action === "complete") return deny({ kind: "resume-first" });
  }
  if (action === "complete") {
    if (stopOf(goal3)) chargeTurnTo(d, goal3);
    return verify(d, goal3, {
      callId: event.callId,
      reason,
      briefId: goal3.briefId,
      todos: event.todos ?? [],
      passed: 0
    });
  }
  if (action === "pause")
    stopAndClose(d, goal3, { kind: "paused", cause: "asked", by: "agent", reason });
  else stopAndClose(d, goal3, { kind: "abandoned", by: "agent", reason });
  return allow({ kind: action === "pause" ? "paused" : "abandoned" });
}
function act(d, turn, call2, event) {
  const { goal: goal3 } = d.saved;
  const { action, reason } = call2;
  if (action === "get") return allow({ kind: "state" });
  if (d.live.session === "elsewhere") return deny({ kind: "elsewhere" });
  if (turnPause(d)) return deny({ kind: "person-only" });
  if (action === "set") return set(d, turn, call2, event.surroundings ?? NO_SURROUNDINGS);
  if (!goal3) return deny({ kind: "no-goal" });
  if (action === "ack") return ack(goal3, call2.run_id, event.callId);
  if (goal3.status.kind === "complete") return deny({ kind: "already-complete" });
  if (action === "resume") return resume(d, turn, goal3, limitsIn(call2));
  if (action === "wait") return wait(d, turn, call2);
  return reason ? end(d, turn, goal3, action, reason, event) : deny({ kind: "missing", action, parameter: "reason" });
}
function toolCalled(d, event) {
  const { turn } = d.live;
  const { call: call2 } = event;
  if (!turn || turn.stage === "cut") return deny({ kind: "no-turn" });
  const answer = "problem" in call2 ? deny({ kind: "bad-arguments", problem: call2.problem }) : act(d, turn, call2, event);
  const changedNothing = answer.kind === "verify" || answer.kind === "refused" || answer.result.kind === "state";
  turn.idleCalls = changedNothing && !activeGoal(d) ? turn.idleCalls + 1 : 0;
  if (turn.idleCalls >= IDLE_CALLS) turn.stage = "ending";
  return answer;
}

// src/shared/rules/pace.ts
var NAMES_KEPT = 5;
function updateWait(d, goal3) {
  const { pace } = d.live;
  const passed = (at) => at != null && goal3.usage.ms >= at;
  if (passed(pace.outage?.until)) pace.outage &&= { ...pace.outage, until: null };
  if (passed(pace.sleep?.until)) pace.due ??= "news";
  const deadline = waitKind2(d) === pace.wait?.kind ? waitDeadline(d, d.settings) : null;
  if (deadline?.checkIn && passed(deadline.at)) {
    pace.due = "check-in";
    pace.checkIns++;
  }
  const kind = waitKind2(d);
  if (kind === (pace.wait?.kind ?? null)) return;
  pace.wait = kind && { kind, since: d.now, from: goal3.usage.ms };
  if (kind)
    remember(d, goal3, {
      kind: "wait",
      wait: kind,
      detail: awaited(d, kind).slice(0, NAMES_KEPT).join(" \xB7 ")
    });
}
function gotNews(d) {
  const { pace } = d.live;
  if (!activeGoal(d)) return;
  pace.due = pace.due === "resume" ? "resume" : "news";
  pace.checkIns = 0;
}
function endSilence({ live: { turn }, saved }) {
  if (turn && turn.purpose !== "wrap-up") turn.heardAt = saved.goal?.usage.ms ?? 0;
}

// src/shared/rules/progress.ts
var SHORTEST_NAP_MS = 1e3;
var LONGEST_NAP_MS = 36e5;
function learn(goal3, memory) {
  const isNew = memory.round !== goal3.guard.round && memory.round.step === null;
  if (isNew) goal3.restarts = 0;
  goal3.guard = memory;
}
function noteReply(goal3, text) {
  learn(goal3, sawReply(goal3.guard, text));
}
function asGoalCall({ args }) {
  return {
    name: GOAL_TOOL,
    args: JSON.stringify({ action: /action\W+(\w+)/.exec(args)?.[1] ?? "" })
  };
}
function noteCall(d, goal3, call2, { text, outcome }) {
  const { name, args } = call2.nested === "goal" ? asGoalCall(call2) : call2;
  const ms = call2.stage === "planned" ? 0 : d.now - call2.startedAt;
  learn(goal3, sawCall(goal3.guard, { name, args, text, ms, failed: outcome !== "ok" }));
  if (d.live.turn?.sleep?.ms != null) goal3.guard = sawSleep(goal3.guard);
}
function notePerson(d) {
  const goal3 = activeGoal(d);
  if (goal3) goal3.guard = forgive(goal3.guard);
}
function noteResult(goal3, result) {
  const run2 = goal3.runs.findLast(({ child }) => child === result.id);
  if (run2 && (run2.kind === "workflow-agent" || run2.parent !== null)) return;
  learn(goal3, sawResult(goal3.guard, result));
}
function workspaceSeen(d, { fingerprint: fingerprint2 }) {
  const goal3 = activeGoal(d);
  if (goal3) learn(goal3, sawWorkspace(goal3.guard, fingerprint2));
}
function block(d, goal3, repetition2) {
  stopGoal(d, goal3, { kind: "blocked", cause: "no-progress", by: "host", repetition: repetition2 });
}
function judgeStep(d, goal3, turn) {
  const { memory, verdict } = judge(goal3.guard, {
    stallRounds: d.settings.stallRounds,
    canWait: hasBackgroundWork(d)
  });
  goal3.guard = memory;
  switch (verdict.kind) {
    case "go":
      return [];
    case "nudge":
      remember(d, goal3, { kind: "nudge" });
      return [{ kind: "stall", repetition: verdict.repetition }];
    case "wait":
      if (verdict.ms === null && turn.purpose === "check-in")
        goal3.guard = sawRoundEnd(memory, "check-in");
      turn.sleep = { ms: verdict.ms, reason: "" };
      return null;
    case "block":
      block(d, goal3, verdict.repetition);
      return null;
  }
}
function judgeTurn(d, goal3, turn) {
  const { pace } = d.live;
  const { progressed, suspended } = goal3.guard.round;
  const isRound = turn.kind === "round";
  const checkIn = turn.purpose === "check-in";
  const waits = !isRound || turn.sleep !== null || !checkIn && hasBackgroundWork(d);
  goal3.guard = sawRoundEnd(goal3.guard, waits ? "waits" : checkIn ? "check-in" : "goes-on");
  pace.idle = !progressed && (isRound || pace.idle);
  pace.naps = progressed ? 0 : pace.naps + (turn.sleep ? 1 : 0);
  const { stallRounds } = d.settings;
  const { verdict } = judge(goal3.guard, { stallRounds, canWait: false });
  if (verdict.kind === "block" && !wantsLook(goal3.guard, stallRounds))
    return block(d, goal3, verdict.repetition);
  if (!turn.sleep) return;
  if (suspended && isRound) goal3.midRound = true;
  const least = pace.naps === 0 ? 0 : Math.min(SHORTEST_NAP_MS * 2 ** (pace.naps - 1), LONGEST_NAP_MS);
  const { ms, reason } = turn.sleep;
  pace.sleep = { until: ms === null ? null : goal3.usage.ms + Math.max(ms, least), reason };
}

// src/shared/rules/calls.ts
var plannedCall = ({ id, name, args }, now) => ({
  id,
  name,
  args,
  stage: "planned",
  startedAt: now,
  rejected: false,
  nested: "nothing"
});
var started = (call2, now) => ({
  ...call2,
  stage: call2.name === QUESTION_TOOL ? "awaiting" : "running",
  startedAt: now
});
function callStarting(d, { id, program }) {
  const { turn, calls: calls2 } = d.live;
  if (!turn) return null;
  if (program !== null) return roundIsOver(d) && !turnPause(d) ? "stopped" : null;
  const call2 = calls2.find((planned) => planned.id === id);
  if (call2?.stage !== "planned") return null;
  if (turn.purpose === "wrap-up" || turn.purpose === "closing" || turn.purpose === "dropped")
    return turn.purpose;
  if (turn.purpose === "closing-due" && call2.name !== GOAL_TOOL) return "stopped";
  const task = taskOfTurn(d);
  if (holdOf(d, task).kind !== "none") {
    if (call2.name === GOAL_TOOL) return "goal-call";
    setHeld(d, task, call2, "held");
    return "held";
  }
  if (roundIsOver(d) && !(turn.asked && turn.purpose === "closing-due")) return "stopped";
  d.live.calls = calls2.map((other) => other === call2 ? started(call2, d.now) : other);
  return null;
}
function settleHeld(d, call2, { text, outcome }) {
  const task = taskOfTurn(d);
  const held = heldCalls(d, task);
  const isHeld = held.some((other) => other.id === call2.id);
  const known = d.saved.callFates.find((fate2) => fate2.id === call2.id)?.state;
  if (outcome === "aborted") {
    if (isHeld) setHeld(d, task, call2, call2.stage === "running" ? "cut" : "held");
    else if (known === "running") markDropped(d, [call2]);
    else if (known) setFate(d, call2, "dropped");
    return null;
  }
  if (call2.stage === "planned") return null;
  if (isHeld)
    setCalls(
      d,
      task,
      held.filter((other) => other.id !== call2.id)
    );
  const fate = call2.rejected ? "rejected" : outcome === "failed" ? "failed" : "ran";
  if (known) setFate(d, call2, fate, text);
  return fate;
}
function callEnded(d, result) {
  const { live } = d;
  const call2 = live.calls.find((open) => open.id === result.id);
  if (!call2) return null;
  live.calls = live.calls.filter((open) => open !== call2);
  endSilence(d);
  const fate = settleHeld(d, call2, result);
  const goal3 = activeGoal(d);
  const wasHeld = heldCalls(d, "goal").some((held) => held.id === call2.id);
  if (goal3 && live.turn?.goal === goal3.id && result.outcome !== "aborted" && !wasHeld)
    noteCall(d, goal3, call2, result);
  if (call2.stage === "planned") return fate;
  if (live.turn && call2.name !== GOAL_TOOL && call2.nested !== "goal") live.turn.idleCalls = 0;
  resultLogged(d, null, { callId: call2.id, text: result.text, program: call2.name === PROGRAM_TOOL });
  return fate;
}
function nestedCallEnded({ live }, { program, name }) {
  const nested = name === GOAL_TOOL ? "goal" : "work";
  live.calls = live.calls.map(
    (call2) => call2.id === program && call2.nested !== "work" ? { ...call2, nested } : call2
  );
}
function nextHeldCall(d) {
  const task = taskOfTurn(d);
  const [call2] = heldCalls(d, task);
  if (!call2 || turnPause(d) || !liveTurn(d)) return null;
  setHeld(d, task, call2, "running");
  d.live.calls = [started(plannedCall(call2, d.now), d.now)];
  return call2;
}

// src/shared/rules/dialog.ts
function personWrote(d, { id }) {
  const { dialog } = d.live;
  dialog.unseenMessages = [...dialog.unseenMessages, id];
  changePause(d, "goal", { overtaken: true });
  notePerson(d);
  if (pauseOf(d, "chat")) dropHold(d, "chat");
}
function personWithdrew({ live: { dialog } }, { id }) {
  dialog.unseenMessages = dialog.unseenMessages.filter((other) => other !== id);
}
function changeCall({ live }, id, change) {
  live.calls = live.calls.map((call2) => call2.id === id ? { ...call2, ...change } : call2);
}
function alertIfRunning(d, event, detail) {
  const goal3 = activeGoal(d);
  if (goal3) raiseAlert(d, goal3, event, detail);
}
function approvalAsked(d, { id, callId, detail }) {
  const { dialog } = d.live;
  dialog.approvals = [...dialog.approvals, { id, callId }];
  changeCall(d, callId, { stage: "awaiting" });
  alertIfRunning(d, "approval", detail);
}
function approvalDecided(d, { id, allowed }) {
  const { dialog } = d.live;
  const approval = dialog.approvals.find((open) => open.id === id);
  dialog.approvals = dialog.approvals.filter((open) => open !== approval);
  changeCall(d, approval?.callId, allowed ? { stage: "running" } : { rejected: true });
}
function questionAsked(d, { callId, detail }) {
  const { dialog } = d.live;
  const goal3 = activeGoal(d);
  dialog.asking = [...dialog.asking, detail];
  if (goal3) remember(d, goal3, { kind: "question", callId, detail });
  alertIfRunning(d, "question", detail);
}
function rememberAnswer(d, answer) {
  const goal3 = openGoal(d);
  if (goal3 && answer !== null) remember(d, goal3, { kind: "answer", detail: answer });
}
function questionReturned(d, { open, detail, answer }) {
  const { dialog } = d.live;
  dialog.asking = dialog.asking.toSpliced(dialog.asking.indexOf(detail), 1);
  if (open) dialog.unanswered++;
  rememberAnswer(d, answer);
}
function questionClosed(d, { answer }) {
  d.live.dialog.unanswered--;
  rememberAnswer(d, answer);
}

// src/shared/queries/host-goal.ts
function phaseOf(status2) {
  if (status2.kind === "abandoned") return "blocked";
  const interrupted = status2.kind === "paused" && INTERRUPTIONS.some((cause) => cause === status2.cause);
  return interrupted ? "active" : status2.kind;
}
function blockCodeOf(status2) {
  if (status2.kind === "abandoned") return "abandoned";
  return status2.kind === "blocked" ? status2.code ?? status2.cause : void 0;
}
function hostFieldsOf(goal3, settings) {
  return {
    id: goal3.hostId,
    objective: goal3.objective,
    phase: phaseOf(goal3.status),
    armed: goal3.status.kind === "active",
    maxRounds: limitOf(goal3, "rounds", settings)?.amount ?? null
  };
}

// src/shared/rules/pausing.ts
function workLeft(d, task) {
  const { upNext, pace } = d.live;
  const turn = taskOfTurn(d) === task ? liveTurn(d) : null;
  if (turn) return isClosing(turn) ? "closing" : "work";
  if (task === "goal") return pace.due === "resume" ? "work" : "nothing";
  return upNext === "work" || upNext === "closing" ? upNext : "nothing";
}
function holdTask(d, task, cause, mode) {
  const {
    live,
    saved: { goal: goal3 }
  } = d;
  const before = pauseOf(d, task);
  const left = workLeft(d, task);
  if (task === "chat" && live.upNext !== "queue") live.upNext = null;
  if (task === "goal" && goal3 && may("person", "pause", goal3)) {
    if (activeGoal(d) && live.turn) {
      if (live.turn.kind !== "round") live.turn.goal = goal3.id;
      else if (live.turn.goal === goal3.id && liveTurn(d) && live.turn.stage !== "opening")
        goal3.midRound = true;
    }
    stopGoal(d, goal3, { kind: "paused", cause, by: "person", reason: stopOf(goal3)?.reason });
    reassign(d, () => true, { task: "goal" });
  }
  const calls2 = heldCalls(d, task);
  setHold(d, task, {
    kind: "paused",
    mode,
    calls: calls2,
    overtaken: before?.overtaken ?? false,
    left: left === "nothing" ? before?.left ?? left : left
  });
  live.dialog.unseenMessages = [];
}
function catchBeginningTurn(d) {
  const { live } = d;
  if (live.turnBeginning && !activeGoal(d))
    live.turn ??= newTurn({ kind: "background", goal: null });
}
function pauseTask(d, asked) {
  catchBeginningTurn(d);
  const { settings, live } = d;
  const chosen = asked ?? settings.pauseMode;
  const mode = chosen === "safe" ? settings.safeReasoning : chosen;
  const toolsRun = live.calls.some((call2) => call2.stage !== "planned");
  const cuts = liveTurn(d) !== null && (mode === "force" || mode === "stop" && !toolsRun);
  const task = pausableTask(d) ?? (cuts ? taskOfTurn(d) : null);
  if (!task) {
    if (pausedTask(d) || personPaused(d)) return accepted({ kind: "already-paused" });
    return refused({ kind: openGoal(d) ? "already-stopped" : "nothing-to-pause" });
  }
  holdTask(d, task, "asked", mode);
  holdOpenCalls(d, cuts);
  if (cuts) cutTurn(d);
  return accepted({ kind: "paused", mode, interrupted: heldCalls(d, task, "cut") });
}
function heldCallsFailed(d, { fault: fault2, reason }) {
  pauseTask(d, d.live.calls.length > 0 ? "wait" : "force");
  const goal3 = personPaused(d);
  if (goal3?.status.kind === "paused") goal3.status = { ...goal3.status, fault: fault2, reason };
}
function faultOccurred(d, event) {
  if (holdOf(d, "goal").kind === "replaying") heldCallsFailed(d, event);
  else fault(d, event);
}
function limitRefusal2(d, goal3, optionsChanged2 = false) {
  const budget = spentBudget(goal3, d.settings);
  const model = unpricedModel(goal3, d.settings);
  if (budget) return refused({ kind: "limit-spent", budget, optionsChanged: optionsChanged2 });
  return model === null ? null : refused({ kind: "unpriced", model });
}
function release(d, task, choice) {
  const { live } = d;
  const waiting = heldCalls(d, task, "cut", "held");
  const turn = taskOfTurn(d) === task ? liveTurn(d) : null;
  if (choice === "skip" && waiting.length > 0) tellModel(d, { kind: "skipped", calls: waiting });
  if (choice === "skip") for (const call2 of waiting) setFate(d, call2, "skipped");
  const calls2 = choice === "skip" ? [] : waiting.map((call2) => ({ ...call2, state: "held" }));
  const left = calls2.length > 0 ? "work" : turn ? "nothing" : pauseOf(d, task)?.left ?? "nothing";
  setHold(d, task, { kind: "replaying", calls: calls2 });
  if (turn) turn.parked = false;
  if (left === "nothing") return;
  if (task === "goal") live.pace.due = "resume";
  else live.upNext = left;
}
function resumeTask(d, goalFirst, choice, optionsChanged2 = false) {
  const task = resumableTask(d, goalFirst);
  if (!task)
    return activeGoal(d) ? accepted({ kind: "already-running" }) : refused({ kind: "nothing-to-resume" });
  const goal3 = task === "goal" ? d.saved.goal : null;
  const atLimit = goal3 && limitRefusal2(d, goal3, optionsChanged2);
  if (atLimit) return atLimit;
  const waiting = heldCalls(d, task, "cut", "held");
  if (!choice && needsChoice(d, task)) return refused({ kind: "choice-needed", calls: waiting });
  release(d, task, choice ?? "rerun");
  if (goal3) {
    continueGoal(d, goal3);
    const turn = liveTurn(d);
    if (turn?.kind === "round" && turn.stage !== "opening") goal3.midRound = false;
  }
  return accepted({
    kind: "resumed",
    goal: goal3 !== null,
    choice: choice ?? "rerun",
    calls: waiting.length,
    optionsChanged: optionsChanged2
  });
}
function endTask(d, cause) {
  const {
    live,
    saved: { goal: goal3 }
  } = d;
  const task = taskOfTurn(d);
  const besideGoal = task === "chat" && (live.turn !== null || d.saved.hold.kind !== "none");
  dropHold(d, "chat");
  live.upNext = null;
  live.dialog.unseenMessages = [];
  if (may("person", "pause", goal3)) holdTask(d, "goal", cause, "wait");
  else if (besideGoal) return;
  if (goal3 && task === "goal" && live.turn?.kind === "round") goal3.midRound = false;
  dropCalls(d, "goal");
  changePause(d, "goal", { mode: "wait", left: "nothing", overtaken: false });
}
function cancelTask(d) {
  catchBeginningTurn(d);
  if (!canCancel(d)) return refused({ kind: "nothing-to-cancel" });
  const { live } = d;
  const running = live.calls.filter((call2) => call2.stage === "running");
  const cut = [...heldCalls(d, pausedTask(d) ?? "chat", "cut"), ...running];
  const interrupted = [...new Map(cut.map((call2) => [call2.id, call2])).values()];
  const left = cancelWork(d, ({ task }) => task === "chat" && !activeGoal(d));
  endTask(d, "cancelled");
  if (live.turn) live.turn.purpose = "dropped";
  cutTurn(d);
  return accepted({ kind: "cancelled", interrupted, left });
}

// src/shared/rules/host-goal.ts
function takePhase(d, goal3, { phase, block: block2 }) {
  const known = BLOCKS.find((cause) => cause === block2?.code);
  const reason = block2?.message;
  dropHold(d, "goal");
  if (phase === "active") {
    if (stopOf(goal3)) continueGoal(d, goal3);
  } else if (phase === "paused") stopGoal(d, goal3, { kind: "paused", cause: "asked", by: "person" });
  else if (phase === "complete") stopGoal(d, goal3, { kind: "complete", by: "host" });
  else if (block2?.code === "abandoned") stopGoal(d, goal3, { kind: "abandoned", by: "host", reason });
  else
    stopGoal(d, goal3, {
      kind: "blocked",
      cause: known ?? "foreign-block",
      code: known ? void 0 : block2?.code,
      by: "host",
      reason
    });
}
function adopt(d, host, known) {
  const { alerts } = d.saved;
  const options = known?.options ?? withAgentLimits(newOptions(d, {}, NO_SURROUNDINGS), { rounds: host.maxRounds });
  const rounds = Math.max(host.rounds, known?.rounds ?? 0);
  const { goal: goal3 } = startGoal(
    d,
    host.objective,
    options,
    known ? { rounds, usage: known.usage, inheritedBaseline: known.inheritedBaseline } : { rounds }
  );
  goal3.hostId = host.id;
  const stop3 = known?.stops.findLast((past) => phaseOf(past) === host.phase);
  if (stop3 && host.phase !== "active") stopGoal(d, goal3, stop3);
  else takePhase(d, goal3, host);
  d.saved.alerts = alerts;
}
function reconcile(d, host, known) {
  const { goal: goal3 } = d.saved;
  if (goal3 && goal3.hostId === null && goal3.startedAt >= (host?.updatedAt ?? 0)) return;
  if (!host) removeGoal(d, "cleared");
  else if (goal3?.hostId !== host.id)
    adopt(
      d,
      host,
      known.findLast((past) => past.hostId === host.id)
    );
  else {
    if (goal3.objective !== host.objective) rewordGoal(d, goal3, host.objective);
    goal3.rounds = Math.max(goal3.rounds, host.rounds);
    const agree = phaseOf(goal3.status) === host.phase && blockCodeOf(goal3.status) === host.block?.code;
    if (!agree && (stopOf(goal3)?.at ?? -1) < host.updatedAt) takePhase(d, goal3, host);
  }
}
function goalLinked({ saved: { goal: goal3 } }, { hostId }) {
  if (goal3) goal3.hostId = hostId;
}
function hostGoalChanged(d, { host }) {
  const { goal: goal3, history: history2 } = d.saved;
  if (d.live.session === "elsewhere") return;
  if (!host || goal3?.hostId !== host.id) return reconcile(d, host, history2);
  const ours = hostFieldsOf(goal3, d.settings);
  if (host.objective !== ours.objective) rewordGoal(d, goal3, host.objective);
  if (host.maxRounds !== ours.maxRounds)
    changeOptions(d, goal3, { rounds: host.maxRounds }, NO_SURROUNDINGS);
  if (host.phase === ours.phase && host.armed === ours.armed) return;
  if (host.phase === "paused") pauseTask(d);
  else if (host.phase !== "active") takePhase(d, goal3, host);
  else if (host.armed) resumeTask(d, true);
  else if (activeGoal(d)) stopGoal(d, goal3, { kind: "paused", cause: "asked", by: "host" });
}

// src/shared/rules/outage.ts
var FIRST_DELAY_MS = 5e3;
var LONGEST_DELAY_MS = 15 * 6e4;
var PATIENCE_MS = 6 * 36e5;
var QUOTA_PATIENCE_MS = 12 * 36e5;
var BAD_REPLY_RETRIES = 3;
var BAD_REPLY_DELAY_MS = 1e3;
var PASSING = ["RATE_LIMIT", "SERVER", "TRANSPORT", "TIMEOUT", "STREAM_CLOSED"];
var OVERLOADED = /overloaded|insufficient_system_resource/i;
var describeFailure = ({ code, message }) => clip(`${code}: ${message}`, 500);
var isBadReply = ({ code }) => code === "EMPTY_RESPONSE" || code === "MALFORMED_RESPONSE";
function kindOf(failure) {
  const { code, retryAfterMs } = failure;
  if (retryAfterMs !== void 0 || PASSING.includes(code) || OVERLOADED.test(describeFailure(failure)))
    return "passing";
  if (isBadReply(failure)) return "bad-reply";
  return code === "QUOTA" || code === "HTTP_402" ? "quota" : "lasting";
}
function backOff(failure, { tries }, goal3) {
  switch (kindOf(failure)) {
    case "passing": {
      const delay = Math.min(FIRST_DELAY_MS * 2 ** tries, LONGEST_DELAY_MS);
      return { delay: Math.max(delay, failure.retryAfterMs ?? 0), patience: PATIENCE_MS };
    }
    case "bad-reply":
      return { delay: BAD_REPLY_DELAY_MS, patience: Infinity };
    case "quota":
      return goal3.options.unattended ? { delay: LONGEST_DELAY_MS, patience: QUOTA_PATIENCE_MS } : null;
    case "lasting":
      return null;
  }
}
function compactionFailed({ live }, { failure }) {
  const kind = kindOf(failure);
  if (live.turn && (kind === "passing" || kind === "quota")) live.turn.compactionOutage = failure;
}
function requestFailed(d, { failure: own, hostGaveUp }) {
  const { pace } = d.live;
  const goal3 = activeGoal(d);
  const turn = liveTurn(d);
  if (turn && !hostGaveUp) turn.compactionOutage = null;
  const failure = turn?.compactionOutage ?? own;
  if (isLastWord(turn))
    return hostGaveUp || failure.code !== "CONTEXT_WINDOW_EXCEEDED" ? "give-up" : "host";
  if (!goal3 || !turn) return "host";
  if (turn.stage === "requesting") turn.stage = "composed";
  const error = describeFailure(failure);
  const outage = pace.outage ?? {
    from: goal3.usage.ms,
    tries: 0,
    badReplies: 0,
    until: null,
    error,
    quota: false
  };
  if (!hostGaveUp) {
    if (kindOf(failure) !== "bad-reply") return "host";
    pace.outage = { ...outage, badReplies: outage.badReplies + 1 };
    return outage.badReplies >= BAD_REPLY_RETRIES ? "give-up" : "host";
  }
  const plan = backOff(failure, outage, goal3);
  if (!plan || goal3.usage.ms + plan.delay - outage.from > plan.patience) return "give-up";
  const quota = kindOf(failure) === "quota";
  if (outage.tries === 0 || error !== outage.error)
    remember(d, goal3, { kind: "error", detail: error });
  if (quota && !outage.quota) raiseAlert(d, goal3, "quota", error);
  pace.outage = {
    ...outage,
    tries: outage.tries + 1,
    until: goal3.usage.ms + plan.delay,
    error,
    quota: quota || outage.quota
  };
  return "retry";
}

// src/shared/rules/turns.ts
var LAST_REPLY = 2e3;
var CLOSING_MESSAGE = 1e5;
function modelReplied(d, { text, calls: calls2, interrupted }) {
  const {
    live,
    saved: { goal: goal3 }
  } = d;
  const { turn } = live;
  if (!turn || interrupted) return;
  if (turn.stage !== "cut" && turn.stage !== "ending") turn.stage = "calling";
  live.pace.outage = null;
  endSilence(d);
  live.calls = calls2.map((call2) => plannedCall(call2, d.now));
  const lastWord = isLastWord(turn);
  requestAnswered(d, null);
  if (turnPause(d) && !lastWord) holdOpenCalls(d, false);
  if (!goal3 || turn.goal !== goal3.id) return;
  const words = text.trim();
  if (words !== "") goal3.lastReply = clip(words, LAST_REPLY);
  if (lastWord) goal3.closingMessage = clip(words, CLOSING_MESSAGE);
  else if (activeGoal(d)) noteReply(goal3, words);
}
function wasRemoved(turn, end2) {
  if (end2.how === "cut") return false;
  if (!turn) return true;
  if (turn.stage === "opening") return turn.kind === "round";
  return turn.stage === "composed" && turn.requests === 0 || end2.how === "held" && turn.stage === "calling";
}
function finishUnderPause(d, turn) {
  const task = taskOfTurn(d);
  changePause(d, task, { left: heldCalls(d, task).length > 0 ? "work" : "nothing" });
  if (d.saved.goal && turn.kind === "round") d.saved.goal.midRound = false;
}
var didAnything = (turn) => turn.requests > 0 || turn.sleep !== null;
function judgeEnd(d, turn, end2) {
  const goal3 = activeGoal(d);
  if (!goal3) return;
  const ours = turn?.goal === goal3.id;
  const budget = ours && turn.purpose === "wrap-up" ? exhaustedBudget(goal3, d.settings) : null;
  if (budget) {
    const { closingMessage } = goal3;
    blockAtLimit(d, goal3, budget, clip(closingMessage, MAX_REASON));
    goal3.closingMessage = closingMessage;
  } else if (end2.how === "error") fault(d, { reason: describeFailure(end2.failure) });
  else if (wasRemoved(turn, end2)) fault(d, { fault: "round-removed" });
  else if (ours && didAnything(turn) && end2.how !== "cut" && !goal3.midRound)
    judgeTurn(d, goal3, turn);
}
function stopPressed(d) {
  const { turn } = d.live;
  const stop3 = stopOf(d.saved.goal);
  const archived = stop3?.kind === "paused" && stop3.cause === "archived" && turn?.goal === d.saved.goal?.id;
  if (!archived) endTask(d, "stop-button");
  if (turn) Object.assign(turn, { stage: "ending", purpose: "dropped" });
}
function turnEnded(d, end2) {
  const { live } = d;
  const { turn } = live;
  const task = taskOfTurn(d);
  if (end2.how === "cut-off") setCalls(d, task, heldCalls(d, task, "running", "held", "cut"));
  closeCalls(d);
  const natural = end2.how === "finished" || end2.how === "cut-off";
  if (natural && turn?.stage === "calling" && turnPause(d)) finishUnderPause(d, turn);
  if (end2.how === "closed") live.session = "closed";
  else if (end2.how === "stopped") stopPressed(d);
  else judgeEnd(d, turn, end2);
  live.turn = null;
  live.turnBeginning = false;
  live.verifying = null;
  live.dialog.approvals = [];
}

// src/shared/rules/observed-rounds.ts
function messageObserved(d, { scope, sequence, from, text }) {
  const goal3 = activeGoal(d);
  if (!goal3) return;
  const last = goal3.conversation;
  if (last && (last.scope !== scope || sequence <= last.sequence)) return;
  goal3.conversation = { scope, sequence, answered: from === "assistant" };
  if (from === "person") return;
  if (!last?.answered || sequence > last.sequence + 1) countRound(d, goal3);
  if (text.trim() !== "") goal3.lastReply = clip(text.trim(), LAST_REPLY);
}

// src/shared/rules/runs.ts
var LABEL_LENGTH2 = 80;
var RUNNING = { state: "running", reader: null, outcome: "", output: "" };
var lastRunOf = (goal3, child) => goal3?.runs.findLast((run2) => run2.child === child && run2.kind !== "message");
function changeChild({ live: { work } }, id, change) {
  work.children = work.children.map((child) => child.id === id ? { ...child, ...change } : child);
}
function addChild({ live: { work }, now }, run2, lineage, reviewer = false) {
  const child = {
    id: run2.child,
    run: run2,
    reviewer,
    reported: false,
    requesting: false,
    startedAt: now,
    ...lineage
  };
  work.children = [...work.children.filter(({ id }) => id !== child.id), child];
  return child;
}
function runStarted(d, { id, child, parent, callId, rootCallId, role, label }) {
  const { goal: goal3 } = d.saved;
  const earlier = lastRunOf(goal3, child);
  const lineage = inheritLineage(d, parent, callId);
  const run2 = {
    id,
    child,
    parent,
    callId,
    kind: role === "workflow-agent" ? role : "subagent",
    carriers: rootCallId === null ? [] : [rootCallId],
    label: oneLine(label, LABEL_LENGTH2) || (earlier?.label ?? ""),
    ...RUNNING
  };
  const started3 = addChild(d, run2, lineage, role === "reviewer");
  noteWhomItWakes(d, started3);
  if (goal3 && lineage.owner === goal3.id && !started3.reviewer) goal3.runs = [...goal3.runs, run2];
}
function runEnded(d, { id, child, outcome, output }) {
  const { work } = d.live;
  const { goal: goal3 } = d.saved;
  const ended2 = work.children.find((other) => other.id === child);
  work.children = work.children.filter((other) => other !== ended2);
  if (!goal3) return;
  const state = ended2?.cancelled ? "read" : "unread";
  const stored = storedOutput(goal3, output);
  updateRuns(
    goal3,
    (run2) => run2.id === id,
    () => ({ state, outcome, output: stored })
  );
  undeliver(goal3, (run2) => run2.reader === child);
  if (ended2?.owner === goal3.id && !ended2.reviewer)
    noteResult(goal3, { kind: "subagent", id: child, text: output, ms: d.now - ended2.startedAt });
}
function childRequesting(d, { child }) {
  changeChild(d, child, { requesting: true });
}
function childReplied(d, { child: id, hasCalls }) {
  const { children } = d.live.work;
  requestAnswered(d, id);
  changeChild(d, id, { requesting: false });
  if (!children.some((child) => child.id === id && child.reported)) return;
  if (hasCalls || children.some((child) => child.run.parent === id)) {
    changeChild(d, id, { reported: false });
    if (mayWake(d, id) && d.saved.goal?.runs.some(
      (run2) => run2.child === id && run2.kind === "message" && run2.state !== "read"
    ))
      gotNews(d);
  }
}
function childMessageSent(d, { child, to, messageId, text }) {
  const { goal: goal3 } = d.saved;
  const run2 = lastRunOf(goal3, child);
  const known = goal3?.runs.some((other) => other.carriers.includes(messageId));
  if (!goal3 || !run2 || run2.parent !== to || known) return;
  if (text === null)
    return updateRuns(
      goal3,
      (other) => other === run2,
      ({ carriers }) => ({ carriers: [...carriers, messageId] })
    );
  const output = storedOutput(goal3, text);
  goal3.runs = [
    ...goal3.runs,
    {
      ...run2,
      id: messageId,
      kind: "message",
      callId: null,
      carriers: [messageId],
      state: "unread",
      reader: null,
      outcome: "message",
      output
    }
  ];
  if (run2.parent === null) changeChild(d, child, { reported: true });
}
function loseRuns(goal3, picks) {
  updateRuns(
    goal3,
    (run2) => run2.state === "running" && picks(run2),
    () => ({ state: "lost", outcome: "lost" })
  );
}
function followChild(d, id) {
  const { goal: goal3 } = d.saved;
  const known = lastRunOf(goal3, id);
  const run2 = known ?? {
    id,
    kind: "subagent",
    child: id,
    parent: null,
    callId: null,
    carriers: [],
    label: "",
    ...RUNNING
  };
  const owner = goal3 && known ? goal3.id : null;
  const task = owner || goal3?.hold.kind === "paused" ? "goal" : "chat";
  addChild(d, run2, { owner, task, turn: null, cancelled: false });
}
function childStranded(d, { child, stranded }) {
  const { goal: goal3 } = d.saved;
  const { work } = d.live;
  work.children = work.children.filter((other) => other.id !== child);
  if (stranded) {
    loseRuns(goal3, (run2) => run2.child === child);
    undeliver(goal3, (run2) => run2.reader === child);
    if (mayWake(d, child)) gotNews(d);
  } else {
    const last = lastRunOf(goal3, child);
    updateRuns(
      goal3,
      (run2) => run2 === last && run2.outcome === "lost",
      () => ({ state: "running", outcome: "" })
    );
    followChild(d, child);
  }
}
function childParked(d, { foreground }) {
  const { turn } = d.live;
  if (!turn || !foreground) return;
  if (turnPause(d)) turn.parked = true;
  else cutTurn(d);
}
function jobsChanged(d, { jobs, failed = [] }) {
  const { work } = d.live;
  const { goal: goal3 } = d.saved;
  const before = work.jobs;
  const now = jobs.map(
    (job) => before.find((known) => known.id === job.id) ?? {
      ...job,
      startedAt: d.now,
      ...inheritLineage(d, null, job.callId)
    }
  );
  work.jobs = now;
  for (const job of now) if (!before.includes(job)) noteWhomItWakes(d, job);
  for (const job of before.filter((known) => !now.includes(known) && mayWake(d, known.id))) {
    gotNews(d);
    if (!goal3 || job.owner !== goal3.id || job.kind === "subagent") continue;
    const { id, label: text } = job;
    const kind = job.kind === "command" ? "job" : "subagent";
    noteResult(goal3, { kind, id, text, ms: d.now - job.startedAt, failed: failed.includes(id) });
  }
}

// src/shared/rules/opening.ts
function recoverHolds(d, { finished = [], overtaken = [] }) {
  for (const task of TASKS) {
    const done = heldCalls(d, task).filter((call2) => finished.includes(call2.id));
    for (const call2 of done)
      if (d.saved.callFates.some((fate) => fate.id === call2.id)) setFate(d, call2, "ran");
    if (done.length > 0)
      setCalls(
        d,
        task,
        heldCalls(d, task).filter((call2) => !done.includes(call2))
      );
  }
  closeCalls(d);
  for (const task of TASKS) {
    const calls2 = heldCalls(d, task);
    const { kind } = holdOf(d, task);
    if (kind === "replaying" || kind === "none" && task === "goal" && personPaused(d)) {
      setHold(d, task, {
        kind: "paused",
        calls: calls2,
        mode: "wait",
        left: calls2.length > 0 ? "work" : "nothing",
        overtaken: false
      });
    }
    if (calls2.some((call2) => overtaken.includes(call2.id))) changePause(d, task, { overtaken: true });
  }
}
function recoverRuns(d, goal3, { alive = [], unanswered = [] }) {
  loseRuns(goal3, (run2) => !alive.includes(run2.child));
  undeliver(
    goal3,
    (run2) => run2.reader !== null || !run2.carriers.some((id) => unanswered.includes(id))
  );
  d.live.work.wakes = [...new Set(goal3.runs.map((run2) => run2.child))].map((id) => ({
    id,
    goal: goal3.id
  }));
}
function recoverRunningGoal(d, goal3, { because = "reopened", tookOver = false, cut = [] }) {
  if (goal3.hold.kind !== "none") stopGoal(d, goal3, { kind: "paused", cause: "asked", by: "person" });
  else if (!tookOver || !goal3.options.unattended)
    stopGoal(d, goal3, { kind: "paused", cause: because, by: "host" });
  else if (++goal3.restarts >= MAX_RESTARTS)
    stopGoal(d, goal3, { kind: "blocked", cause: "no-progress", by: "host", fault: "restarts" });
  else tellModel(d, { kind: "restarted", calls: cut });
}
function matchHostGoal(d, { host, loggedGoals }, known) {
  const { goal: goal3, history: history2 } = d.saved;
  if (host === void 0) return;
  if (goal3 && goal3.hostId !== host?.id) {
    const replaced = history2.some((past) => past.hostId === host?.id);
    if (replaced || goal3.hostId !== null && loggedGoals?.includes(goal3.hostId) === false)
      goal3.hostId = null;
    else if (host?.objective === goal3.objective) goal3.hostId ??= host.id;
    if (replaced) return;
  }
  reconcile(d, host, known);
}
function sessionOpened(d, opening) {
  const { saved, live } = d;
  const { host, parent, alive = [] } = opening;
  live.turnNumber = opening.turnNumber ?? null;
  if (opening.elsewhere) {
    live.session = "elsewhere";
    return;
  }
  const known = [
    ...parent?.history ?? [],
    ...parent?.goal ? [parent.goal] : [],
    ...saved.history
  ];
  const unknown = !saved.goal && !known.some((past) => past.hostId === host?.id);
  matchHostGoal(d, opening, known);
  if (unknown && opening.wasOurs && openGoal(d))
    saved.lostRecord ??= { problem: "missing", name: "" };
  recoverHolds(d, opening);
  const { goal: goal3 } = saved;
  for (const id of alive) followChild(d, id);
  if (opening.busy) {
    const running = activeGoal(d);
    live.turn = {
      ...newTurn(
        running ? { kind: "round", goal: running.id } : { kind: "background", goal: null }
      ),
      stage: "calling"
    };
  }
  if (!goal3) return;
  recoverRuns(d, goal3, opening);
  if (activeGoal(d)) recoverRunningGoal(d, goal3, opening);
  if (unknown && saved.lostRecord && goal3.status.kind !== "active")
    goal3.status = { ...goal3.status, personOnly: true };
  const goesOn = opening.tookOver && goal3.status.kind === "complete" && saved.queue[0]?.options.unattended;
  live.upNext = goesOn ? "queue" : null;
}
function sessionArchived(d) {
  const goal3 = activeGoal(d);
  if (goal3) stopGoal(d, goal3, { kind: "paused", cause: "archived", by: "host" });
  if (d.live.upNext === "queue") d.live.upNext = null;
}

// src/shared/queries/alerts.ts
function stopIsSettled({ saved: { goal: goal3 }, live }) {
  return goal3?.changedFiles !== "pending" && !isClosing(live.turn);
}

// src/shared/rules/queue.ts
function enqueue(d, objective, typed, surroundings) {
  const { saved } = d;
  const length = saved.queue.reduce(
    (sum, queued) => sum + queued.objective.length,
    objective.length
  );
  if (saved.queue.length >= MAX_QUEUE || length > QUEUE_OBJECTIVES * d.host.maxObjective)
    return refused({ kind: "queue-full" });
  const before = openGoal(d) ?? saved.queue.at(-1);
  const inherited = before && withAgentLimits(before.options, { rounds: null });
  const options = inherited ? withOptions(inherited, typed, surroundings) : newOptions(d, typed, surroundings);
  saved.queue = [...saved.queue, { objective, options }];
  return accepted({ kind: "queued" });
}
function dropQueued({ saved }, position) {
  const { queue } = saved;
  if (queue.length === 0) return refused({ kind: "queue-empty" });
  const dropped = queue.filter((_, index) => position === "all" || index + 1 === position);
  if (position !== "all" && dropped.length === 0)
    return refused({ kind: "no-such-position", number: position, count: queue.length });
  saved.queue = queue.filter((_, index) => position !== "all" && index + 1 !== position);
  return accepted({ kind: "dropped", objectives: dropped.map(({ objective }) => objective) });
}
function startQueued(d) {
  const [next, ...rest] = d.saved.queue;
  if (!next) return refused({ kind: "queue-empty" });
  if (openGoal(d)) return refused({ kind: "queue-blocked" });
  d.saved.queue = rest;
  return accepted({
    kind: "started",
    replaced: null,
    left: startGoal(d, next.objective, next.options).left
  });
}
function advanceQueue(d) {
  const { live } = d;
  if (live.upNext !== "queue" || live.turn || live.session !== "open" || pauseOf(d, "chat") || !stopIsSettled(d))
    return;
  live.upNext = null;
  startQueued(d);
}

// src/shared/rules/person.ts
var READS = ["status", "history", "help", "list", "queue", "invalid"];
var onlyReads = ({ verb }) => READS.includes(verb);
function start(d, objective, typed, surroundings) {
  const replaced = openGoal(d);
  d.saved.lostRecord = null;
  const { left } = startGoal(d, objective, newOptions(d, typed, surroundings));
  return accepted({ kind: "started", replaced, left });
}
function edit(d, { objective, options, input, revision }, surroundings) {
  const { goal: goal3 } = d.saved;
  if (!goal3) return refused({ kind: "no-goal-for", verb: "edit", input });
  if (!may("person", "change", goal3)) return start(d, objective, options, surroundings);
  if (revision !== void 0 && revision !== goal3.revision) return refused({ kind: "stale-edit" });
  const before = { ...goal3 };
  changeOptions(d, goal3, options, surroundings);
  rewordGoal(d, goal3, objective);
  return accepted({ kind: "edited", before });
}
function takeObjective(d, command, surroundings, attached) {
  const { verb, objective, options, input } = command;
  if (tooLong(objective, d.host.maxObjective)) return refused({ kind: "too-long" });
  if (verb === "edit") return edit(d, command, surroundings);
  if (verb === "next") {
    if (openGoal(d) || d.saved.queue.length > 0) {
      return attached ? refused({ kind: "stray-attachments" }) : enqueue(d, objective, options, surroundings);
    }
    return start(
      d,
      Object.keys(options).length > 0 || !input.endsWith(objective) ? objective : input,
      options,
      surroundings
    );
  }
  return may("person", verb, d.saved.goal) ? start(d, objective, options, surroundings) : refused({ kind: "goal-exists", input });
}
function setOptions(d, options, surroundings) {
  const { goal: goal3 } = d.saved;
  if (!goal3 || !may("person", "change", goal3)) return refused({ kind: "no-goal-for-options" });
  changeOptions(d, goal3, options, surroundings);
  return accepted({ kind: "options-changed" });
}
function resume2(d, { choice, goal: goalFirst = false, options = {} }, surroundings) {
  const { goal: goal3 } = d.saved;
  if (Object.keys(options).length === 0) return resumeTask(d, goalFirst, choice);
  if (!goal3 || !may("person", "change", goal3)) return refused({ kind: "no-goal-for-options" });
  const changed = {
    ...goal3,
    finalRoundLimit: void 0,
    options: withOptions(goal3.options, options, surroundings)
  };
  const budget = BUDGET_NAMES.find((name) => name in options && isSpent(changed, name, d.settings));
  if (budget) return refused({ kind: "limit-too-low", budget });
  const undecided = !choice && needsChoice(d, "goal");
  if (undecided && !BUDGET_NAMES.some((name) => isSpent(goal3, name, d.settings)))
    return resumeTask(d, true);
  changeOptions(d, goal3, options, surroundings);
  return may("person", "resume", goal3) ? resumeTask(d, true, choice, true) : accepted({ kind: "options-changed" });
}
function complete(d) {
  const { goal: goal3 } = d.saved;
  if (!goal3) return refused({ kind: "no-goal-to-complete" });
  if (!may("person", "complete", goal3)) return accepted({ kind: "already-complete" });
  const before = { ...goal3 };
  return accepted({
    kind: "completed",
    before,
    left: stopGoal(d, goal3, { kind: "complete", by: "person" })
  });
}
function giveUp(d, { verb, reason, input }) {
  const { goal: goal3 } = d.saved;
  if (!goal3 || !may("person", verb, goal3)) return refused({ kind: "no-goal-for", verb, input });
  const before = { ...goal3 };
  const how = verb === "fail" ? { kind: "blocked", cause: "user-reported" } : { kind: "abandoned" };
  const left = stopGoal(d, goal3, { ...how, by: "person", reason });
  return accepted({ kind: verb === "fail" ? "failed" : "abandoned", before, left });
}
function clear(d) {
  const { goal: goal3 } = d.saved;
  d.saved.lostRecord = null;
  if (!goal3 || !may("person", "clear", goal3)) return accepted({ kind: "no-goal" });
  return accepted({ kind: "cleared", before: goal3, left: removeGoal(d, "cleared") });
}
function history(d, number) {
  const count3 = allGoals(d).length;
  const missing = number !== void 0 && (number < 1 || number > count3);
  return missing ? refused({ kind: "no-such-goal", number, count: count3 }) : accepted({ kind: "history", number });
}
function defaults(typed, { defaults: kept }) {
  const options = typed === null ? {} : { ...kept, ...typed };
  return accepted({ kind: "defaults", options, changed: typed !== void 0 });
}
function preconditions(d, { command, goalId: goalId2, surroundings = NO_SURROUNDINGS }) {
  const { goal: goal3 } = d.saved;
  if (d.live.session === "elsewhere" && !onlyReads(command)) return refused({ kind: "elsewhere" });
  const editsTooLate = command.verb === "edit" && !may("person", "change", goal3);
  if (goalId2 !== void 0 && (goalId2 !== (goal3?.id ?? null) || editsTooLate))
    return refused({ kind: "stale-view" });
  if (!d.host.drives && (command.verb === "list" || command.verb === "defaults"))
    return refused({ kind: "unsupported", what: `/goal ${command.verb}` });
  const refusal2 = "options" in command && command.options ? optionsRefusal(d, command.options, surroundings) : null;
  return refusal2 && refused(refusal2);
}
function commandGiven(d, event) {
  const { command, surroundings = NO_SURROUNDINGS, attached = false } = event;
  const refusal2 = preconditions(d, event);
  if (refusal2) return refusal2;
  switch (command.verb) {
    case "invalid":
      return refused({ kind: "invalid", problem: command.problem });
    case "help":
    case "status":
    case "list":
    case "queue":
      return accepted({ kind: command.verb });
    case "history":
      return history(d, command.number);
    case "start":
    case "set":
    case "edit":
    case "next":
      return takeObjective(d, command, surroundings, attached);
    case "options":
      return setOptions(d, command.options, surroundings);
    case "defaults":
      return defaults(command.options, surroundings);
    case "queue-start":
      return startQueued(d);
    case "queue-drop":
      return dropQueued(d, command.position);
    case "complete":
      return complete(d);
    case "fail":
    case "abandon":
      return giveUp(d, command);
    case "clear":
      return clear(d);
    case "pause":
      return pauseTask(d, command.mode);
    case "resume":
      return resume2(d, command, surroundings);
    case "cancel":
      return cancelTask(d);
  }
}

// src/shared/rules/settle.ts
function enforceLimits(d) {
  const goal3 = activeGoal(d);
  if (!goal3) return;
  const { turn, pace, dialog } = d.live;
  const budget = exhaustedBudget(goal3, d.settings);
  if (!budget) {
    if (isSpent(goal3, "rounds", d.settings, goal3.midRound || turn !== null))
      blockAtLimit(d, goal3, "rounds");
    return;
  }
  if (!d.host.drives || (pace.outage?.tries ?? 0) > 0) {
    blockAtLimit(d, goal3, budget);
    if (turn?.stage === "requesting" && budget === "time") cutTurn(d);
  } else if (goal3.usage.ms >= requestDeadline(d, goal3, d.settings)) {
    if (turn?.stage !== "requesting" && d.live.calls.length === 0) blockAtLimit(d, goal3, budget);
    cutTurn(d);
  } else if (budget === "time" && dialog.approvals.length > 0) cutTurn(d);
}
function freeStuckTurn(d) {
  const { turn, pace, dialog } = d.live;
  const goal3 = activeGoal(d);
  const personWaits = dialog.unseenMessages.length > 0;
  if (pace.outage?.until != null && (!goal3 || personWaits || turn?.goal !== goal3.id)) {
    pace.outage = { ...pace.outage, until: null };
    if (goal3 && turn?.kind === "round" && turn.goal === goal3.id) goal3.midRound = true;
    cutTurn(d);
  }
  if (!goal3) pace.outage = null;
  if (turn?.parked && turn.stage !== "cut" && turnPause(d) && personWaits) {
    holdOpenCalls(d, true);
    cutTurn(d);
  }
}
function settle(d) {
  if (d.live.session === "elsewhere") return;
  advanceQueue(d);
  if (d.live.turn?.goal === null) d.live.turn.goal = activeGoal(d)?.id ?? null;
  enforceLimits(d);
  freeStuckTurn(d);
  cancelOrphans(d);
  followHeldCalls(d);
  const goal3 = activeGoal(d);
  if (goal3 && d.host.drives) updateWait(d, goal3);
  else d.live.pace.wait = null;
}

// src/shared/rules/steps.ts
function messagesKept(d, { arrivals: all, woke }) {
  const arrivals = all.filter(({ kind }) => woke || kind !== "other");
  if (arrivals.some((arrival) => isNews(d, arrival))) gotNews(d);
  const task = pausedTask(d);
  if (task && arrivals.length > 0 && pauseOf(d, task)?.left === "nothing")
    changePause(d, task, { left: "work" });
}
function turnIsStopped(state, turn) {
  if (turn.purpose === "dropped" || turnPause(state)) return true;
  return isClosing(turn) ? turn.goal !== state.saved.goal?.id : roundIsOver(state);
}
function turnMustEnd(state) {
  const turn = liveTurn(state);
  return !turn || isLastWord(turn) || turnIsStopped(state, turn);
}
function unaskedTurn(d, arrivals, personQueued) {
  const { live } = d;
  const goal3 = activeGoal(d);
  const news = arrivals.some((arrival) => isNews(d, arrival));
  if (live.session === "closed" || goal3 && personQueued) return null;
  if (goal3)
    return wantsTurn(d, d.settings) || news && !live.dialog.plan ? { kind: "round", goal: goal3.id } : null;
  const wakes = !pausedTask(d) && (news || arrivals.length === 0);
  return wakes || wantsTurn(d, d.settings) ? { kind: "background", goal: null } : null;
}
function openUnaskedTurn(d, arrivals, personQueued) {
  const { live, saved } = d;
  const origin = unaskedTurn(d, arrivals, personQueued);
  if (!origin) return { ...newTurn({ kind: "background", goal: null }), stage: "ending" };
  const closes = live.upNext === "closing" && saved.goal;
  return closes ? { ...newTurn({ kind: "background", goal: closes.id }), purpose: "closing-due" } : newTurn(origin);
}
function joinGoal(d, turn) {
  if (turn.kind !== "round") turn.goal = activeGoal(d)?.id ?? turn.goal;
}
function stepArrived(d, { arrivals, personQueued }) {
  const { live } = d;
  const { dialog } = live;
  live.turnBeginning = false;
  const messages = arrivals.flatMap((arrival) => arrival.kind === "person" ? [arrival.id] : []);
  const asked = pausedTask(d) ? messages.some((id) => dialog.unseenMessages.includes(id)) : messages.length > 0;
  if (asked) {
    dialog.unseenMessages = dialog.unseenMessages.filter((id) => !messages.includes(id));
    if (live.turn && (turnMustEnd(d) || live.turn.purpose === "closing-due"))
      turnEnded(d, { how: "cut" });
    live.turn ??= newTurn({ kind: "person", goal: null });
    Object.assign(live.turn, { asked, idleCalls: 0 });
  }
  const turn = live.turn ??= openUnaskedTurn(d, arrivals, personQueued);
  if (arrivals.some((arrival) => arrival.kind === "result")) live.pace.checkIns = 0;
  if (turnMustEnd(d)) return endTurn(turn) ?? false;
  joinGoal(d, turn);
  endSilence(d);
  return true;
}
function endTurn(turn) {
  if (turn.stage !== "cut") turn.stage = "ending";
  return null;
}
var briefOf = ({ briefId: id, objective, options }) => ({
  kind: "brief",
  id,
  objective,
  options
});
function goalNotes(d, turn, goal3, briefed) {
  const {
    live: { pace },
    settings
  } = d;
  const notes = briefed === goal3.briefId ? [] : [briefOf(goal3)];
  const budget = exhaustedBudget(goal3, settings);
  if (budget) {
    Object.assign(turn, { purpose: "wrap-up", heardAt: goal3.usage.ms });
    return [...notes, { kind: "wrapUp", budget }];
  }
  const nudges = judgeStep(d, goal3, turn);
  if (!nudges) return null;
  goal3.steps++;
  if (turn.kind === "round" && turn.stage === "opening") {
    if (goal3.midRound && pace.due === "resume") notes.push({ kind: "resumed" });
    countRound(d, goal3);
    notes.push({
      kind: "round",
      round: goal3.rounds,
      limit: limitOf(goal3, "rounds", settings)?.amount ?? null
    });
    if (pace.due === "check-in") {
      turn.purpose = "check-in";
      notes.push({ kind: "checkIn" });
    }
  }
  const lost = goal3.runs.filter((run2) => run2.state === "lost");
  updateRuns(
    goal3,
    (run2) => run2.state === "lost",
    () => ({ state: "read" })
  );
  return [
    ...notes,
    ...nudges,
    ...lost.length > 0 ? [{ kind: "lostRuns", runs: lost }] : []
  ];
}
function chatNotes(d, turn, briefed) {
  const {
    live,
    saved: { goal: goal3 }
  } = d;
  const stop3 = stopOf(goal3);
  if (turn.purpose === "closing-due" && stop3) {
    turn.purpose = "closing";
    return [{ kind: "closing", stop: stop3 }];
  }
  const notes = live.upNext === "work" ? [{ kind: "resumed" }] : [];
  if (briefed === void 0 || live.told === stopKey(goal3) || live.session === "elsewhere")
    return notes;
  live.told = stopKey(goal3);
  return stop3?.kind === "complete" && stop3.by === "agent" ? notes : [...notes, { kind: "standing", stop: stop3 }];
}
function stepComposed(d, { briefed, wakeOnly }) {
  const { live } = d;
  const { turn } = live;
  if (!turn) return [];
  if (turnMustEnd(d)) return endTurn(turn);
  joinGoal(d, turn);
  const goal3 = activeGoal(d);
  const added = goal3 ? goalNotes(d, turn, goal3, briefed) : chatNotes(d, turn, briefed);
  if (!added) return endTurn(turn);
  const notes = [...live.notes, ...added];
  if (wakeOnly && notes.length === 0) notes.push({ kind: "resumed" });
  Object.assign(turn, { briefId: goal3?.briefId ?? briefed ?? null, stage: "composed" });
  Object.assign(live.pace, { due: null, sleep: null });
  live.notes = [];
  const completed = turn.purpose === "closing" && d.saved.goal?.status.kind === "complete";
  if (live.upNext !== "queue") live.upNext = completed && d.saved.queue.length > 0 ? "queue" : null;
  return notes;
}
function requestRetrying(d, { briefed }) {
  const goal3 = activeGoal(d);
  const turn = liveTurn(d);
  if (!goal3 || !turn || roundIsOver(d) || briefed === goal3.briefId) return null;
  turn.briefId = goal3.briefId;
  return briefOf(goal3);
}
function requestStarting(d) {
  const { turn } = d.live;
  const goal3 = activeGoal(d);
  if (!turn) return;
  const overBudget = goal3 !== null && turn.purpose !== "wrap-up" && exhaustedBudget(goal3, d.settings) !== null;
  if (turn.stage === "ending" || turnIsStopped(d, turn) || overBudget) return cutTurn(d);
  if (turn.stage !== "cut") turn.stage = "requesting";
  turn.requests++;
  endSilence(d);
}

// src/shared/rules/decide.ts
var RULES = {
  commandGiven,
  personWrote,
  personWithdrew,
  approvalAsked,
  approvalDecided,
  questionAsked,
  questionReturned,
  questionClosed,
  pausedMessagesChanged: ({ saved }, { messages }) => saved.pausedMessages = messages,
  planChanged: ({ live }, { on }) => live.dialog.plan = on,
  toolCalled,
  inquiryEnded,
  modelReplied,
  turnStarted: ({ live }, { number }) => Object.assign(live, { turnNumber: number, turnBeginning: true }),
  stepArrived,
  workspaceSeen,
  stepComposed,
  messagesKept,
  requestStarting,
  replyStreaming: endSilence,
  requestFailed,
  compactionFailed,
  requestRetrying,
  tokensUsed,
  stopPressed,
  turnEnded,
  callStarting,
  callEnded,
  nestedCallEnded,
  nextHeldCall,
  heldCallsFailed,
  runStarted,
  runEnded,
  childRequesting,
  childReplied,
  childMessageSent,
  childParked,
  childStranded,
  messageLogged,
  jobOutputFetched,
  jobsChanged,
  reminderSet,
  remindersGone,
  toolResultLogged: (d, event) => resultLogged(d, event.reader, event),
  sessionOpened,
  sessionArchived,
  sessionClosed: ({ live }) => live.session = "closed",
  goalLinked,
  hostGoalChanged,
  filesCompared,
  alertsSent: ({ saved }, { ids }) => saved.alerts = saved.alerts.map(
    (alert2) => ids.includes(alert2.id) ? { ...alert2, sent: true } : alert2
  ),
  messageObserved,
  fault: faultOccurred,
  tick: () => void 0
};
var BATCHED = [
  "hostId",
  "usage",
  "steps",
  "lastReply",
  "timeline",
  "guard"
];
function changedKeys(before, after) {
  const changed = [];
  for (const key in after) if (before[key] !== after[key]) changed.push(key);
  return changed;
}
function saveFor(before, after) {
  if (changedKeys(before, after).some((key) => key !== "goal")) return "now";
  if (!before.goal || !after.goal) return before.goal === after.goal ? "no" : "now";
  const changed = changedKeys(before.goal, after.goal);
  if (changed.length === 0) return "no";
  return changed.every((key) => BATCHED.includes(key)) ? "later" : "now";
}
function decide(state, world, event) {
  const d = draftOf(state, world);
  chargeTime(d);
  if (!d.host.drives) settle(d);
  const rule = RULES[event.type];
  const answer = rule(d, event);
  settle(d);
  if (event.type === "commandGiven" && !onlyReads(event.command))
    d.saved.alerts = state.saved.alerts;
  return {
    state: { saved: d.saved, live: d.live },
    answer,
    effects: d.effects,
    save: saveFor(state.saved, d.saved)
  };
}

// src/shared/wording/calls.ts
import { z as z9 } from "zod";
var CALLS_SHOWN = 20;
var described = z9.lazy(
  () => z9.looseObject({
    description: z9.string().optional(),
    command: z9.string().optional(),
    file_path: z9.string().optional(),
    questions: z9.array(z9.looseObject({ question: z9.string() })).optional()
  })
);
function parse(args) {
  try {
    return described.safeParse(JSON.parse(args)).data;
  } catch {
    return void 0;
  }
}
function purposeOf({ args }, length = 160) {
  const given = parse(args);
  const subject = given?.command ?? given?.file_path ?? given?.questions?.map(({ question }) => question).join(" ");
  return oneLine([given?.description, subject].filter(Boolean).join(" \u2014 ") || args, length);
}
function callList(calls2) {
  const more = calls2.length > CALLS_SHOWN ? [`- \u2026 +${calls2.length - CALLS_SHOWN}`] : [];
  return [
    ...calls2.slice(0, CALLS_SHOWN).map((call2) => `- ${call2.name}: ${purposeOf(call2)}`),
    ...more
  ].join("\n");
}

// src/shared/wording/meters.ts
var WORDING = {
  rounds: { format: formatCount, raise: (used2) => String(used2 * 2) },
  tokens: {
    format: formatCount,
    raise: (used2) => `${Math.ceil(used2 / 500)}k`,
    uncounted: ({ usage: usage3 }) => usage3.unreported
  },
  time: {
    format: (ms, { texts }) => texts.duration(ms),
    raise: (used2) => formatTime(Math.max(6e4, used2 * 2))
  },
  cost: {
    format: (amount2, { settings }) => formatMoney(amount2, settings.currency),
    raise: (used2) => (Math.ceil(used2 * 200) / 100).toFixed(2),
    uncounted: ({ usage: usage3 }) => usage3.unreported + usage3.unpriced
  }
};
function noteOn(budget, { usage: usage3 }, texts) {
  const notes = [
    budget === "tokens" && usage3.unreported > 0 && texts.unreported(usage3.unreported),
    budget === "tokens" && usage3.cacheReads > 0 && texts.cacheReads(formatCount(usage3.cacheReads)),
    budget === "cost" && usage3.unpriced > 0 && texts.unpricedRequests(usage3.unpriced)
  ];
  return texts.list(
    notes.filter((note) => note !== false),
    0
  ) || null;
}
function meterOf(goal3, budget, reader) {
  const { format, uncounted } = WORDING[budget];
  const used2 = BUDGETS[budget].used(goal3);
  const limit3 = limitOf(goal3, budget, reader.settings);
  const atLeast = used2 === 0 ? reader.texts.unknown : `\u2265 ${format(used2, reader)}`;
  return {
    used: uncounted?.(goal3) ? atLeast : format(used2, reader),
    limit: limit3 && format(limit3.amount, reader),
    share: limit3 && Math.min(1, used2 / limit3.amount),
    note: noteOn(budget, goal3, reader.texts)
  };
}
function shownBudgets(goal3, { host, settings }) {
  const priced = Object.keys(settings.prices).length > 0 || goal3.usage.cost > 0 || limitOf(goal3, "cost", settings) !== null;
  return BUDGET_NAMES.filter(
    (budget) => (host.drives || BUDGETS[budget].portable) && (budget !== "cost" || priced)
  );
}
function usageLine(goal3, reader) {
  const { texts } = reader;
  return shownBudgets(goal3, reader).map((budget) => {
    const { used: used2, limit: limit3, note } = meterOf(goal3, budget, reader);
    const amount2 = limit3 ? `${used2} / ${limit3}` : used2;
    return texts.field(texts.labels[budget], note ? texts.aside(amount2, note) : amount2);
  }).join(" \xB7 ");
}
function switchParts({ protect, review: review2, unattended }, texts) {
  return [
    protect && texts.field(texts.optionLabels.protect, protect.globs.join(", ")),
    review2 && texts.optionLabels.review,
    unattended && texts.optionLabels.unattended
  ].filter((part) => typeof part === "string");
}
function optionsLine(goal3, reader) {
  const { texts, settings } = reader;
  const { check: check2 } = goal3.options;
  const limits = BUDGET_NAMES.flatMap((budget) => {
    const limit3 = limitOf(goal3, budget, settings);
    return limit3 ? [texts.field(texts.optionLabels[budget], WORDING[budget].format(limit3.amount, reader))] : [];
  });
  return [
    ...limits,
    ...check2 ? [texts.field(texts.optionLabels.check, check2.command)] : [],
    ...switchParts(goal3.options, texts)
  ].join(" \xB7 ") || null;
}
function typedOptions(options) {
  return Object.entries(options).flatMap(([name, value]) => {
    if (value === true) return [`--${name}`];
    if (!value) return [`--${name} none`];
    if (typeof value === "number")
      return [`--${name} ${name === "time" ? formatTime(value) : formatCount(value)}`];
    if (typeof value === "object" && "amount" in value) return [`--${name} ${value.amount}`];
    return [value].flat().map((text) => `--${name} "${text.replaceAll('"', '\\"')}"`);
  }).join(" ");
}
var raiseOffer = (goal3, budget) => WORDING[budget].raise(BUDGETS[budget].used(goal3));

// src/shared/wording/status.ts
var NAMES_SHOWN = 5;
var FILES_SHOWN = 10;
var lines = (...parts) => parts.filter(Boolean).join("\n");
var titleOf = (goal3, length = 120) => oneLine(goal3.objective, length);
function shownAs({ kind }, { live }) {
  if (kind !== "active") return kind;
  return live.pace.wait ? "waiting" : "running";
}
var someOf = (names2, texts, shown3 = NAMES_SHOWN) => texts.list(names2.slice(0, shown3), Math.max(0, names2.length - shown3));
var runNames = (items, texts) => someOf(
  items.map((item) => item.label || item.id),
  texts
);
var reasonOf = ({ fault: fault2, reason }, texts) => fault2 ? texts.faults[fault2](reason) : reason;
var optionsChanged = (s, goal3) => lines(s.texts.optionsChanged, optionsLine(goal3, s) ?? s.texts.noLimits);
function raiseHint(goal3, budget, { texts }) {
  return texts.raiseHint(`/goal --${budget} ${raiseOffer(goal3, budget)}`);
}
function waitText(s, goal3) {
  const { live, texts } = s;
  const { wait: wait2 } = live.pace;
  if (!wait2) return live.verifying && texts.verifying[live.verifying];
  const deadline = waitDeadline(s, s.settings);
  const left = deadline && texts.duration(Math.ceil(Math.max(0, deadline.at - goal3.usage.ms) / 1e3) * 1e3);
  return texts.waiting({
    what: texts.waits[wait2.kind],
    detail: someOf(awaited(s, wait2.kind), texts),
    since: texts.clock(wait2.since),
    next: left && (deadline.checkIn ? texts.checkInIn(left) : texts.goesOnIn(left))
  });
}
function whyText(s, goal3) {
  const stop3 = stopOf(goal3);
  if (!stop3) return waitText(s, goal3);
  const { texts } = s;
  return texts.sentences(
    texts.stopped(stop3),
    limitWasRaised(goal3, s.settings) ? texts.limitRaised : "",
    isPausing(s) ? texts.stillFinishing : ""
  );
}
function changedFilesText({ changedFiles: files }, texts) {
  if (files === null || files === "pending") return null;
  if ("unknown" in files) return texts.field(texts.labels.files, texts.filesUnknown[files.unknown]);
  const parts = ["added", "changed", "removed"].filter((how) => files[how].length > 0).map(
    (how) => texts.filesThat[how](
      someOf(
        files[how].map((name) => oneLine(name, 200)),
        texts,
        FILES_SHOWN
      )
    )
  );
  return texts.field(
    texts.labels.files,
    [...parts, ...files.more > 0 ? [texts.moreFiles(files.more)] : []].join(" \xB7 ") || texts.noFiles
  );
}
function verifiersText({ options, lastCheck, lastReview }, texts) {
  const { check: check2 } = options;
  return lines(
    check2 && texts.field(
      texts.labels.check,
      lastCheck ? texts.aside(check2.command, texts.checkOutcome(lastCheck)) : check2.command
    ),
    switchParts(options, texts).join(" \xB7 "),
    lastReview && texts.field(texts.reviewOutcome(lastReview.passed), oneLine(lastReview.findings, 300))
  );
}
function nextHint(s) {
  const {
    texts,
    saved: { goal: goal3, queue }
  } = s;
  const task = pausedTask(s);
  if (s.live.session === "elsewhere") return texts.elsewhere;
  if (task && needsChoice(s, task)) return texts.chooseHint;
  if (task === "chat") return texts.resumeHint;
  if (goal3?.status.kind === "active") return texts.runningHint;
  const finished = !goal3 || goal3.status.kind === "complete";
  if ((finished || goal3.status.kind === "abandoned") && queue.length > 0 && s.live.upNext !== "queue")
    return texts.queueHint;
  if (finished) return texts.startHint;
  const budget = spentBudget(goal3, s.settings);
  if (budget) return raiseHint(goal3, budget, s);
  return goal3.status.kind === "abandoned" ? texts.abandonedHint : texts.goalResumeHint;
}
var headlineOf = (s, goal3) => s.texts.headline(s.texts.states[shownAs(goal3.status, s)], whyText(s, goal3));
function goalText(s, goal3) {
  const { texts } = s;
  const { labels, field } = texts;
  const stop3 = stopOf(goal3);
  const reason = stop3 && reasonOf(stop3, texts);
  return lines(
    headlineOf(s, goal3),
    reason && field(labels.reason, reason),
    field(labels.objective, goal3.objective),
    usageLine(goal3, s),
    verifiersText(goal3, texts),
    changedFilesText(goal3, texts),
    goal3.lastReply !== reason && goal3.lastReply && field(labels.lastReply, oneLine(goal3.lastReply, 300))
  );
}
function statusText(s) {
  const {
    texts,
    saved: { goal: goal3, lostRecord, queue }
  } = s;
  const calls2 = heldCalls(s, pausedTask(s) ?? "chat", "cut", "held");
  return lines(
    goal3 ? goalText(s, goal3) : texts.noGoal,
    pauseOf(s, "chat") && (goal3 ? texts.chatPaused : texts.taskPaused),
    calls2.length > 0 && `${texts.heldCalls}
${callList(calls2)}`,
    queue[0] && texts.queued(queue.length, titleOf(queue[0])),
    lostRecord && texts.lostRecord(lostRecord),
    nextHint(s)
  );
}

// src/shared/wording/history.ts
var timeOf = (happening2) => ("stop" in happening2 ? happening2.stop : happening2.moment).at;
function happeningsOf({ timeline, stops }) {
  const resumes = (happening2) => Number("moment" in happening2 && happening2.moment.kind === "resume");
  const all = [...timeline.map((moment2) => ({ moment: moment2 })), ...stops.map((stop3) => ({ stop: stop3 }))];
  return all.sort((a, b) => timeOf(a) - timeOf(b) || resumes(a) - resumes(b));
}
function detailOf2(moment2, reader) {
  if (moment2.kind === "options") return optionsLine(moment2, reader) ?? reader.texts.noLimits;
  return "detail" in moment2 ? moment2.detail.trim() : "";
}
function lineOf(happening2, reader) {
  const { texts } = reader;
  const time = texts.clock(timeOf(happening2));
  if ("stop" in happening2) {
    const { stop: stop3 } = happening2;
    return `${time} ${texts.sentences(texts.stopped(stop3), oneLine(reasonOf(stop3, texts), 300))}`;
  }
  const title = texts.moment(happening2.moment);
  const detail = oneLine(detailOf2(happening2.moment, reader), 300);
  return `${time} ${detail ? texts.field(title, detail) : title}`;
}
function entriesOf(s) {
  const {
    texts,
    saved: { goal: goal3, history: history2 }
  } = s;
  const current = goal3 ? [{ goal: goal3, outcome: texts.current(texts.states[shownAs(goal3.status, s)]) }] : [];
  return [
    ...history2.map((past) => ({ goal: past, outcome: texts.outcomes[past.outcome] })),
    ...current
  ];
}
function historyText(s, number) {
  const { texts } = s;
  const entries = entriesOf(s);
  const chosen = number === void 0 ? void 0 : entries[number - 1];
  if (chosen) {
    const { goal: goal3, outcome } = chosen;
    return lines(
      `${number}. ${outcome}`,
      texts.field(texts.labels.objective, goal3.objective),
      usageLine(goal3, s),
      verifiersText(goal3, texts),
      changedFilesText(goal3, texts),
      ...happeningsOf(goal3).map((happening2) => lineOf(happening2, s))
    );
  }
  if (entries.length === 0) return texts.noHistory;
  const listed = entries.map(
    ({ goal: goal3, outcome }, index) => [
      `${index + 1}. ${texts.field(outcome, titleOf(goal3, 200))}`,
      usageLine(goal3, s),
      ...goal3.stops.map((stop3) => lineOf({ stop: stop3 }, s))
    ].join("\n   ")
  );
  return lines(texts.historyTitle(entries.length), ...listed, texts.historyHint);
}
function queueText(s) {
  const {
    texts,
    saved: { queue }
  } = s;
  if (queue.length === 0) return texts.queueEmpty;
  const listed = queue.map(
    (queued, index) => [`${index + 1}. ${titleOf(queued, 200)}`, optionsLine(queued, s)].filter(Boolean).join("\n   ")
  );
  return lines(texts.queueTitle(queue.length), ...listed, texts.queueUsage);
}

// src/shared/wording/refusals.ts
function setHint({ texts }, input) {
  return input.length > ECHO_LENGTH ? texts.setHintLong : texts.setHint(setLine(input));
}
function refusedText(s, reply) {
  const {
    texts,
    saved: { goal: goal3 }
  } = s;
  switch (reply.kind) {
    case "invalid":
      return texts.problem(reply.problem);
    case "goal-exists": {
      const nearest = nearestVerb(reply.input);
      return goal3 && lines(
        texts.goalExists(titleOf(goal3)),
        nearest && nearest !== "set" && texts.didYouMean(nearest),
        setHint(s, reply.input)
      );
    }
    case "no-goal-for":
      return lines(texts.noGoalFor(reply.verb), setHint(s, reply.input));
    case "no-goal-to-complete":
      return texts.noGoal;
    case "no-goal-for-options":
      return texts.noGoalForOptions;
    case "stale-view":
      return texts.staleView;
    case "stale-edit":
      return texts.staleEdit;
    case "too-long":
      return texts.tooLong(s.host.maxObjective);
    case "elsewhere":
      return texts.elsewhere;
    case "stray-attachments":
      return texts.strayAttachments;
    case "unsupported":
      return s.host.drives ? texts.headlessOnly(reply.what) : texts.unsupported(reply.what);
    case "nothing-to-pause":
      return texts.nothingToPause;
    case "already-stopped":
      return texts.alreadyStopped;
    case "nothing-to-resume":
      return texts.nothingToResume;
    case "nothing-to-cancel":
      return texts.nothingToCancel;
    case "choice-needed":
      return lines(texts.choiceNeeded, callList(reply.calls), texts.chooseHint);
    case "limit-spent":
      return goal3 && lines(
        reply.optionsChanged && optionsChanged(s, goal3),
        texts.limitSpent[reply.budget],
        raiseHint(goal3, reply.budget, s)
      );
    case "limit-too-low":
      return goal3 && texts.limitTooLow(meterOf(goal3, reply.budget, s).used);
    case "unpriced":
      return texts.sentences(texts.faults.unpriced(reply.model), texts.nothingChanged);
    case "other-currency":
      return texts.otherCurrency(reply.currency, s.settings.currency);
    case "no-such-goal":
      return texts.noSuchGoal(reply.number, reply.count);
    case "no-such-position":
      return texts.noSuchPosition(reply.number, reply.count);
    case "queue-full":
      return texts.queueFull(s.host.maxObjective);
    case "queue-empty":
      return texts.queueEmpty;
    case "queue-blocked":
      return goal3 && texts.goalExists(titleOf(goal3));
  }
}

// src/shared/wording/replies.ts
var refusal = (...parts) => ({ ok: false, text: lines(...parts) });
function leftText({ texts }, { cancelled, jobs, reminders }) {
  return lines(
    cancelled.length > 0 && texts.subagentsCancelled(runNames(cancelled, texts)),
    jobs.length > 0 && texts.jobsRunOn(runNames(jobs, texts)),
    reminders && texts.remindersLeft[reminders.fate](runNames(reminders.names, texts))
  );
}
function goneOptions({ limits, ...old }, now) {
  const budgets = Object.keys(limits).filter(
    (name) => typeof limits[name].person === "number" && now.limits[name].person === null
  );
  const others = Object.keys(old).filter(
    (name) => old[name] && !now[name]
  );
  return [...budgets, ...others].map((name) => `--${name}`);
}
function started2(s, goal3, { replaced, left }) {
  const { texts } = s;
  const gone = replaced ? goneOptions(replaced.options, goal3.options) : [];
  return lines(
    texts.started(titleOf(goal3)),
    replaced && texts.replaced(titleOf(replaced)),
    gone.length > 0 && texts.optionsGone(texts.list(gone, 0)),
    leftText(s, left),
    optionsLine(goal3, s),
    limitOf(goal3, "tokens", s.settings)?.by === "settings" && texts.defaultTokenLimit,
    s.live.dialog.plan && texts.startsAfterPlan,
    !s.host.drives && texts.trackerOnly
  );
}
function ended(s, { kind, before, left }) {
  const { texts, saved } = s;
  const unread = kind === "completed" ? runNames(
    blockingRuns(before).filter((run2) => run2.state !== "running"),
    texts
  ) : "";
  const next = kind === "completed" && (saved.goal?.id === before.id ? saved.queue[0] : saved.goal);
  const hint = kind === "failed" || kind === "abandoned" || kind === "cleared" && saved.queue.length > 0;
  return lines(
    texts[kind](titleOf(before)),
    leftText(s, left),
    unread && texts.stillUnread(unread),
    next && texts.upNext(titleOf(next)),
    hint && nextHint(s)
  );
}
function paused(s, { mode, interrupted }) {
  const { texts } = s;
  const jobs = mode === "force" ? runNames(
    s.live.work.jobs.filter((job) => job.kind === "command"),
    texts
  ) : "";
  return lines(
    isPausing(s) ? texts.pausing[mode === "stop" ? "stop" : "wait"] : texts.paused,
    interrupted.length > 0 && `${texts.interrupted}
${callList(interrupted)}`,
    jobs && texts.jobsRunOn(jobs),
    nextHint(s)
  );
}
function acceptedText(s, reply) {
  const {
    texts,
    saved: { goal: goal3, queue }
  } = s;
  switch (reply.kind) {
    case "help":
      return texts.help(s.host.drives);
    case "status":
      return statusText(s);
    case "history":
      return historyText(s, reply.number);
    case "queue":
      return queueText(s);
    // The goals of other sessions are not in this state, so the adapter lists them.
    case "list":
      return "";
    case "no-goal":
      return texts.noGoal;
    case "already-complete":
      return texts.alreadyComplete;
    case "already-running":
      return texts.alreadyRunning;
    case "already-paused":
      return lines(texts.alreadyPaused, nextHint(s));
    case "started":
      return goal3 && started2(s, goal3, reply);
    case "edited":
      return goal3 && lines(
        texts.edited(titleOf(goal3)),
        texts.wordingWas(titleOf(reply.before, ECHO_LENGTH)),
        goal3.options !== reply.before.options && optionsChanged(s, goal3),
        stopOf(goal3) && nextHint(s)
      );
    case "options-changed":
      return goal3 && lines(optionsChanged(s, goal3), stopOf(goal3) && lines(headlineOf(s, goal3), nextHint(s)));
    case "completed":
    case "failed":
    case "abandoned":
    case "cleared":
      return ended(s, reply);
    case "paused":
      return paused(s, reply);
    case "resumed":
      return lines(
        reply.optionsChanged && goal3 && optionsChanged(s, goal3),
        reply.goal ? texts.goalResumed : texts.taskResumed,
        reply.calls > 0 && texts.chosen[reply.choice](reply.calls),
        !reply.goal && personPaused(s) && texts.goalStaysPaused
      );
    case "cancelled":
      return lines(
        texts.cancelled,
        reply.interrupted.length > 0 && `${texts.interrupted}
${callList(reply.interrupted)}`,
        leftText(s, reply.left),
        personPaused(s) && texts.goalStaysPaused
      );
    case "queued": {
      const last = queue.at(-1);
      return last ? lines(
        texts.enqueued(queue.length, titleOf(last)),
        optionsLine(last, s),
        !activeGoal(s) && nextHint(s)
      ) : null;
    }
    case "dropped":
      return texts.dequeued(
        texts.list(
          reply.objectives.map((objective) => titleOf({ objective }, 60)),
          0
        )
      );
    case "defaults":
      return Object.keys(reply.options).length > 0 ? texts.defaults(typedOptions(reply.options)) : texts.noDefaults;
  }
}
function answerOf(s, reply) {
  const cutTools = reply.kind === "cancelled" && reply.interrupted.length > 0;
  const hadReminders = "left" in reply && reply.left.reminders !== void 0;
  return {
    ok: reply.ok,
    text: (reply.ok ? acceptedText(s, reply) : refusedText(s, reply)) ?? "",
    ...(cutTools || hadReminders) && { mustRead: true },
    ...reply.kind === "choice-needed" && { needsChoice: true },
    ...(reply.kind === "started" || reply.kind === "edited") && { tookObjective: reply.kind }
  };
}

// src/shared/tracker.ts
var HOST = { drives: false, maxObjective: 2e4 };
var ROOM = 250 * 1024;
var KEYS = Array.from({ length: 8 }, (_, index) => `${NAME}.${index + 1}`);
var sizeOf = (value) => byteLength(JSON.stringify(value));
function fit(record2, room) {
  const history2 = [...record2.history];
  for (let excess = sizeOf(record2) - room; excess > 0 && history2.length > 0; )
    excess -= sizeOf(history2.shift());
  return JSON.parse(JSON.stringify({ ...record2, history: history2 }));
}
function forgetSequence(record2) {
  const { goal: goal3 } = record2;
  return goal3?.conversation ? {
    ...record2,
    goal: { ...goal3, conversation: { ...goal3.conversation, sequence: -1, answered: false } }
  } : record2;
}
var Tracker = class {
  /** False where the host shows the plugin no messages. */
  observing = false;
  #storage;
  #texts;
  #now;
  #open;
  /** The last write failed, and the state is ahead of what is stored. */
  #unsaved = false;
  #queue = Promise.resolve();
  constructor(storage, texts, now) {
    this.#storage = storage;
    this.#texts = texts;
    this.#now = now;
  }
  command(rawInput) {
    return this.#inTurn(async () => {
      const command = parseCommand("goal", rawInput);
      try {
        const { state, answer: reply } = await this.#send(
          onlyReads(command) ? "best-effort" : "required",
          { type: "commandGiven", command }
        );
        const answer = answerOf({ ...state, ...this.#world() }, reply);
        const blind = !this.observing && (command.verb === "status" || answer.tookObjective);
        return blind ? { ...answer, text: `${answer.text}
${this.#texts.noMessages}` } : answer;
      } catch (error) {
        return refusal(
          (this.#open ? this.#texts.notSaved : this.#texts.notLoaded)(messageOf(error))
        );
      }
    });
  }
  /** Nobody hears of a failure here, so the round stays counted and the next write stores it. */
  async observe(message) {
    await this.#inTurn(
      () => this.#send("best-effort", { type: "messageObserved", ...message })
    ).catch(() => void 0);
  }
  /** Stores the time that a running goal has used, and whatever a failed write left out. */
  async close() {
    await this.#inTurn(async () => {
      if (!this.#open) return;
      const { state, slot } = this.#open;
      if (!this.#unsaved && !activeGoal(state)) return;
      await this.#storage.set(
        slot.key,
        fit(decide(state, this.#world(), { type: "sessionClosed" }).state.saved, slot.room)
      );
    }).catch(() => void 0);
  }
  #inTurn(job) {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => void 0);
    return result;
  }
  #world() {
    return { now: this.#now(), settings: DEFAULT_SETTINGS, texts: this.#texts, host: HOST };
  }
  async #load() {
    let [blank, room] = [EMPTY_RECORD, ROOM];
    for (const key of KEYS) {
      const value = await this.#storage.get(key);
      const { record: record2, keepAs } = readRecord(value, key);
      if (keepAs === null) {
        const state = initialState(
          value === void 0 ? blank : forgetSequence(record2),
          this.#now()
        );
        return {
          state: decide(state, this.#world(), { type: "sessionOpened" }).state,
          slot: { key, room }
        };
      }
      blank = record2;
      room -= sizeOf(value);
    }
    throw new Error(`all ${KEYS.length} stored records are unreadable`);
  }
  async #send(write, event) {
    const open = this.#open ??= await this.#load();
    const { state, answer, save } = decide(open.state, this.#world(), event);
    const saved = save === "now" ? fit(state.saved, open.slot.room) : state.saved;
    try {
      if (save === "now") await this.#storage.set(open.slot.key, saved);
      this.#unsaved &&= save !== "now";
    } catch (error) {
      if (write === "required") throw error;
      this.#unsaved = true;
    }
    open.state = { ...state, saved };
    return { state: open.state, answer };
  }
};

// src/fabric.ts
var COMMAND = { apiVersion: "commands.dsh/v1alpha1", kind: "Command" };
var STORAGE = { apiVersion: "storage.dsh/v1alpha1", kind: "LocalStorage" };
var MESSAGES = { apiVersion: "messages.dsh/v1alpha1", kind: "MessageObserver" };
var commandInput = z10.object({ rawInput: z10.string().default("") });
var storedValue = z10.object({ value: z10.unknown() });
var codedError = z10.object({ code: z10.string() });
var messageEvent = z10.object({
  eventType: z10.literal("messages.observe"),
  scope: z10.string().startsWith("session:").max(500),
  sequence: z10.int().nonnegative(),
  payload: z10.object({
    kind: z10.enum(["message.received", "message.sent"]),
    content: z10.array(z10.object({ type: z10.string(), text: z10.string().optional() }))
  })
});
function storagePort(storage) {
  const withCode = async (call2) => {
    try {
      return await call2();
    } catch (error) {
      throw new Error(
        [codedError.safeParse(error).data?.code, messageOf(error)].filter(Boolean).join(": "),
        { cause: error }
      );
    }
  };
  return {
    async get(key) {
      const stored = storedValue.safeParse(await withCode(() => storage.get({ key })));
      if (!stored.success) throw new Error("the host's storage did not answer with { value }");
      return stored.data.value ?? void 0;
    },
    set: async (key, value) => void await withCode(() => storage.set({ key, value }))
  };
}
function attempt(use) {
  try {
    return use();
  } catch {
    return void 0;
  }
}
function activate({ extensions, protocols, scope }) {
  const storage = attempt(() => protocols.client(STORAGE));
  if (!storage) return;
  const texts = textsFor(systemLocale());
  const tracker = new Tracker(storagePort(storage), texts, Date.now);
  const unsubscribe = attempt(
    () => protocols.client(MESSAGES)?.subscribe(
      async (raw) => {
        const event = messageEvent.safeParse(raw).data;
        if (!event) return;
        const { kind, content } = event.payload;
        const text = content.map((block2) => block2.text ?? "").join("");
        await tracker.observe({
          scope: event.scope,
          sequence: event.sequence,
          from: kind === "message.sent" ? "assistant" : "person",
          text
        });
      },
      { scope: "session:*" }
    )
  );
  tracker.observing = unsubscribe !== void 0;
  const unpublish = attempt(
    () => extensions.publish(COMMAND, "goal", {
      async execute(input) {
        const rawInput = commandInput.safeParse(input).data?.rawInput;
        if (rawInput === void 0) return { kind: "error", text: texts.help(false) };
        const { ok, text } = await tracker.command(rawInput);
        return { kind: ok ? "success" : "error", text };
      }
    })
  );
  scope.add(() => {
    attempt(() => unpublish?.());
    attempt(() => unsubscribe?.());
    return tracker.close();
  });
}
var fabric_default = { activate };
export {
  fabric_default as default
};
