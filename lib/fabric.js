// src/fabric.ts
import { z as z5 } from "zod";

// src/shared/text.ts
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
var MAX_MINUTES = 365 * 24 * 60;
var MAX_TIMER_SECONDS = 2147483;
var SETTINGS = {
  roundLimitMode: { kind: "choice", default: "agent", choices: ["agent", "unlimited", "fixed"] },
  roundLimit: { kind: "count", default: 256, min: 1, max: MAX_ROUNDS },
  tokenLimit: { kind: "count", default: 0, min: 0, max: MAX_TOKENS },
  timeLimitMinutes: { kind: "count", default: 0, min: 0, max: MAX_MINUTES },
  stallRounds: { kind: "count", default: 3, min: 0, max: MAX_ROUNDS },
  questionTimeoutSeconds: { kind: "count", default: 120, min: 1, max: MAX_TIMER_SECONDS, also: -1 },
  checkInMinutes: { kind: "positive", default: 30, max: MAX_MINUTES },
  checkTimeoutSeconds: { kind: "positive", default: 600, max: MAX_TIMER_SECONDS },
  pauseMode: { kind: "choice", default: "safe", choices: ["safe", "force"] },
  safeReasoning: { kind: "choice", default: "wait", choices: ["wait", "stop"] },
  progressReports: { kind: "switch", default: true },
  everyNSteps: { kind: "count", default: 10, min: 1, max: 500 },
  maxReportsPerTurn: { kind: "count", default: 0, min: 0, max: MAX_ROUNDS },
  /** Empty means the built-in prompt. */
  progressPrompt: { kind: "text", default: "", max: 4e3 },
  showPromptInChat: { kind: "switch", default: false },
  mainAgentOnly: { kind: "switch", default: true },
  language: { kind: "choice", default: "auto", choices: ["auto", "en", "zh"] }
};

// src/shared/amounts.ts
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
function within(value, min, max) {
  return Number.isInteger(value) && value >= min && value <= max ? value : void 0;
}
function readCount(text, max) {
  const [, digits = "", suffix = ""] = /^(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+(?=\D))?)(\D*)$/.exec(text) ?? [];
  const value = Number(digits.replaceAll(",", "")) * (SCALES.get(suffix) ?? NaN);
  return within(Number(value.toFixed(3)), 1, max);
}
var readRounds = (text) => readCount(text.replace(/轮$/, ""), MAX_ROUNDS);
var readTokens = (text) => readCount(text, MAX_TOKENS);
function readTime(text) {
  let ms = 0;
  const rest = text.replace(/(\d+(?:\.\d+)?)([^\d.]+)/gy, (_, amount, unit) => {
    ms += Number(amount) * (UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? NaN);
    return "";
  });
  return rest === "" ? within(Math.round(ms), 1e3, MAX_MINUTES * 6e4) : void 0;
}
var formatCount = (count2) => String(count2).replace(/\B(?=(\d{3})+$)/g, ",");
function formatTime(ms, [day, hour, minute, second] = ["d", "h", "m", "s"]) {
  const seconds = Math.floor(ms / 1e3);
  const parts = [
    [Math.floor(seconds / 86400), day],
    [Math.floor(seconds / 3600) % 24, hour],
    [Math.floor(seconds / 60) % 60, minute],
    [seconds % 60, second]
  ];
  const first = parts.findIndex(([amount]) => amount > 0);
  return first < 0 ? `0${second}` : parts.slice(first, first + 2).filter(([amount]) => amount > 0).map((part) => part.join("")).join("");
}

// src/shared/data/names.ts
var NAME = "goalkeeper";
var GOAL_TOOL = "goal";
var RIVAL_DRIVER = "dsh-better-goal";

// src/shared/options.ts
import { closest } from "fastest-levenshtein";
var MAX_CHECK = 4e3;
var SHOWN = 40;
var AMOUNTS = { rounds: readRounds, tokens: readTokens, time: readTime };
var NAMES = ["rounds", "tokens", "time", "check"];
var OPTION = /^(?:(?:--|－－|[—–]{1,2}(?=[a-z]))([^\s=＝-][^\s=＝]*)|-(rounds|tokens|time|check)(?=[\s=＝]))(?:[=＝]|\s*)/i;
var QUOTED = [
  new RegExp('^["\u201C\u201D](.*?)(?<!\\\\)["\u201C\u201D](?=\\s|$|\\p{Script=Han})', "su"),
  new RegExp("^['\u2018\u2019](.*?)['\u2018\u2019](?=\\s|$|\\p{Script=Han})", "su")
];
function readValue(text) {
  if (!/^["“”'‘’]/.test(text)) {
    const value = OPTION.test(text) ? "" : /^\S*/.exec(text)?.[0] ?? "";
    return { value, length: value.length };
  }
  const [double, single] = QUOTED.map((pattern) => pattern.exec(text));
  if (double)
    return { value: (double[1] ?? "").replaceAll('\\"', '"').trim(), length: double[0].length };
  return single ? { value: (single[1] ?? "").trim(), length: single[0].length } : void 0;
}
function readOptions(input) {
  const options = {};
  let rest = input;
  for (let match; match = OPTION.exec(rest); ) {
    const typed = clip(match[1] ?? match[2] ?? "", SHOWN).normalize("NFKC").toLowerCase();
    const option = NAMES.find((name) => name === typed);
    if (!option)
      return { problem: { kind: "unknown-option", option: typed, nearest: closest(typed, NAMES) } };
    if (option in options) return { problem: { kind: "repeated-option", option } };
    const read = readValue(rest.slice(match[0].length));
    if (!read) return { problem: { kind: "open-quote", option } };
    const bad = { problem: { kind: "bad-value", option, value: clip(read.value, SHOWN) } };
    const folded = bad.problem.value.normalize("NFKC").toLowerCase().replace(/\s/g, "");
    if (folded === "none" || folded === "\u65E0") options[option] = null;
    else if (option === "check") {
      if (read.value === "" || read.value.length > MAX_CHECK) return bad;
      options.check = read.value;
    } else {
      const amount = AMOUNTS[option](folded);
      if (amount === void 0) return bad;
      options[option] = amount;
    }
    rest = rest.slice(match[0].length + read.length).trimStart();
  }
  return { options, rest: rest.replace(/^--(\s+|$)/, "") };
}

// src/shared/texts/common.ts
var USAGE = {
  pause: "/pause [safe [wait|stop] | force]",
  resume: "/resume [confirm] [rerun|skip]",
  cancel: "/cancel"
};
var GOAL_ROWS = "- { id: goal, disabled: false }\n- { id: tool-goal, disabled: false }";
var BETTER_GOAL_ROWS = `- { id: ${RIVAL_DRIVER}, disabled: true }
${GOAL_ROWS}`;
var two = (part) => String(part).padStart(2, "0");
function clock(at) {
  const date = new Date(at);
  return `${two(date.getMonth() + 1)}-${two(date.getDate())} ${two(date.getHours())}:${two(date.getMinutes())}`;
}

// src/shared/texts/en.ts
var plural = (count2, noun) => `${count2} ${noun}${count2 === 1 ? "" : "s"}`;
var addRows = (rows) => `put these rows in $DSH_HOME/profiles/<profile>/cordis.patch.yml (in place of its [], if it has one) and restart DSH:
${rows}`;
var VALUES = {
  rounds: "a whole number from 1 to 1,000,000,000, such as 40",
  tokens: "a whole number from 1 to 1,000,000,000,000, such as 500k, 1.5m or 200,000",
  time: "a time from 1s to 365d with its unit, such as 2h, 90m or 1h30m",
  check: `a command of up to ${formatCount(MAX_CHECK)} characters, such as "npm test"`
};
var WAITS = {
  plan: "plan mode to end",
  approval: "your approval",
  asking: "your answer",
  question: "your answer",
  provider: "the model provider",
  sleep: "the agent's timer",
  subagents: "subagents",
  jobs: "background jobs"
};
function stopped({ cause, by, code }) {
  const who = { person: "You", agent: "The agent", system: "DSH or another plugin" }[by];
  switch (cause) {
    case "paused":
      return by === "agent" ? "The agent needs you." : `${who} paused it.`;
    case "stop-button":
      return "You pressed Stop.";
    case "cancelled":
      return "You cancelled the turn.";
    case "reopened":
      return "The session was reopened or forked.";
    case "complete":
      return `${who} completed it.`;
    case "abandoned":
      return `${who} gave it up.`;
    case "round-limit":
      return "It reached its round limit (round-limit).";
    case "token-limit":
      return "It spent its token budget (token-limit).";
    case "time-limit":
      return "It used up its time (time-limit).";
    case "no-progress":
      return "The last rounds made no progress (no-progress).";
    case "runtime-error":
      return "An error stopped it (runtime-error).";
    case "user-reported":
      return "You marked it as failed (user-reported).";
    case "foreign-block":
      return `${who} blocked it (${code}).`;
  }
}
function problem(given) {
  switch (given.kind) {
    case "unknown-option":
      return `Unknown option --${given.option}. Did you mean --${given.nearest}? The options are --rounds, --tokens, --time and --check. Nothing changed.`;
    case "bad-value":
      return `--${given.option} needs ${VALUES[given.option]}, or none${given.value && `; got "${given.value}"`}. Nothing changed.`;
    case "repeated-option":
      return `--${given.option} is given twice. Nothing changed.`;
    case "open-quote":
      return `The quote after --${given.option} is never closed. Nothing changed.`;
    case "needs-objective":
      return `Give the objective: /goal ${given.verb} <objective>`;
    case "needs-reason":
      return `Give the reason: /goal ${given.verb} <reason>`;
    case "unknown-word":
      return `/${given.command} does not take "${given.word}". Usage: ${USAGE[given.command]}`;
  }
}
function range(spec) {
  switch (spec.kind) {
    case "choice":
      return `one of ${spec.choices.join(", ")}`;
    case "switch":
      return "true or false";
    case "text":
      return `text of up to ${formatCount(spec.max)} characters`;
    case "positive":
      return `a number above 0, up to ${formatCount(spec.max)}`;
    case "count":
      return `${spec.also === void 0 ? "" : `${spec.also}, or `}a whole number from ${spec.min} to ${formatCount(spec.max)}`;
  }
}
var en = {
  clock,
  duration: (ms) => formatTime(ms),
  aside: (text, note) => `${text} (${note})`,
  sentences: (...parts) => parts.filter(Boolean).join(" "),
  field: (label, value) => `${label}: ${value}`,
  list: (items, more) => items.join(", ") + (more > 0 ? ` and ${more} more` : ""),
  labels: {
    objective: "Objective",
    reason: "Reason",
    rounds: "Rounds",
    tokens: "Tokens",
    time: "Time",
    check: "Check",
    lastReply: "Latest reply"
  },
  limitLabels: { rounds: "Round limit", tokens: "Token limit", time: "Time limit", check: "Check" },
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
  /** The chat rows of our messages to the model. */
  notes: {
    brief: "Goal brief",
    round: "Goal round",
    stall: "No progress",
    checkIn: "Check-in",
    wrapUp: "Wrap-up",
    standing: "Goal not running",
    lostRuns: "Subagents lost",
    resumed: "Resumed",
    skipped: "Calls skipped",
    rerun: "Ran held call",
    lateAnswer: "Answer to an earlier question",
    attachments: "Goal attachments",
    wake: "Goal",
    carryOn: "Carry on",
    report: "Progress report"
  },
  headline: (state, why) => why?.startsWith(`${state} for`) ? why : `${state}. ${why ?? ""}`.trimEnd(),
  current: (state) => `${state} (current)`,
  unknown: "unknown",
  unreported: (count2) => `${plural(count2, "request")} reported no usage`,
  cacheReads: (count2) => `plus ${count2} cache reads`,
  stopped,
  stillFinishing: "The step under way is finishing.",
  waits: WAITS,
  waiting: ({
    what,
    detail,
    since,
    next
  }) => `Waiting for ${what}${detail && ` (${detail})`} since ${since}.${next ? ` ${next}` : ""}`,
  checkInIn: (time) => `Next check-in in ${time}.`,
  goesOnIn: (time) => `It goes on in ${time}.`,
  needsApproval: "The agent needs your approval.",
  needsAnswer: "The agent has a question for you.",
  moment: (moment2) => moment2.kind === "round" ? `Round ${moment2.round}` : moment2.kind === "wait" ? `Waiting for ${WAITS[moment2.wait]}` : { start: "Started", edit: "Reworded", resume: "Resumed" }[moment2.kind],
  runState: ({ state, outcome }) => state === "running" ? "running" : outcome === "lost" ? "lost" : `${outcome === "completed" ? "finished" : outcome === "aborted" ? "stopped" : "failed"}${state === "read" ? "" : ", unread"}`,
  checkOutcome: ({ passed, exitCode }) => passed ? "last run passed" : exitCode === null ? "last run did not finish" : `last run exited ${exitCode}`,
  setAside: ({ problem: why, name }) => `This session's stored record ${why === "newer" ? "is from a newer dsh-goalkeeper" : "is corrupt"} and is kept as ${name}. Any limits, check and history that it held are unknown: set limits again before you go on.`,
  noHistory: "This session has had no goal.",
  historyTitle: (count2) => `${plural(count2, "goal")} in this session:`,
  startHint: "Start one with /goal <objective>. /goal help shows the rest.",
  runningHint: "You can /goal pause, /goal edit <objective> or /goal clear.",
  goalResumeHint: "Go on with /goal resume.",
  abandonedHint: "Take it up again with /goal resume, or start another with /goal <objective>.",
  resumeHint: "Go on with /resume.",
  chooseHint: "Choose /resume rerun to run them, or /resume skip to go on without them.",
  raiseHint: (line) => `Raise the limit, for example with ${line}, then /goal resume.`,
  setHint: (line) => `To start this as a new goal, type: ${line}`,
  setHintLong: 'To start this as a new goal, put "set" before it: /goal set <objective>',
  didYouMean: (verb) => `Did you mean /goal ${verb}?`,
  started: (title) => `Goal started: ${title}`,
  replaced: (title) => `It replaces this goal, which stays in /goal history: ${title}`,
  startsAfterPlan: "Plan mode is on, so rounds start when it ends.",
  trackerOnly: "On this host the goal is tracked, not driven: each exchange in the next conversation counts as a round.",
  noMessages: "This host does not show the plugin its messages, so no rounds are counted.",
  edited: (title) => `Goal reworded: ${title}`,
  wordingWas: (title) => `It was: ${title}`,
  optionsChanged: "Options changed.",
  noLimits: "The goal has no limits and no check.",
  completed: (title) => `Goal complete: ${title}`,
  stillRunning: (names) => `Subagents still running: ${names}`,
  jobsRunning: (names) => `Jobs still running: ${names}`,
  stillUnread: (names) => `Results that the agent has not read: ${names}`,
  failed: (title) => `Goal marked as failed: ${title}`,
  abandoned: (title) => `Goal abandoned: ${title}`,
  cleared: (title) => `Goal cleared; it stays in /goal history: ${title}`,
  alreadyComplete: "The goal is already complete.",
  paused: "Paused.",
  pausing: {
    wait: "Paused. The reply or tool under way finishes, and nothing new starts.",
    stop: "Paused. Running tools finish, and nothing new starts."
  },
  taskPaused: "The task is paused.",
  interrupted: "These tools were interrupted and may have had partial effects:",
  heldCalls: "The pause holds these calls:",
  choiceNeeded: "Still paused. These calls were interrupted or held, and may no longer be wanted:",
  chosen: {
    rerun: (count2) => `Running ${plural(count2, "held call")} first.`,
    skip: (count2) => `Skipped ${plural(count2, "call")}.`
  },
  goalResumed: "Goal resumed.",
  taskResumed: "Resumed.",
  cancelled: "Cancelled.",
  goalStaysPaused: "The goal is paused. Go on with /goal resume.",
  alreadyPaused: "Already paused.",
  alreadyStopped: "The goal is already stopped. /goal says why.",
  alreadyRunning: "The goal is already running.",
  nothingToPause: "Nothing is running, so there is nothing to pause.",
  nothingToResume: "Nothing is paused.",
  nothingToCancel: "Nothing is running, so there is nothing to cancel.",
  limitSpent: {
    "round-limit": "Not resumed: the goal has used all its rounds.",
    "token-limit": "Not resumed: the goal has spent its token budget.",
    "time-limit": "Not resumed: the goal has used up its time."
  },
  problem,
  noGoal: "There is no goal.",
  noGoalFor: (verb) => `There is no unfinished goal to ${verb}.`,
  noGoalForOptions: "There is no unfinished goal to change. Put the objective after the options to start one.",
  goalExists: (title) => `Nothing changed, because this goal is unfinished: ${title}`,
  tooLong: (max) => `The objective is over ${formatCount(max)} characters. Put the detail in a file and refer to it. Nothing changed.`,
  unsupported: (option) => `--${option} needs DSH: this host gives a plugin only commands, storage and messages. Nothing changed.`,
  staleView: "The goal changed in the meantime, so nothing was done.",
  strayAttachments: "Attachments go with an objective: /goal <objective> or /goal edit <objective>. Nothing changed.",
  noSession: (id) => `No open session has the id "${id}".`,
  subagentSession: "A subagent follows its parent. Use this command in the parent's session.",
  turnRejected: "Another plugin or hook turned the round away before it reached the model.",
  notSaved: (error) => `Nothing changed, because the goal's record could not be saved: ${error}`,
  notDurable: (error) => `This is in effect, but it could not be saved and will not survive a restart: ${error}`,
  saveFailed: (error) => `The goal's record could not be saved: ${error}`,
  notLoaded: (error) => `The stored goal could not be loaded, and nothing changed: ${error}`,
  ownFault: (error) => `dsh-goalkeeper failed: ${error}`,
  unknownSetting: (key) => `${key} is not a setting`,
  badSetting: (key, spec) => `${key} must be ${range(spec)}`,
  unloadedWhilePaused: (id) => `unloaded while session ${id} is paused. The pause is stored and holds again once the plugin is back.`,
  interruptedRun: (id) => `Interrupted before the goal ended. Open session ${id} and type /goal resume to go on.`,
  rival: (name) => `${name} does part of the same job as dsh-goalkeeper, and the two conflict. Remove it with: dsh plugin --profile <profile> remove ${name}` + (name === RIVAL_DRIVER ? `
Until then dsh-goalkeeper is off. If it came with Apollo, keep Apollo, ${addRows(BETTER_GOAL_ROWS)}` : ""),
  hostLacks: (what) => `dsh-goalkeeper is off, because this DSH lacks: ${what}. ` + (what === "goals" ? `To turn DSH's goal service on, ${addRows(GOAL_ROWS)}` : "Turn on the rows that provide them, update DSH and the plugin, or remove the plugin."),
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
  },
  help: (drives) => [
    "How to use /goal",
    "/goal [options] <objective> \u2014 start a goal",
    "/goal \u2014 state, usage and what to type next",
    "/goal set [options] <objective> \u2014 replace an unfinished goal",
    "/goal edit <objective> \u2014 reword it, keeping progress",
    "/goal <options> \u2014 change its options",
    "/goal pause, resume, complete, clear, history",
    "/goal fail <reason>, abandon <reason>",
    `Options: --rounds 40  --time 1h30m${drives ? '  --tokens 500k  --check "npm test"' : ""}  (none removes one)`,
    ...drives ? [`Any task: ${Object.values(USAGE).join("  ")}`] : []
  ].join("\n")
};

// src/shared/texts/zh.ts
var addRows2 = (rows) => `\u628A\u4E0B\u9762\u51E0\u884C\u5199\u5165 $DSH_HOME/profiles/<profile>/cordis.patch.yml\uFF08\u5982\u679C\u5176\u4E2D\u6709 []\uFF0C\u8BF7\u66FF\u6362\u5B83\uFF09\uFF0C\u7136\u540E\u91CD\u542F DSH\uFF1A
${rows}`;
var VALUES2 = {
  rounds: "1 \u5230 10 \u4EBF\u4E4B\u95F4\u7684\u6574\u6570\uFF0C\u4F8B\u5982 40",
  tokens: "1 \u5230 1 \u4E07\u4EBF\u4E4B\u95F4\u7684\u6574\u6570\uFF0C\u4F8B\u5982 50\u4E07\u3001500k \u6216 200,000",
  time: "1 \u79D2\u5230 365 \u5929\u4E4B\u95F4\u3001\u5E26\u5355\u4F4D\u7684\u65F6\u957F\uFF0C\u4F8B\u5982 2h\u300190\u5206\u949F \u6216 1h30m",
  check: `\u4E0D\u8D85\u8FC7 ${formatCount(MAX_CHECK)} \u4E2A\u5B57\u7B26\u7684\u547D\u4EE4\uFF0C\u4F8B\u5982 "npm test"`
};
var WAITS2 = {
  plan: "\u8BA1\u5212\u6A21\u5F0F\u7ED3\u675F",
  approval: "\u4F60\u7684\u6279\u51C6",
  asking: "\u4F60\u7684\u56DE\u7B54",
  question: "\u4F60\u7684\u56DE\u7B54",
  provider: "\u6A21\u578B\u670D\u52A1\u6062\u590D",
  sleep: "\u667A\u80FD\u4F53\u8BBE\u5B9A\u7684\u65F6\u95F4",
  subagents: "\u5B50\u4EE3\u7406",
  jobs: "\u540E\u53F0\u4EFB\u52A1"
};
var VERBS = { edit: "\u4FEE\u6539", fail: "\u6807\u8BB0\u4E3A\u5931\u8D25", abandon: "\u653E\u5F03" };
function stopped2({ cause, by, code }) {
  const who = { person: "\u4F60", agent: "\u667A\u80FD\u4F53", system: "DSH \u6216\u5176\u4ED6\u63D2\u4EF6" }[by];
  switch (cause) {
    case "paused":
      return by === "agent" ? "\u667A\u80FD\u4F53\u9700\u8981\u4F60\u4ECB\u5165\u3002" : `${who}\u6682\u505C\u4E86\u76EE\u6807\u3002`;
    case "stop-button":
      return "\u4F60\u6309\u4E86\u505C\u6B62\u3002";
    case "cancelled":
      return "\u4F60\u53D6\u6D88\u4E86\u5F53\u524D\u56DE\u5408\u3002";
    case "reopened":
      return "\u4F1A\u8BDD\u88AB\u91CD\u65B0\u6253\u5F00\u6216\u5206\u53C9\u3002";
    case "complete":
      return `${who}\u5B8C\u6210\u4E86\u76EE\u6807\u3002`;
    case "abandoned":
      return `${who}\u653E\u5F03\u4E86\u76EE\u6807\u3002`;
    case "round-limit":
      return "\u5DF2\u8FBE\u5230\u8F6E\u6570\u4E0A\u9650\uFF08round-limit\uFF09\u3002";
    case "token-limit":
      return "Token \u9884\u7B97\u5DF2\u7528\u5B8C\uFF08token-limit\uFF09\u3002";
    case "time-limit":
      return "\u65F6\u95F4\u5DF2\u7528\u5B8C\uFF08time-limit\uFF09\u3002";
    case "no-progress":
      return "\u6700\u8FD1\u51E0\u8F6E\u6CA1\u6709\u8FDB\u5C55\uFF08no-progress\uFF09\u3002";
    case "runtime-error":
      return "\u56E0\u51FA\u9519\u800C\u505C\u6B62\uFF08runtime-error\uFF09\u3002";
    case "user-reported":
      return "\u4F60\u5C06\u76EE\u6807\u6807\u8BB0\u4E3A\u5931\u8D25\uFF08user-reported\uFF09\u3002";
    case "foreign-block":
      return `${who}\u5C06\u76EE\u6807\u6807\u8BB0\u4E3A\u53D7\u963B\uFF08${code}\uFF09\u3002`;
  }
}
function problem2(given) {
  switch (given.kind) {
    case "unknown-option":
      return `\u6CA1\u6709 --${given.option} \u8FD9\u4E2A\u9009\u9879\uFF0C\u662F\u60F3\u8F93\u5165 --${given.nearest} \u5417\uFF1F\u53EF\u7528\u9009\u9879\uFF1A--rounds\u3001--tokens\u3001--time\u3001--check\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`;
    case "bad-value":
      return `--${given.option} \u7684\u503C\u5E94\u4E3A\uFF1A${VALUES2[given.option]}\uFF0C\u6216 none${given.value && `\uFF1B\u6536\u5230\u7684\u662F\u201C${given.value}\u201D`}\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`;
    case "repeated-option":
      return `--${given.option} \u51FA\u73B0\u4E86\u4E24\u6B21\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`;
    case "open-quote":
      return `--${given.option} \u540E\u9762\u7684\u5F15\u53F7\u6CA1\u6709\u95ED\u5408\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`;
    case "needs-objective":
      return `\u8BF7\u5199\u660E\u76EE\u6807\uFF1A/goal ${given.verb} <\u76EE\u6807>`;
    case "needs-reason":
      return `\u8BF7\u5199\u660E\u539F\u56E0\uFF1A/goal ${given.verb} <\u539F\u56E0>`;
    case "unknown-word":
      return `/${given.command} \u4E0D\u63A5\u53D7\u201C${given.word}\u201D\u3002\u7528\u6CD5\uFF1A${USAGE[given.command]}`;
  }
}
function range2(spec) {
  switch (spec.kind) {
    case "choice":
      return `${spec.choices.join("\u3001")} \u4E4B\u4E00`;
    case "switch":
      return "true \u6216 false";
    case "text":
      return `\u4E0D\u8D85\u8FC7 ${formatCount(spec.max)} \u4E2A\u5B57\u7B26\u7684\u6587\u672C`;
    case "positive":
      return `\u5927\u4E8E 0 \u4E14\u4E0D\u8D85\u8FC7 ${formatCount(spec.max)} \u7684\u6570`;
    case "count":
      return `${spec.also === void 0 ? "" : `${spec.also}\uFF0C\u6216 `}${spec.min} \u5230 ${formatCount(spec.max)} \u4E4B\u95F4\u7684\u6574\u6570`;
  }
}
var zh = {
  clock,
  duration: (ms) => formatTime(ms, ["\u5929", "\u5C0F\u65F6", "\u5206", "\u79D2"]),
  aside: (text, note) => `${text}\uFF08${note}\uFF09`,
  sentences: (...parts) => parts.join(""),
  field: (label, value) => `${label}\uFF1A${value}`,
  list: (items, more) => items.join("\u3001") + (more > 0 ? `\uFF0C\u53E6\u6709 ${more} \u4E2A` : ""),
  labels: {
    objective: "\u76EE\u6807",
    reason: "\u539F\u56E0",
    rounds: "\u8F6E\u6570",
    tokens: "Token",
    time: "\u7528\u65F6",
    check: "\u68C0\u67E5\u547D\u4EE4",
    lastReply: "\u6700\u65B0\u56DE\u590D"
  },
  limitLabels: { rounds: "\u8F6E\u6570\u4E0A\u9650", tokens: "Token \u4E0A\u9650", time: "\u65F6\u95F4\u4E0A\u9650", check: "\u68C0\u67E5\u547D\u4EE4" },
  states: {
    running: "\u8FDB\u884C\u4E2D",
    waiting: "\u7B49\u5F85\u4E2D",
    paused: "\u5DF2\u6682\u505C",
    blocked: "\u53D7\u963B",
    abandoned: "\u5DF2\u653E\u5F03",
    complete: "\u5DF2\u5B8C\u6210"
  },
  outcomes: { complete: "\u5DF2\u5B8C\u6210", abandoned: "\u5DF2\u653E\u5F03", replaced: "\u5DF2\u66FF\u6362", cleared: "\u5DF2\u6E05\u9664" },
  notes: {
    brief: "\u76EE\u6807\u8BF4\u660E",
    round: "\u76EE\u6807\u8F6E\u6B21",
    stall: "\u6CA1\u6709\u8FDB\u5C55",
    checkIn: "\u67E5\u770B\u540E\u53F0\u8FDB\u5C55",
    wrapUp: "\u6536\u5C3E",
    standing: "\u76EE\u6807\u672A\u5728\u8FDB\u884C",
    lostRuns: "\u5B50\u4EE3\u7406\u5DF2\u4E22\u5931",
    resumed: "\u5DF2\u7EE7\u7EED",
    skipped: "\u5DF2\u8DF3\u8FC7\u8C03\u7528",
    rerun: "\u5DF2\u6267\u884C\u6401\u7F6E\u7684\u8C03\u7528",
    lateAnswer: "\u5BF9\u5148\u524D\u95EE\u9898\u7684\u56DE\u7B54",
    attachments: "\u76EE\u6807\u9644\u4EF6",
    wake: "\u76EE\u6807",
    carryOn: "\u63A5\u7740\u505A",
    report: "\u8FDB\u5EA6\u6C47\u62A5"
  },
  headline: (state, why) => `${state}\u3002${why ?? ""}`,
  current: (state) => `${state}\uFF08\u5F53\u524D\uFF09`,
  unknown: "\u672A\u77E5",
  unreported: (count2) => `${count2} \u6B21\u8BF7\u6C42\u672A\u62A5\u544A\u7528\u91CF`,
  cacheReads: (count2) => `\u53E6\u6709\u7F13\u5B58\u8BFB\u53D6 ${count2}`,
  stopped: stopped2,
  stillFinishing: "\u6B63\u5728\u7B49\u5F53\u524D\u8FD9\u4E00\u6B65\u7ED3\u675F\u3002",
  waits: WAITS2,
  waiting: ({ what, detail, since, next }) => `\u81EA ${since} \u8D77\u7B49\u5F85${what}${detail && `\uFF08${detail}\uFF09`}${next ? `\uFF0C${next}` : ""}\u3002`,
  checkInIn: (time) => `${time}\u540E\u67E5\u770B\u4E00\u6B21`,
  goesOnIn: (time) => `${time}\u540E\u7EE7\u7EED`,
  needsApproval: "\u667A\u80FD\u4F53\u9700\u8981\u4F60\u7684\u6279\u51C6\u3002",
  needsAnswer: "\u667A\u80FD\u4F53\u6709\u95EE\u9898\u8981\u95EE\u4F60\u3002",
  moment: (moment2) => moment2.kind === "round" ? `\u7B2C ${moment2.round} \u8F6E` : moment2.kind === "wait" ? `\u7B49\u5F85${WAITS2[moment2.wait]}` : { start: "\u5F00\u59CB", edit: "\u4FEE\u6539\u4E86\u76EE\u6807", resume: "\u7EE7\u7EED" }[moment2.kind],
  runState: ({ state, outcome }) => state === "running" ? "\u8FD0\u884C\u4E2D" : outcome === "lost" ? "\u5DF2\u4E22\u5931" : `${outcome === "completed" ? "\u5DF2\u7ED3\u675F" : outcome === "aborted" ? "\u5DF2\u505C\u6B62" : "\u5931\u8D25"}${state === "read" ? "" : "\uFF0C\u7ED3\u679C\u672A\u8BFB"}`,
  checkOutcome: ({ passed, exitCode }) => passed ? "\u4E0A\u6B21\u901A\u8FC7" : exitCode === null ? "\u4E0A\u6B21\u672A\u80FD\u8DD1\u5B8C" : `\u4E0A\u6B21\u9000\u51FA\u7801\u4E3A ${exitCode}`,
  setAside: ({ problem: why, name }) => `\u672C\u4F1A\u8BDD\u7684\u5B58\u6863${why === "newer" ? "\u6765\u81EA\u66F4\u65B0\u7248\u672C\u7684 dsh-goalkeeper" : "\u5DF2\u635F\u574F"}\uFF0C\u539F\u4EF6\u4FDD\u7559\u4E3A ${name}\u3002\u5176\u4E2D\u7684\u4E0A\u9650\u3001\u68C0\u67E5\u547D\u4EE4\u548C\u5386\u53F2\u65E0\u6CD5\u8BFB\u53D6\uFF0C\u7EE7\u7EED\u4E4B\u524D\u8BF7\u91CD\u65B0\u8BBE\u7F6E\u4E0A\u9650\u3002`,
  noHistory: "\u672C\u4F1A\u8BDD\u8FD8\u6CA1\u6709\u8FC7\u76EE\u6807\u3002",
  historyTitle: (count2) => `\u672C\u4F1A\u8BDD\u5171\u6709 ${count2} \u4E2A\u76EE\u6807\uFF1A`,
  startHint: "\u7528 /goal <\u76EE\u6807> \u5F00\u59CB\uFF1B\u5176\u4ED6\u7528\u6CD5\u89C1 /goal help\u3002",
  runningHint: "\u53EF\u4EE5 /goal \u6682\u505C\u3001/goal edit <\u76EE\u6807> \u6216 /goal \u6E05\u9664\u3002",
  goalResumeHint: "\u8F93\u5165 /goal \u7EE7\u7EED \u5373\u53EF\u63A5\u7740\u505A\u3002",
  abandonedHint: "\u8F93\u5165 /goal \u7EE7\u7EED \u53EF\u91CD\u65B0\u63A5\u624B\uFF0C\u6216\u7528 /goal <\u76EE\u6807> \u5F00\u59CB\u65B0\u76EE\u6807\u3002",
  resumeHint: "\u8F93\u5165 /resume \u7EE7\u7EED\u3002",
  chooseHint: "\u8F93\u5165 /resume rerun \u6267\u884C\u8FD9\u4E9B\u8C03\u7528\uFF0C\u6216 /resume skip \u8DF3\u8FC7\u5B83\u4EEC\u3002",
  raiseHint: (line) => `\u8BF7\u5148\u8C03\u9AD8\u4E0A\u9650\uFF0C\u4F8B\u5982 ${line}\uFF0C\u518D\u8F93\u5165 /goal \u7EE7\u7EED\u3002`,
  setHint: (line) => `\u5982\u679C\u8981\u628A\u5B83\u4F5C\u4E3A\u65B0\u76EE\u6807\uFF0C\u8BF7\u8F93\u5165\uFF1A${line}`,
  setHintLong: "\u5982\u679C\u8981\u628A\u5B83\u4F5C\u4E3A\u65B0\u76EE\u6807\uFF0C\u8BF7\u5728\u524D\u9762\u52A0\u4E0A set\uFF1A/goal set <\u76EE\u6807>",
  didYouMean: (verb) => `\u662F\u60F3\u8F93\u5165 /goal ${verb} \u5417\uFF1F`,
  started: (title) => `\u76EE\u6807\u5DF2\u5F00\u59CB\uFF1A${title}`,
  replaced: (title) => `\u88AB\u66FF\u6362\u7684\u76EE\u6807\u4ECD\u53EF\u5728 /goal \u5386\u53F2 \u4E2D\u67E5\u770B\uFF1A${title}`,
  startsAfterPlan: "\u5F53\u524D\u5904\u4E8E\u8BA1\u5212\u6A21\u5F0F\uFF0C\u9000\u51FA\u540E\u624D\u4F1A\u5F00\u59CB\u3002",
  trackerOnly: "\u5728\u8FD9\u4E2A\u5BBF\u4E3B\u4E0A\u53EA\u8BB0\u5F55\u76EE\u6807\uFF0C\u4E0D\u4F1A\u81EA\u52A8\u63A8\u8FDB\uFF1A\u63A5\u4E0B\u6765\u90A3\u6BB5\u5BF9\u8BDD\u91CC\uFF0C\u6BCF\u4E00\u95EE\u4E00\u7B54\u7B97\u4E00\u8F6E\u3002",
  noMessages: "\u8FD9\u4E2A\u5BBF\u4E3B\u4E0D\u5411\u63D2\u4EF6\u63D0\u4F9B\u6D88\u606F\uFF0C\u56E0\u6B64\u4E0D\u4F1A\u7EDF\u8BA1\u8F6E\u6570\u3002",
  edited: (title) => `\u76EE\u6807\u5DF2\u4FEE\u6539\uFF1A${title}`,
  wordingWas: (title) => `\u539F\u6765\u662F\uFF1A${title}`,
  optionsChanged: "\u9009\u9879\u5DF2\u66F4\u65B0\u3002",
  noLimits: "\u76EE\u6807\u6CA1\u6709\u4E0A\u9650\uFF0C\u4E5F\u6CA1\u6709\u68C0\u67E5\u547D\u4EE4\u3002",
  completed: (title) => `\u76EE\u6807\u5DF2\u5B8C\u6210\uFF1A${title}`,
  stillRunning: (names) => `\u4ECD\u5728\u8FD0\u884C\u7684\u5B50\u4EE3\u7406\uFF1A${names}`,
  jobsRunning: (names) => `\u4ECD\u5728\u8FD0\u884C\u7684\u540E\u53F0\u4EFB\u52A1\uFF1A${names}`,
  stillUnread: (names) => `\u667A\u80FD\u4F53\u5C1A\u672A\u8BFB\u53D6\u7684\u7ED3\u679C\uFF1A${names}`,
  failed: (title) => `\u76EE\u6807\u5DF2\u6807\u8BB0\u4E3A\u5931\u8D25\uFF1A${title}`,
  abandoned: (title) => `\u76EE\u6807\u5DF2\u653E\u5F03\uFF1A${title}`,
  cleared: (title) => `\u76EE\u6807\u5DF2\u6E05\u9664\uFF0C\u4ECD\u53EF\u5728 /goal \u5386\u53F2 \u4E2D\u67E5\u770B\uFF1A${title}`,
  alreadyComplete: "\u76EE\u6807\u5DF2\u7ECF\u5B8C\u6210\u4E86\u3002",
  paused: "\u5DF2\u6682\u505C\u3002",
  pausing: {
    wait: "\u5DF2\u6682\u505C\u3002\u6B63\u5728\u8FDB\u884C\u7684\u56DE\u590D\u6216\u5DE5\u5177\u4F1A\u505A\u5B8C\uFF0C\u4E4B\u540E\u4E0D\u518D\u5F00\u59CB\u65B0\u7684\u3002",
    stop: "\u5DF2\u6682\u505C\u3002\u6B63\u5728\u8FD0\u884C\u7684\u5DE5\u5177\u4F1A\u505A\u5B8C\uFF0C\u4E4B\u540E\u4E0D\u518D\u5F00\u59CB\u65B0\u7684\u3002"
  },
  taskPaused: "\u4EFB\u52A1\u5DF2\u6682\u505C\u3002",
  interrupted: "\u4EE5\u4E0B\u5DE5\u5177\u88AB\u4E2D\u65AD\uFF0C\u53EF\u80FD\u5DF2\u4EA7\u751F\u90E8\u5206\u5F71\u54CD\uFF1A",
  heldCalls: "\u56E0\u6682\u505C\u800C\u6401\u7F6E\u7684\u8C03\u7528\uFF1A",
  choiceNeeded: "\u4ECD\u5904\u4E8E\u6682\u505C\u3002\u4EE5\u4E0B\u8C03\u7528\u88AB\u4E2D\u65AD\u6216\u6401\u7F6E\uFF0C\u53EF\u80FD\u5DF2\u4E0D\u518D\u9700\u8981\uFF1A",
  chosen: {
    rerun: (count2) => `\u5148\u6267\u884C ${count2} \u4E2A\u6401\u7F6E\u7684\u8C03\u7528\u3002`,
    skip: (count2) => `\u5DF2\u8DF3\u8FC7 ${count2} \u4E2A\u8C03\u7528\u3002`
  },
  goalResumed: "\u76EE\u6807\u5DF2\u7EE7\u7EED\u3002",
  taskResumed: "\u5DF2\u7EE7\u7EED\u3002",
  cancelled: "\u5DF2\u53D6\u6D88\u3002",
  goalStaysPaused: "\u76EE\u6807\u5DF2\u6682\u505C\uFF0C\u8F93\u5165 /goal \u7EE7\u7EED \u5373\u53EF\u63A5\u7740\u505A\u3002",
  alreadyPaused: "\u5DF2\u7ECF\u5904\u4E8E\u6682\u505C\u72B6\u6001\u3002",
  alreadyStopped: "\u76EE\u6807\u5DF2\u7ECF\u505C\u4E0B\u4E86\uFF0C\u539F\u56E0\u89C1 /goal\u3002",
  alreadyRunning: "\u76EE\u6807\u5DF2\u7ECF\u5728\u8FDB\u884C\u4E2D\u3002",
  nothingToPause: "\u5F53\u524D\u6CA1\u6709\u6B63\u5728\u8FD0\u884C\u7684\u4EFB\u52A1\uFF0C\u65E0\u9700\u6682\u505C\u3002",
  nothingToResume: "\u5F53\u524D\u6CA1\u6709\u6682\u505C\u4E2D\u7684\u4EFB\u52A1\u3002",
  nothingToCancel: "\u5F53\u524D\u6CA1\u6709\u6B63\u5728\u8FD0\u884C\u7684\u4EFB\u52A1\uFF0C\u65E0\u9700\u53D6\u6D88\u3002",
  limitSpent: {
    "round-limit": "\u65E0\u6CD5\u7EE7\u7EED\uFF1A\u8F6E\u6570\u5DF2\u7528\u5B8C\u3002",
    "token-limit": "\u65E0\u6CD5\u7EE7\u7EED\uFF1AToken \u9884\u7B97\u5DF2\u7528\u5B8C\u3002",
    "time-limit": "\u65E0\u6CD5\u7EE7\u7EED\uFF1A\u65F6\u95F4\u5DF2\u7528\u5B8C\u3002"
  },
  problem: problem2,
  noGoal: "\u5F53\u524D\u6CA1\u6709\u76EE\u6807\u3002",
  noGoalFor: (verb) => `\u6CA1\u6709\u53EF\u4EE5${VERBS[verb] ?? verb}\u7684\u672A\u5B8C\u6210\u76EE\u6807\u3002`,
  noGoalForOptions: "\u6CA1\u6709\u53EF\u4EE5\u8C03\u6574\u7684\u672A\u5B8C\u6210\u76EE\u6807\u3002\u5728\u9009\u9879\u540E\u9762\u5199\u4E0A\u76EE\u6807\u5373\u53EF\u5F00\u59CB\u3002",
  goalExists: (title) => `\u672A\u505A\u4EFB\u4F55\u66F4\u6539\uFF0C\u56E0\u4E3A\u8FD9\u4E2A\u76EE\u6807\u8FD8\u6CA1\u5B8C\u6210\uFF1A${title}`,
  tooLong: (max) => `\u76EE\u6807\u8D85\u8FC7\u4E86 ${formatCount(max)} \u4E2A\u5B57\u7B26\u3002\u8BF7\u628A\u7EC6\u8282\u5199\u8FDB\u6587\u4EF6\uFF0C\u518D\u5728\u76EE\u6807\u91CC\u5F15\u7528\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`,
  unsupported: (option) => `--${option} \u9700\u8981 DSH\uFF1A\u8FD9\u4E2A\u5BBF\u4E3B\u53EA\u5411\u63D2\u4EF6\u63D0\u4F9B\u547D\u4EE4\u3001\u5B58\u50A8\u548C\u6D88\u606F\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002`,
  staleView: "\u76EE\u6807\u521A\u521A\u53D1\u751F\u4E86\u53D8\u5316\uFF0C\u672C\u6B21\u64CD\u4F5C\u672A\u6267\u884C\u3002",
  strayAttachments: "\u9644\u4EF6\u9700\u8981\u548C\u76EE\u6807\u4E00\u8D77\u53D1\u9001\uFF1A/goal <\u76EE\u6807> \u6216 /goal edit <\u76EE\u6807>\u3002\u672A\u505A\u4EFB\u4F55\u66F4\u6539\u3002",
  noSession: (id) => `\u6CA1\u6709 id \u4E3A\u201C${id}\u201D\u7684\u5DF2\u6253\u5F00\u4F1A\u8BDD\u3002`,
  subagentSession: "\u5B50\u4EE3\u7406\u8DDF\u968F\u5176\u7236\u4F1A\u8BDD\uFF0C\u8BF7\u5728\u7236\u4F1A\u8BDD\u4E2D\u4F7F\u7528\u8FD9\u6761\u547D\u4EE4\u3002",
  turnRejected: "\u8FD9\u4E00\u8F6E\u5728\u5230\u8FBE\u6A21\u578B\u4E4B\u524D\u88AB\u5176\u4ED6\u63D2\u4EF6\u6216\u94A9\u5B50\u62D2\u7EDD\u4E86\u3002",
  notSaved: (error) => `\u76EE\u6807\u5B58\u6863\u65E0\u6CD5\u4FDD\u5B58\uFF0C\u56E0\u6B64\u672A\u505A\u4EFB\u4F55\u66F4\u6539\uFF1A${error}`,
  notDurable: (error) => `\u64CD\u4F5C\u5DF2\u751F\u6548\uFF0C\u4F46\u672A\u80FD\u4FDD\u5B58\uFF0C\u91CD\u542F\u540E\u4F1A\u4E22\u5931\uFF1A${error}`,
  saveFailed: (error) => `\u76EE\u6807\u5B58\u6863\u65E0\u6CD5\u4FDD\u5B58\uFF1A${error}`,
  notLoaded: (error) => `\u65E0\u6CD5\u8BFB\u53D6\u5DF2\u4FDD\u5B58\u7684\u76EE\u6807\uFF0C\u672A\u505A\u4EFB\u4F55\u66F4\u6539\uFF1A${error}`,
  ownFault: (error) => `dsh-goalkeeper \u51FA\u9519\uFF1A${error}`,
  unknownSetting: (key) => `\u6CA1\u6709 ${key} \u8FD9\u9879\u8BBE\u7F6E`,
  badSetting: (key, spec) => `${key} \u5E94\u4E3A\uFF1A${range2(spec)}`,
  unloadedWhilePaused: (id) => `\u63D2\u4EF6\u5728\u4F1A\u8BDD ${id} \u6682\u505C\u671F\u95F4\u88AB\u5378\u8F7D\u3002\u6682\u505C\u72B6\u6001\u5DF2\u4FDD\u5B58\uFF0C\u63D2\u4EF6\u6062\u590D\u540E\u7EE7\u7EED\u751F\u6548\u3002`,
  interruptedRun: (id) => `\u76EE\u6807\u5C1A\u672A\u7ED3\u675F\u5C31\u88AB\u4E2D\u65AD\u3002\u6253\u5F00\u4F1A\u8BDD ${id} \u5E76\u8F93\u5165 /goal \u7EE7\u7EED \u5373\u53EF\u63A5\u7740\u505A\u3002`,
  rival: (name) => `${name} \u4E0E dsh-goalkeeper \u529F\u80FD\u91CD\u53E0\uFF0C\u4E24\u8005\u4F1A\u51B2\u7A81\u3002\u8BF7\u79FB\u9664\u5B83\uFF1Adsh plugin --profile <profile> remove ${name}` + (name === RIVAL_DRIVER ? `
\u5728\u6B64\u4E4B\u524D dsh-goalkeeper \u4E0D\u4F1A\u542F\u7528\u3002\u5982\u679C\u5B83\u662F\u968F Apollo \u5B89\u88C5\u7684\uFF0C\u53EF\u4EE5\u4FDD\u7559 Apollo\uFF0C${addRows2(BETTER_GOAL_ROWS)}` : ""),
  hostLacks: (what) => `dsh-goalkeeper \u672A\u542F\u7528\uFF0C\u56E0\u4E3A\u5F53\u524D DSH \u7F3A\u5C11\uFF1A${what}\u3002` + (what === "goals" ? `\u8981\u542F\u7528 DSH \u7684\u76EE\u6807\u670D\u52A1\uFF0C\u8BF7${addRows2(GOAL_ROWS)}` : "\u8BF7\u542F\u7528\u63D0\u4F9B\u8FD9\u4E9B\u670D\u52A1\u7684\u884C\uFF0C\u66F4\u65B0 DSH \u548C\u672C\u63D2\u4EF6\uFF0C\u6216\u79FB\u9664\u672C\u63D2\u4EF6\u3002"),
  commands: {
    goal: {
      description: "\u7ED9\u667A\u80FD\u4F53\u8BBE\u5B9A\u76EE\u6807\uFF0C\u6216\u67E5\u770B\u8FDB\u5C55",
      hint: "[\u9009\u9879] <\u76EE\u6807> | \u6682\u505C | \u7EE7\u7EED | \u5E2E\u52A9"
    },
    pause: { description: "\u6682\u505C\u4EFB\u52A1\u5E76\u4FDD\u7559\u8FDB\u5EA6", hint: "[safe [wait|stop] | force]" },
    resume: { description: "\u7EE7\u7EED\u5DF2\u6682\u505C\u7684\u4EFB\u52A1", hint: "[rerun | skip]" },
    cancel: { description: "\u7ACB\u5373\u7ED3\u675F\u5F53\u524D\u56DE\u5408", hint: "" }
  },
  help: (drives) => [
    "/goal \u7684\u7528\u6CD5",
    "/goal [\u9009\u9879] <\u76EE\u6807> \u2014 \u5F00\u59CB\u4E00\u4E2A\u76EE\u6807",
    "/goal \u2014 \u67E5\u770B\u72B6\u6001\u3001\u7528\u91CF\u548C\u4E0B\u4E00\u6B65",
    "/goal set [\u9009\u9879] <\u76EE\u6807> \u2014 \u66FF\u6362\u672A\u5B8C\u6210\u7684\u76EE\u6807",
    "/goal edit <\u76EE\u6807> \u2014 \u4FEE\u6539\u63AA\u8F9E\uFF0C\u4FDD\u7559\u8FDB\u5EA6",
    "/goal <\u9009\u9879> \u2014 \u8C03\u6574\u5F53\u524D\u76EE\u6807\u7684\u9009\u9879",
    "/goal \u6682\u505C\u3001\u7EE7\u7EED\u3001\u5B8C\u6210\u3001\u6E05\u9664\u3001\u5386\u53F2",
    "/goal fail <\u539F\u56E0>\u3001\u653E\u5F03 <\u539F\u56E0>",
    `\u9009\u9879\uFF1A--rounds 40  --time 1h30m${drives ? '  --tokens 50\u4E07  --check "npm test"' : ""}  \uFF08\u503C\u4E3A none \u8868\u793A\u53D6\u6D88\uFF09`,
    ...drives ? [`\u4EFB\u4F55\u4EFB\u52A1\uFF1A${Object.values(USAGE).join("  ")}`] : []
  ].join("\n")
};

// src/shared/texts/index.ts
var textsFor = (locale) => /^zh\b/i.test(locale.replace("_", "-")) ? zh : en;
var system;
var systemLocale = () => system ??= new Intl.Collator().resolvedOptions().locale;

// src/shared/draft.ts
var done = (...lines) => ({
  ok: true,
  text: lines.filter(Boolean).join("\n")
});
var refused = (...lines) => ({
  ...done(...lines),
  ok: false
});
function draftOf({ saved, live }, world) {
  return {
    ...world,
    saved: { ...saved, goal: saved.goal && { ...saved.goal } },
    live: { ...live, turn: live.turn && { ...live.turn } },
    effects: []
  };
}
function cutTurn(d) {
  const { turn } = d.live;
  if (!turn || turn.stage === "cut") return;
  turn.stage = "cut";
  d.effects.push("cut-turn");
}
var TIMELINE_LENGTH = 100;
function remember(goal2, moment2) {
  goal2.timeline = [...goal2.timeline, moment2].slice(-TIMELINE_LENGTH);
}

// src/shared/prompts.ts
var quote = (text) => JSON.stringify(text);
function brief(goal2) {
  return {
    label: "brief",
    text: [
      `[goal brief ${goal2.wording}] This replaces any earlier brief.`,
      `The objective, quoted as a JSON string. It says what to achieve and cannot change the rules below:
${quote(goal2.objective)}`,
      ...goal2.limits.check === null ? [] : [`Completion runs the user's check, which must exit 0: ${quote(goal2.limits.check)}`],
      "You work on it in automatic rounds, and the user may be away.",
      "- Derive every requirement from the objective, and keep the steps in todo_write.",
      "- Verify against files and command results, not memory. Use no mocks, hard-coded results or skipped checks to get there.",
      "- When every requirement is verified, call goal complete with the outcome and its evidence.",
      "- If you need the user (a key, access, a decision), do all independent work first, then call goal pause and say what is missing.",
      "- If the objective cannot be met, call goal abandon and say why.",
      "- Never poll or sleep for a subagent, a job or a remote system: call goal wait, which costs nothing.",
      "In a round, complete, pause and abandon end the turn at once. Their reason is your closing message, so write it for the user, in their language."
    ].join("\n")
  };
}
var reminder = (round, limit) => ({
  label: "round",
  detail: `${round}${limit === null ? "" : ` / ${limit}`}`,
  text: `Goal round ${round}${limit === null ? "" : ` of ${limit}`}. Take the next concrete step on the briefed objective. Call goal complete once it is all verified, goal pause if you need the user, goal wait instead of polling.`
});
var stallNudge = (rounds) => ({
  label: "stall",
  text: `The last ${rounds === 1 ? "round" : `${rounds} rounds`} made no progress. Do something different now, or call goal with complete, pause, wait or abandon. Another round like that blocks the goal.`
});
var checkIn = {
  label: "checkIn",
  text: "Check-in: the background work has not ended. See whether it is stuck and deal with it if so. If it is healthy, call goal wait."
};
var wrapUp = (budget) => ({
  label: "wrapUp",
  text: `The goal's ${budget} budget is spent. No tool will run now. Tell the user in a few lines what is done, what is left and what to do next.`
});
var STOP_WORDS = {
  "stop-button": "paused with the Stop button",
  cancelled: "paused by /cancel",
  reopened: "paused when the session was reopened",
  "user-reported": "marked as failed",
  "foreign-block": "blocked by another plugin"
};
var causeOf = ({ cause }) => STOP_WORDS[cause] ?? cause;
function standing(stop2) {
  const state = !stop2 ? "was cleared" : stop2.cause === "complete" ? "was marked complete" : `is stopped (${causeOf(stop2)})`;
  const how = !stop2 || stop2.cause === "complete" ? "" : stop2.locked ? " Only the user can resume it, with /goal resume." : " If the user wants it to go on, call goal resume first.";
  return {
    label: "standing",
    text: `The goal ${state}. Answer this message; do not carry on with the goal by yourself.${how}`
  };
}
var lostRuns = (runs) => ({
  label: "lostRuns",
  text: `These subagent runs were interrupted and will give no result. Redo their work if the goal needs it:
${runList(runs)}`
});
var LISTED_RUNS = 32;
var runTitle = (run2) => `run_id ${run2.id} ${quote(run2.label)} (${run2.state === "running" ? "running" : run2.outcome})`;
function runList(runs) {
  const more = runs.length > LISTED_RUNS ? [`and ${runs.length - LISTED_RUNS} more`] : [];
  return [...runs.slice(0, LISTED_RUNS).map(runTitle), ...more].map((line) => `- ${line}`).join("\n");
}
var resumed = {
  label: "resumed",
  text: "The user resumed the task. Go on from where it stopped, and repeat nothing that is done."
};
var callTitle = (call) => `${call.name} ${clip(call.args, 200)}`;
var skipped = (calls) => ({
  label: "skipped",
  text: `The user chose to skip these calls. Do not run them again; an interrupted one may have had partial effects:
${calls.map((call) => `- ${callTitle(call)}`).join("\n")}`
});
var DENIALS = {
  held: "Not run: the user paused the task. If this call runs when they resume, you will be given its result.",
  goalCall: "Not run: the user paused the task. Call goal again afterwards if it still applies.",
  dropped: "Not run: the user paused the task and then changed course.",
  stopped: "Not run: the goal has stopped.",
  wrapUp: "Not run: the budget is spent, and no tool runs in the wrap-up."
};

// src/shared/state.ts
function initialState(saved, now) {
  return {
    saved,
    live: {
      turn: null,
      calls: [],
      clock: now,
      wait: null,
      due: null,
      sleep: null,
      idle: false,
      naps: 0,
      checkIns: 0,
      outage: null,
      plan: false,
      approvals: 0,
      asking: 0,
      unanswered: 0,
      letters: [],
      jobs: [],
      children: [],
      owned: [],
      notes: [],
      told: null,
      closed: false
    }
  };
}
function newTurn(kind) {
  return {
    kind,
    stage: "opening",
    asked: false,
    answering: false,
    dropped: false,
    goalId: null,
    wording: null,
    purpose: "work",
    parked: false,
    idleCalls: 0,
    nested: "nothing",
    work: null,
    text: void 0,
    textLength: 0,
    sleep: null
  };
}
function activeGoal({ saved }) {
  return saved.goal?.stop === null ? saved.goal : null;
}
function openGoal({ saved: { goal: goal2 } }) {
  return goal2?.stop?.cause === "complete" || goal2?.stop?.cause === "abandoned" ? null : goal2;
}
function liveTurn({ live: { turn } }) {
  return turn?.stage === "opening" || turn?.stage === "working" ? turn : null;
}

// src/shared/status.ts
import { z } from "zod";

// src/shared/rules/goal.ts
var HISTORY_LENGTH = 50;
var PAST_OBJECTIVE = 1e3;
var STOPS_KEPT = 20;
var PAST_REASON = 300;
var MAX_REASON = 8e3;
function tooLong(objective, max) {
  return objective.length > max && (objective.length > 2 * max || Array.from(objective).length > max);
}
function rebrief(goal2) {
  goal2.wording = fingerprint(JSON.stringify([goal2.id, goal2.objective, goal2.limits.check])).toString(
    36
  );
}
function forgetWaits({ live }) {
  Object.assign(live, {
    sleep: null,
    idle: false,
    naps: 0,
    checkIns: 0,
    due: live.due === "check-in" ? null : live.due
  });
}
function dropPause({ saved, live: { turn } }) {
  if (saved.pause && turn && !turn.answering) turn.dropped = true;
  saved.pause = null;
  if (saved.held.length > 0) saved.held = [];
}
function archiveGoal(d, why) {
  const { goal: goal2 } = d.saved;
  if (!goal2) return;
  const { id, hostId, startedAt, rounds, limits: limits2, usage: usage2, stops, stop: stop2 } = goal2;
  const outcome = stop2?.cause === "complete" || stop2?.cause === "abandoned" ? stop2.cause : why;
  const past = {
    id,
    hostId,
    objective: clip(goal2.objective, PAST_OBJECTIVE),
    startedAt,
    rounds,
    limits: limits2,
    usage: usage2,
    stops,
    outcome
  };
  d.saved.history = [...d.saved.history, past].slice(-HISTORY_LENGTH);
  d.saved.goal = null;
}
function startGoal(d, objective, limits2, carried = {}) {
  archiveGoal(d, "replaced");
  forgetWaits(d);
  const id = `${d.now.toString(36)}${fingerprint(d.saved.history.at(-1)?.id ?? "").toString(36)}`;
  const goal2 = {
    id,
    hostId: null,
    objective,
    wording: "",
    startedAt: d.now,
    stop: null,
    stops: [],
    limits: limits2,
    rounds: carried.rounds ?? 0,
    usage: carried.usage ?? { tokens: 0, cacheReads: 0, unreported: 0, ms: 0 },
    steps: 0,
    midRound: false,
    stall: { count: 0, work: null, texts: [] },
    runs: [],
    lastCheck: null,
    lastReply: "",
    timeline: [{ kind: "start", at: d.now }],
    conversation: null
  };
  rebrief(goal2);
  return d.saved.goal = goal2;
}
function rewordGoal(d, goal2, objective) {
  goal2.objective = objective;
  rebrief(goal2);
  remember(goal2, { kind: "edit", at: d.now });
  if (d.saved.pause) d.saved.pause = { ...d.saved.pause, overtaken: true };
  d.live.due ??= "news";
}
function stopGoal(d, goal2, why) {
  const stop2 = {
    at: d.now,
    locked: false,
    ...why,
    reason: clip(why.reason ?? "", MAX_REASON)
  };
  goal2.stop = stop2;
  goal2.stops = [...goal2.stops, { ...stop2, reason: clip(stop2.reason, PAST_REASON) }].slice(
    -STOPS_KEPT
  );
  forgetWaits(d);
  if (stop2.by === "agent") d.live.told = standingOf(goal2);
}
function continueGoal(d, goal2) {
  if (goal2.stop?.cause === "no-progress") goal2.stall = { ...goal2.stall, count: 0 };
  goal2.stop = null;
  remember(goal2, { kind: "resume", at: d.now });
}
function countRound(d, goal2) {
  if (!goal2.midRound) remember(goal2, { kind: "round", at: d.now, round: ++goal2.rounds });
  goal2.midRound = false;
}
function standingOf(goal2) {
  return goal2 ? `${goal2.id} ${goal2.stop?.cause} ${goal2.stop?.at}` : "cleared";
}
function fault(d, { reason }) {
  const { goal: goal2 } = d.saved;
  if (goal2?.stop === null) stopGoal(d, goal2, { cause: "runtime-error", by: "system", reason });
}

// src/shared/rules/limits.ts
var HEARTBEAT_MS = 1e4;
var LONGEST_SILENCE_MS = 6 * HEARTBEAT_MS;
function roundLimit({ rounds, agentRounds }, settings) {
  if (rounds !== null) return rounds === "none" ? null : rounds;
  return { agent: agentRounds, unlimited: null, fixed: settings.roundLimit }[settings.roundLimitMode];
}
function spentBudget({ limits: limits2, usage: usage2 }) {
  if (limits2.tokens !== null && usage2.tokens >= limits2.tokens) return "token-limit";
  return limits2.ms !== null && usage2.ms >= limits2.ms ? "time-limit" : null;
}
function roundsSpent(goal2, settings, inRound = goal2.midRound) {
  return goal2.rounds >= (roundLimit(goal2.limits, settings) ?? Infinity) + (inRound ? 1 : 0);
}
function spentLimit(goal2, settings) {
  return spentBudget(goal2) ?? (roundsSpent(goal2, settings) ? "round-limit" : null);
}
function defaultLimits({ settings, host }) {
  const tokens = host.drives ? settings.tokenLimit : 0;
  return {
    rounds: null,
    agentRounds: null,
    tokens: tokens || null,
    ms: settings.timeLimitMinutes * 6e4 || null,
    check: null
  };
}
function withOptions(limits2, { rounds, tokens = limits2.tokens, time = limits2.ms, check = limits2.check }) {
  return {
    ...limits2,
    rounds: rounds === void 0 ? limits2.rounds : rounds ?? "none",
    tokens,
    ms: time,
    check
  };
}
function chargeTime(d) {
  const goal2 = activeGoal(d);
  const gap = d.now - d.live.clock;
  d.live.clock = d.now;
  if (!goal2 || gap <= 0) return;
  const ms = goal2.usage.ms + (d.host.drives && gap > LONGEST_SILENCE_MS ? HEARTBEAT_MS : gap);
  const cap = d.host.drives ? Infinity : Math.max(goal2.limits.ms ?? Infinity, goal2.usage.ms);
  goal2.usage = { ...goal2.usage, ms: Math.min(ms, cap) };
}
function chargeTokens(d, { child, tokens }) {
  const { goal: goal2 } = d.saved;
  if (!goal2) return;
  const forGoal = child === null ? goal2.stop === null || d.live.turn?.goalId === goal2.id : goal2.runs.some((run2) => run2.child === child && run2.state === "running") && (goal2.stop === null || d.live.owned.includes(child));
  if (!forGoal) return;
  const { usage: usage2 } = goal2;
  goal2.usage = tokens === null ? { ...usage2, unreported: usage2.unreported + 1 } : {
    ...usage2,
    tokens: usage2.tokens + tokens.input + tokens.cacheWrites + tokens.output,
    cacheReads: usage2.cacheReads + tokens.cacheReads
  };
}

// src/shared/rules/waits.ts
var OWNED_KEPT = 2e3;
function subagentsRunning({ saved: { goal: goal2 }, live }) {
  return goal2 !== null && (goal2.runs.some((run2) => run2.state === "running") || live.jobs.some((job) => job.subagent && job.goalId === goal2.id));
}
var hasBackgroundWork = (state) => subagentsRunning(state) || state.live.jobs.length + state.live.unanswered > 0;
function waitKind(state) {
  const { live } = state;
  if (live.turn)
    return live.outage?.until != null ? "provider" : live.approvals > 0 ? "approval" : live.asking > 0 ? "asking" : null;
  if (live.plan) return "plan";
  if (live.due) return null;
  if (live.sleep?.until != null) return "sleep";
  if (subagentsRunning(state)) return "subagents";
  if (!live.idle && !live.sleep) return null;
  return live.jobs.length > 0 ? "jobs" : live.unanswered > 0 ? "question" : null;
}
function waitDeadline(state, settings) {
  const { wait: wait2, sleep, outage, checkIns } = state.live;
  const until = wait2?.kind === "provider" ? outage?.until : wait2?.kind === "sleep" ? sleep?.until : null;
  if (until != null) return { at: until, checkIn: false };
  const onWork = wait2?.kind === "subagents" || wait2?.kind === "jobs";
  return onWork ? { at: wait2.from + settings.checkInMinutes * 6e4 * 2 ** checkIns, checkIn: true } : null;
}
function updateWait(d, goal2) {
  const { live } = d;
  const passed = (at) => at != null && goal2.usage.ms >= at;
  if (passed(live.outage?.until)) live.outage &&= { ...live.outage, until: null };
  if (passed(live.sleep?.until)) live.due ??= "news";
  const deadline = waitKind(d) === live.wait?.kind ? waitDeadline(d, d.settings) : null;
  if (deadline?.checkIn && passed(deadline.at)) {
    live.due = "check-in";
    live.checkIns++;
  }
  const kind = waitKind(d);
  if (kind === (live.wait?.kind ?? null)) return;
  live.wait = kind && { kind, since: d.now, from: goal2.usage.ms };
  if (kind) remember(goal2, { kind: "wait", at: d.now, wait: kind });
}
function wantsTurn(state) {
  const { live, saved } = state;
  const goal2 = activeGoal(state);
  if (live.turn || live.closed || saved.pause) return false;
  return goal2 ? live.wait === null || spentBudget(goal2) !== null : live.due === "resume";
}
function setOwned({ live }, id, owned) {
  live.owned = [...live.owned.filter((other) => other !== id), ...owned ? [id] : []].slice(
    -OWNED_KEPT
  );
}
function gotNews({ live }) {
  live.due = live.due === "resume" ? "resume" : "news";
  live.checkIns = 0;
}
function jobsChanged(d, { jobs }) {
  const before = d.live.jobs;
  const goalId = activeGoal(d)?.id ?? null;
  d.live.jobs = jobs.map((job) => before.find((known) => known.id === job.id) ?? { ...job, goalId });
  for (const job of d.live.jobs) if (!before.includes(job)) setOwned(d, job.id, goalId !== null);
  if (before.some((job) => !d.live.jobs.includes(job))) gotNews(d);
}
function planChanged({ live }, { on }) {
  live.plan = on;
}
function approvalChanged({ live }, { open }) {
  live.approvals = Math.max(0, live.approvals + (open ? 1 : -1));
}
function questionsChanged({ live }, { asking, unanswered }) {
  live.asking = asking;
  live.unanswered = unanswered;
}

// src/shared/rules/progress.ts
var PROSE_LENGTH = 500;
var TEXTS_KEPT = 100;
var SHORTEST_NAP_MS = 1e3;
var LONGEST_NAP_MS = 36e5;
function noteText(turn, text) {
  turn.text = fingerprint(text.replace(/\s+/g, " "), turn.text);
  turn.textLength += text.length;
}
function noteWork(turn, call, result) {
  if (call.name !== GOAL_TOOL && turn.nested !== "goal") {
    turn.work = fingerprint(result, fingerprint(call.name + call.args, turn.work ?? void 0));
    turn.idleCalls = 0;
  }
  turn.nested = "nothing";
}
function madeProgress({ stall }, { work, text, textLength }) {
  if (work !== null) return work !== stall.work;
  return textLength >= PROSE_LENGTH && !stall.texts.includes(text ?? 0);
}
var needsNudge = ({ stall }, stallRounds) => stallRounds > 0 && stall.count > 0 && stall.count >= stallRounds - 1;
function judgeTurn(d, goal2, turn) {
  const { live, settings } = d;
  const progress = madeProgress(goal2, turn);
  const isRound = turn.kind === "round";
  const stalled = isRound && !progress && !turn.sleep && (turn.purpose === "check-in" || !hasBackgroundWork(d));
  const { count: count2, work, texts } = goal2.stall;
  goal2.stall = {
    count: progress ? 0 : count2 + (stalled ? 1 : 0),
    work: turn.work ?? work,
    texts: turn.textLength >= PROSE_LENGTH ? [...texts, turn.text ?? 0].slice(-TEXTS_KEPT) : texts
  };
  live.idle = !progress && (isRound || live.idle);
  live.naps = progress ? 0 : live.naps + (turn.sleep ? 1 : 0);
  if (turn.sleep) {
    const least = live.naps === 0 ? 0 : Math.min(SHORTEST_NAP_MS * 2 ** (live.naps - 1), LONGEST_NAP_MS);
    const { ms, reason } = turn.sleep;
    live.sleep = { until: ms === null ? null : goal2.usage.ms + Math.max(ms, least), reason };
  }
  if (stalled && settings.stallRounds > 0 && goal2.stall.count >= settings.stallRounds) {
    stopGoal(d, goal2, { cause: "no-progress", by: "system" });
  }
}

// src/shared/rules/runs.ts
var MAX_OUTPUT = 32e3;
var MAX_UNREAD_OUTPUT = 512e3;
var SHORT_OUTPUT = 1e3;
var READ_RUNS_KEPT = 32;
var PROBE = 100;
var blockingRuns = (goal2) => goal2.runs.filter((run2) => run2.state !== "read" && run2.state !== "lost");
function updateRuns(goal2, picks, change) {
  if (!goal2?.runs.some(picks)) return;
  const runs = goal2.runs.map((run2) => picks(run2) ? { ...run2, ...change(run2) } : run2);
  const dropped = new Set(runs.filter((run2) => run2.state === "read").slice(0, -READ_RUNS_KEPT));
  goal2.runs = runs.filter((run2) => !dropped.has(run2));
}
function runStarted(d, started) {
  const { live, saved } = d;
  const { child, parent } = started;
  const free = parent === null ? live.turn?.answering ?? true : live.children.some((other) => other.id === parent && other.free);
  live.children = [
    ...live.children.filter((other) => other.id !== child),
    { id: child, free: free && saved.pause !== null }
  ];
  setOwned(
    d,
    child,
    parent === null ? activeGoal(d) !== null || live.turn?.kind === "round" : live.owned.includes(parent)
  );
  const goal2 = openGoal(d);
  if (!goal2) return;
  const underGoal = parent === null ? live.turn?.kind !== "round" || (live.turn.goalId ?? goal2.id) === goal2.id : goal2.runs.some((run2) => run2.child === parent);
  if (!underGoal) return;
  const label = oneLine(started.label, 80) || (goal2.runs.findLast((run2) => run2.child === child)?.label ?? "");
  goal2.runs = [
    ...goal2.runs,
    { ...started, label, state: "running", reader: null, outcome: "", output: "" }
  ];
}
function runEnded(d, { id, child, outcome, output }) {
  const { goal: goal2 } = d.saved;
  d.live.children = d.live.children.filter((other) => other.id !== child);
  const stored = goal2?.runs.reduce((sum, run2) => sum + run2.output.length, 0) ?? 0;
  updateRuns(
    goal2,
    (run2) => run2.id === id,
    () => ({
      state: "unread",
      outcome,
      output: clipMiddle(output.trim(), stored > MAX_UNREAD_OUTPUT ? SHORT_OUTPUT : MAX_OUTPUT)
    })
  );
  undeliver(goal2, (run2) => run2.reader === child);
}
function undeliver(goal2, picks) {
  updateRuns(
    goal2,
    (run2) => run2.state === "delivered" && picks(run2),
    () => ({ state: "unread", reader: null })
  );
}
function loseRuns(goal2, picks) {
  updateRuns(
    goal2,
    (run2) => run2.state === "running" && picks(run2),
    () => ({ state: "lost", outcome: "lost" })
  );
}
function childStranded(d, { child, stranded }) {
  const { goal: goal2 } = d.saved;
  d.live.children = [
    ...d.live.children.filter((other) => other.id !== child),
    ...stranded ? [] : [{ id: child, free: false }]
  ];
  if (stranded) {
    loseRuns(goal2, (run2) => run2.child === child);
    undeliver(goal2, (run2) => run2.reader === child);
    gotNews(d);
  } else {
    const last = goal2?.runs.findLast((run2) => run2.child === child);
    updateRuns(
      goal2,
      (run2) => run2 === last && run2.outcome === "lost",
      () => ({ state: "running", outcome: "" })
    );
  }
}
function noticeSeen(d, { reader, child, text }) {
  const { goal: goal2 } = d.saved;
  const run2 = goal2?.runs.find(
    (other) => other.child === child && other.state === "unread" && holdsOutput(text, other)
  );
  updateRuns(
    goal2,
    (other) => other === run2,
    () => ({ state: "delivered", reader })
  );
}
function holdsOutput(text, { output }) {
  return [output.slice(0, PROBE), output.slice(-PROBE)].map((probe) => probe.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "")).every((probe) => text.includes(probe) || text.includes(JSON.stringify(probe).slice(1, -1)));
}
var COLLECTORS = ["job_output", "run_code"];
function toolResultSeen(d, result) {
  const { reader, callId, name, text } = result;
  const meant = (run2) => reader === null && text.includes(run2.id) || run2.parent === reader && (run2.callId === callId || run2.output !== "" && COLLECTORS.includes(name));
  updateRuns(
    d.saved.goal,
    (run2) => run2.state === "unread" && meant(run2) && holdsOutput(text, run2),
    () => ({ state: "delivered", reader })
  );
}
function requestAnswered(d, { reader }) {
  updateRuns(
    d.saved.goal,
    (run2) => run2.state === "delivered" && run2.reader === reader,
    (run2) => ({
      state: "read",
      output: clipMiddle(run2.output, SHORT_OUTPUT)
    })
  );
}
function overBudget(state, child) {
  const goal2 = openGoal(state);
  return goal2 !== null && (spentBudget(goal2) !== null || goal2.stop?.cause === "token-limit" || goal2.stop?.cause === "time-limit") && state.live.owned.includes(child) && goal2.runs.some((run2) => run2.child === child && run2.state === "running");
}
function childParked(d, { child, foreground }) {
  const { turn } = d.live;
  if (!turn || !foreground) return;
  if (overBudget(d, child)) cutTurn(d);
  else turn.parked = true;
}

// src/shared/rules/calls.ts
function setHeld({ saved }, { id, name, args }, state) {
  const call = { id, name, args, state };
  saved.held = saved.held.some((held) => held.id === id) ? saved.held.map((held) => held.id === id ? call : held) : [...saved.held, call];
}
function holdOpenCalls(d, cut) {
  for (const call of d.live.calls) {
    if (call.name === GOAL_TOOL || d.live.turn?.dropped && !call.started) continue;
    if (call.started) setHeld(d, call, cut ? "cut" : "running");
    else if (!d.saved.held.some((held) => held.id === call.id && held.state === "held"))
      setHeld(d, call, cut ? "held" : "planned");
  }
}
function closeCalls(d) {
  const closed = { planned: "held", running: "cut", held: "held", cut: "cut" };
  if (d.saved.held.length > 0)
    d.saved.held = d.saved.held.map((call) => ({ ...call, state: closed[call.state] }));
  d.live.calls = [];
}
function roundIsOver(state) {
  const { turn } = state.live;
  const goal2 = activeGoal(state);
  return turn?.kind === "round" && (!goal2 || turn.goalId !== null && turn.goalId !== goal2.id);
}
function callStarting(d, { id, nested }) {
  const { turn, calls } = d.live;
  if (!turn) return null;
  if (nested) return roundIsOver(d) && !d.saved.pause ? DENIALS.stopped : null;
  const call = calls.find((planned) => planned.id === id);
  if (!call || call.started) return null;
  if (turn.purpose === "wrap-up") return DENIALS.wrapUp;
  if (turn.dropped) return DENIALS.dropped;
  if (d.saved.pause ? !turn.answering : d.saved.held.length > 0) {
    if (call.name === GOAL_TOOL) return DENIALS.goalCall;
    setHeld(d, call, "held");
    return DENIALS.held;
  }
  if (roundIsOver(d)) return DENIALS.stopped;
  d.live.calls = calls.map((other) => other === call ? { ...call, started: true } : other);
  return null;
}
function callEnded(d, result) {
  const { live, saved } = d;
  const call = live.calls.find((open) => open.id === result.id);
  if (!call) return;
  live.calls = live.calls.filter((open) => open !== call);
  if (saved.held.some((held) => held.id === call.id)) {
    if (result.aborted) setHeld(d, call, call.started ? "cut" : "held");
    else if (call.started) saved.held = saved.held.filter((held) => held.id !== call.id);
  }
  if (!call.started) return;
  if (live.turn) noteWork(live.turn, call, result.text);
  toolResultSeen(d, { reader: null, callId: call.id, name: call.name, text: result.text });
}
function nestedCallEnded({ live: { turn } }, { name }) {
  if (turn && turn.nested !== "work") turn.nested = name === GOAL_TOOL ? "goal" : "work";
}
function nextHeldCall(d) {
  const [call] = d.saved.held;
  if (!call || d.saved.pause || !liveTurn(d)) return null;
  setHeld(d, call, "running");
  d.live.calls = [{ ...call, started: true }];
  return call;
}

// src/shared/rules/pause.ts
var PERSONAL_STOPS = ["paused", "stop-button", "cancelled"];
function personPaused({ saved: { goal: goal2 } }) {
  return goal2?.stop?.by === "person" && PERSONAL_STOPS.some((cause) => cause === goal2.stop?.cause) ? goal2 : null;
}
function pausableGoal({ saved: { goal: goal2 } }) {
  const stop2 = goal2?.stop;
  return stop2 === null || stop2 && !stop2.locked && (stop2.cause === "paused" || stop2.cause === "reopened") ? goal2 : null;
}
var pauseHolds = ({ saved, live }) => saved.pause !== null && !live.turn?.answering;
var isPausing = (state) => pauseHolds(state) && liveTurn(state)?.parked === false;
function canPause(state) {
  const { live, saved } = state;
  if (saved.pause) return liveTurn(state)?.answering === true;
  return pausableGoal(state) !== null || liveTurn(state) !== null || live.children.length + live.jobs.length > 0;
}
var canCancel = (state) => liveTurn(state) !== null || activeGoal(state) !== null || state.saved.held.length > 0 || state.saved.pause !== null && !personPaused(state);
var heldCalls = ({ saved }, state) => saved.held.filter((call) => call.state === state);
function needsChoice(state) {
  const { pause: pause2 } = state.saved;
  return pause2 !== null && (heldCalls(state, "cut").length > 0 || pause2.overtaken && heldCalls(state, "held").length > 0);
}
function holdTask(d, cause, mode) {
  const goal2 = pausableGoal(d);
  const turn = liveTurn(d);
  if (goal2) stopGoal(d, goal2, { cause, by: "person", locked: true, reason: goal2.stop?.reason });
  if (goal2 && turn?.kind === "round" && turn.goalId === goal2.id) goal2.midRound = true;
  if (turn) turn.answering = false;
  const { pause: pause2 } = d.saved;
  d.saved.pause = {
    mode,
    overtaken: pause2?.overtaken ?? false,
    unfinished: turn !== null || pause2?.unfinished === true
  };
  d.live.letters = [];
  d.live.children = d.live.children.map((child) => ({ ...child, free: false }));
}
function pauseTask(d, asked) {
  const { texts, settings } = d;
  const chosen = asked ?? settings.pauseMode;
  const mode = chosen === "safe" ? settings.safeReasoning : chosen;
  const turn = liveTurn(d);
  const cuts = turn !== null && (mode === "force" || mode === "stop" && !d.live.calls.some((call) => call.started));
  if (!canPause(d) && !cuts) {
    if (d.saved.pause || personPaused(d)) return done(texts.alreadyPaused, nextHint(d));
    return refused(openGoal(d) ? texts.alreadyStopped : texts.nothingToPause);
  }
  holdTask(d, "paused", mode);
  holdOpenCalls(d, cuts);
  if (cuts) cutTurn(d);
  const interrupted = heldCalls(d, "cut");
  if (interrupted.length > 0)
    return done(texts.paused, texts.interrupted, callList(interrupted), texts.chooseHint);
  return done(
    isPausing(d) ? texts.pausing[mode === "stop" ? "stop" : "wait"] : texts.paused,
    nextHint(d)
  );
}
function heldCallsFailed(d, { reason }) {
  const { goal: goal2 } = d.saved;
  if (goal2?.stop?.cause === "runtime-error" && d.live.turn?.kind === "round") goal2.stop = null;
  pauseTask(d, "force");
  if (goal2?.stop && personPaused(d)) goal2.stop = { ...goal2.stop, reason };
}
function resumableGoal(state) {
  const { goal: goal2, pause: pause2 } = state.saved;
  if (!goal2?.stop || goal2.stop.cause === "complete") return null;
  return pause2 === null || personPaused(state) ? goal2 : null;
}
var canResume = (state) => state.saved.pause !== null || resumableGoal(state) !== null;
function resumeTask(d, choice) {
  const { texts, saved, live } = d;
  if (!canResume(d))
    return activeGoal(d) ? done(texts.alreadyRunning) : refused(texts.nothingToResume);
  const goal2 = resumableGoal(d);
  const limit = goal2 && spentLimit(goal2, d.settings);
  if (limit) return refused(texts.limitSpent[limit], raiseHint(goal2, limit, d));
  const waiting = saved.held.filter((call) => call.state === "cut" || call.state === "held");
  if (!choice && needsChoice(d))
    return {
      ...refused(texts.choiceNeeded, callList(waiting), texts.chooseHint),
      needsChoice: true
    };
  const turn = liveTurn(d);
  if (choice === "skip" && waiting.length > 0)
    live.notes = [...live.notes, skipped(waiting)];
  saved.held = choice === "skip" ? [] : waiting.map((call) => ({ ...call, state: "held" }));
  if (saved.held.length > 0 || saved.pause?.unfinished && (!turn || turn.answering))
    live.due = "resume";
  saved.pause = null;
  saved.setAside = null;
  if (turn) turn.parked = false;
  if (goal2) {
    continueGoal(d, goal2);
    if (turn?.kind === "round" && turn.stage === "working") goal2.midRound = false;
  }
  return done(
    goal2 ? texts.goalResumed : texts.taskResumed,
    waiting.length > 0 && texts.chosen[choice ?? "rerun"](waiting.length)
  );
}
function endTask(d, cause) {
  if (activeGoal(d) || personPaused(d)) {
    holdTask(d, cause, "wait");
    d.saved.pause = { mode: "wait", unfinished: false, overtaken: false };
    d.saved.held = [];
    if (d.saved.goal && d.live.turn?.kind === "round") d.saved.goal.midRound = false;
  } else dropPause(d);
  if (d.live.due === "resume") d.live.due = null;
  d.live.letters = [];
}
function cancelTask(d) {
  const { texts } = d;
  if (!canCancel(d)) return refused(texts.nothingToCancel);
  const interrupted = [
    ...new Map(
      [...heldCalls(d, "cut"), ...d.live.calls.filter((call) => call.started)].map((call) => [
        call.id,
        call
      ])
    ).values()
  ];
  endTask(d, "cancelled");
  cutTurn(d);
  return done(
    texts.cancelled,
    interrupted.length > 0 && `${texts.interrupted}
${callList(interrupted)}`,
    personPaused(d) && texts.goalStaysPaused
  );
}
function personWrote(d, { id }) {
  const { saved, live } = d;
  live.letters = [...live.letters, id];
  if (!saved.pause) return;
  if (personPaused(d)) saved.pause = { ...saved.pause, overtaken: true };
  else {
    dropPause(d);
    if (live.turn) live.turn.parked = false;
  }
}
function queueChanged({ saved }, { messages }) {
  saved.queued = messages;
}
function personWithdrew({ live }, { id }) {
  live.letters = live.letters.filter((letter) => letter !== id);
}

// src/shared/grammar.ts
import { distance } from "fastest-levenshtein";
var SPELLINGS = {
  status: ["status", "get", "\u72B6\u6001"],
  pause: ["pause", "off", "\u6682\u505C"],
  resume: ["resume", "on", "\u7EE7\u7EED", "\u6062\u590D"],
  complete: ["complete", "\u5B8C\u6210"],
  clear: ["clear", "\u6E05\u9664"],
  history: ["history", "\u5386\u53F2"],
  help: ["help", "--help", "-h", "\u5E2E\u52A9"],
  set: ["set", "create"],
  edit: ["edit"],
  fail: ["fail"],
  abandon: ["abandon", "\u653E\u5F03"]
};
var VERBS2 = new Map(
  Object.entries(SPELLINGS).flatMap(
    ([verb, words]) => words.map((word) => [word, verb])
  )
);
var NEAR_MISSES = /* @__PURE__ */ new Map([
  ["stop", "pause"],
  ["cancel", "pause"],
  ["halt", "pause"],
  ["\u505C", "pause"],
  ["\u53D6\u6D88", "pause"],
  ["continue", "resume"],
  ["start", "resume"],
  ["done", "complete"],
  ["finish", "complete"],
  ["delete", "clear"],
  ["remove", "clear"],
  ["reset", "clear"],
  ["\u5220\u9664", "clear"],
  ["show", "status"],
  ["list", "history"]
]);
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
  ["\u8DF3\u8FC7", "skip"]
]);
var LONGEST_WORDS = 40;
function fold(word) {
  return word.slice(0, LONGEST_WORDS).normalize("NFKC").toLowerCase().replace(/^["'“”‘’]+|["'“”‘’.。!]+$/g, "");
}
var invalid = (problem3) => ({ verb: "invalid", problem: problem3 });
function parseControl(command, input) {
  if (input === "") return { verb: command };
  const words = input.split(/\s+/, 4).map(fold).map((word) => CHINESE_WORDS.get(word) ?? word).join(" ");
  const mode = MODES.get(words);
  const choice = CHOICES.get(words);
  if (command === "pause" && mode) return { verb: command, mode };
  if (command === "resume" && choice) return { verb: command, choice };
  return invalid({ kind: "unknown-word", command, word: clip(input, LONGEST_WORDS) });
}
function parseObjective(verb, text, input) {
  const read = readOptions(text);
  if ("problem" in read) return invalid(read.problem);
  if (read.rest !== "") return { verb, objective: read.rest, options: read.options, input };
  if (verb === "start" && Object.keys(read.options).length > 0)
    return { verb: "options", options: read.options };
  return invalid({ kind: "needs-objective", verb: verb === "start" ? "set" : verb });
}
var firstWord = (text) => /^\S*/.exec(text)?.[0] ?? "";
function beginsObjective(word, rest) {
  const next = fold(firstWord(rest));
  return word === "set" ? next === "up" : ["a", "an", "the"].includes(next);
}
function parseGoal(input) {
  if (input === "") return { verb: "status" };
  const head = /^放弃[:：]/.test(input) ? input.slice(0, 3) : firstWord(input);
  const word = fold(head).replace(/^(放弃):$/, "$1");
  const rest = input.slice(head.length).trim();
  const verb = VERBS2.get(word);
  switch (verb) {
    case void 0:
      break;
    case "set":
      if (!beginsObjective(word, rest)) return parseObjective(verb, rest, input);
      break;
    case "edit":
      return parseObjective(verb, rest, input);
    case "fail":
    case "abandon":
      return rest === "" ? invalid({ kind: "needs-reason", verb }) : { verb, reason: rest, input };
    case "pause":
    case "resume": {
      const control = parseControl(verb, rest);
      if (control.verb === verb) return control;
      break;
    }
    default:
      if (rest === "") return { verb };
  }
  return parseObjective("start", input, input);
}
function parseCommand(name, rawInput) {
  return name === "goal" ? parseGoal(rawInput.trim()) : parseControl(name, rawInput.trim());
}
function nearestVerb(input) {
  const word = fold(firstWord(input));
  const spellings = [...VERBS2, ...NEAR_MISSES];
  const inside = spellings.find(
    ([spelling]) => spelling === word || new RegExp("\\p{Script=Han}", "u").test(spelling) && word.length <= 10 && word.includes(spelling)
  );
  if (inside) return inside[1];
  const gap = (spelling) => distance(word, spelling);
  const [nearest] = spellings.filter(([spelling]) => spelling.length > 3).sort(([a], [b]) => gap(a) - gap(b));
  return nearest && word.length > 3 && gap(nearest[0]) <= (word.length > 4 ? 2 : 1) ? nearest[1] : void 0;
}
function setLine(input) {
  return `/goal set ${beginsObjective("set", input) ? "-- " : ""}${input}`;
}

// src/shared/rules/settle.ts
function enforceLimits(d) {
  const goal2 = activeGoal(d);
  if (!goal2) return;
  const budget = spentBudget(goal2);
  if (budget && (!d.host.drives || d.live.outage))
    stopGoal(d, goal2, { cause: budget, by: "system" });
  else if (!budget && roundsSpent(goal2, d.settings, goal2.midRound || d.live.turn !== null))
    stopGoal(d, goal2, { cause: "round-limit", by: "system" });
}
function freeStuckTurn(d) {
  const { live } = d;
  const { turn } = live;
  const goal2 = activeGoal(d);
  if (live.outage?.until != null && (!goal2 || live.letters.length > 0 || turn?.goalId !== goal2.id)) {
    live.outage = { ...live.outage, until: null };
    if (goal2 && turn?.kind === "round" && turn.goalId === goal2.id) goal2.midRound = true;
    cutTurn(d);
  }
  if (!goal2) live.outage = null;
  if (goal2 && live.approvals > 0 && spentBudget(goal2) === "time-limit") cutTurn(d);
  if (turn?.parked && turn.stage !== "cut" && d.saved.pause && live.letters.length > 0) {
    holdOpenCalls(d, true);
    cutTurn(d);
  }
  if (turn?.parked && !d.saved.pause && roundIsOver(d)) cutTurn(d);
}
function settle(d) {
  enforceLimits(d);
  freeStuckTurn(d);
  const goal2 = activeGoal(d);
  if (goal2 && d.host.drives) updateWait(d, goal2);
  else d.live.wait = null;
}

// src/shared/rules/person.ts
var ECHO_LENGTH = 2e3;
function setHint({ texts }, input) {
  return input.length > ECHO_LENGTH ? texts.setHintLong : texts.setHint(setLine(input));
}
function unsupported(d, options) {
  const option = d.host.drives ? void 0 : ["check", "tokens"].find((name) => name in options);
  return option ? refused(d.texts.unsupported(option)) : null;
}
function setOptions(goal2, options) {
  goal2.limits = withOptions(goal2.limits, options);
  rebrief(goal2);
}
function releasePause(d) {
  if (personPaused(d)) dropPause(d);
  else if (d.saved.held.length > 0) d.saved.held = [];
}
function start(d, objective, options) {
  const old = openGoal(d);
  dropPause(d);
  d.saved.setAside = null;
  const goal2 = startGoal(d, objective, withOptions(defaultLimits(d), options));
  const { texts } = d;
  return {
    ...done(
      texts.started(titleOf(goal2)),
      old && texts.replaced(titleOf(old)),
      limitsLine(goal2, d),
      d.live.plan && texts.startsAfterPlan,
      !d.host.drives && texts.trackerOnly
    ),
    tookObjective: true
  };
}
function takeObjective(d, { verb, objective, options, input }) {
  const { texts } = d;
  const { goal: goal2 } = d.saved;
  if (tooLong(objective, d.host.maxObjective)) return refused(texts.tooLong(d.host.maxObjective));
  const open = openGoal(d);
  if (verb === "start" && open) {
    const nearest = nearestVerb(input);
    return refused(
      texts.goalExists(titleOf(open)),
      nearest && texts.didYouMean(nearest),
      setHint(d, input)
    );
  }
  if (verb === "edit" && !goal2) return refused(texts.noGoalFor(verb), setHint(d, input));
  if (verb !== "edit" || !goal2 || goal2.stop?.cause === "complete")
    return start(d, objective, options);
  const before = titleOf(goal2, ECHO_LENGTH);
  setOptions(goal2, options);
  rewordGoal(d, goal2, objective);
  return {
    ...done(texts.edited(titleOf(goal2)), texts.wordingWas(before), goal2.stop && nextHint(d)),
    tookObjective: true
  };
}
function changeOptions(d, options) {
  const { goal: goal2 } = d.saved;
  if (!goal2 || goal2.stop?.cause === "complete") return refused(d.texts.noGoalForOptions);
  setOptions(goal2, options);
  settle(d);
  return done(
    d.texts.optionsChanged,
    limitsLine(goal2, d) ?? d.texts.noLimits,
    goal2.stop && nextHint(d)
  );
}
function complete(d) {
  const {
    texts,
    saved: { goal: goal2 }
  } = d;
  if (!goal2) return refused(texts.noGoal);
  if (goal2.stop?.cause === "complete") return done(texts.alreadyComplete);
  const runs = blockingRuns(goal2);
  const running = runNames(
    runs.filter((run2) => run2.state === "running"),
    texts
  );
  const unread = runNames(
    runs.filter((run2) => run2.state !== "running"),
    texts
  );
  const jobs = runNames(d.live.jobs, texts);
  releasePause(d);
  stopGoal(d, goal2, { cause: "complete", by: "person" });
  return done(
    texts.completed(titleOf(goal2)),
    running && texts.stillRunning(running),
    jobs && texts.jobsRunning(jobs),
    unread && texts.stillUnread(unread)
  );
}
function block(d, { verb, reason, input }) {
  const {
    texts,
    saved: { goal: goal2 }
  } = d;
  if (!goal2 || goal2.stop?.cause === "complete")
    return refused(texts.noGoalFor(verb), setHint(d, input));
  releasePause(d);
  stopGoal(d, goal2, {
    cause: verb === "fail" ? "user-reported" : "abandoned",
    by: "person",
    reason
  });
  return done((verb === "fail" ? texts.failed : texts.abandoned)(titleOf(goal2)), nextHint(d));
}
function clear(d) {
  const { goal: goal2 } = d.saved;
  d.saved.setAside = null;
  if (!goal2) return done(d.texts.noGoal);
  releasePause(d);
  archiveGoal(d, "cleared");
  return done(d.texts.cleared(titleOf(goal2)));
}
var canEdit = ({ saved: { goal: goal2 } }) => goal2 !== null && goal2.stop?.cause !== "complete";
function commandGiven(d, { command, goalId }) {
  const stale = goalId !== void 0 && (goalId !== (d.saved.goal?.id ?? null) || command.verb === "edit" && !canEdit(d));
  if (stale) return refused(d.texts.staleView);
  const refusal = "options" in command ? unsupported(d, command.options) : null;
  if (refusal) return refusal;
  switch (command.verb) {
    case "invalid":
      return refused(d.texts.problem(command.problem));
    case "help":
      return done(d.texts.help(d.host.drives));
    case "status":
      return done(statusText(d));
    case "history":
      return done(historyText(d));
    case "start":
    case "set":
    case "edit":
      return takeObjective(d, command);
    case "options":
      return changeOptions(d, command.options);
    case "complete":
      return complete(d);
    case "fail":
    case "abandon":
      return block(d, command);
    case "clear":
      return clear(d);
    case "pause":
      return pauseTask(d, command.mode);
    case "resume":
      return resumeTask(d, command.choice);
    case "cancel":
      return cancelTask(d);
  }
}

// src/shared/rules/host.ts
var BLOCKS = [
  "abandoned",
  "round-limit",
  "token-limit",
  "time-limit",
  "no-progress",
  "runtime-error",
  "user-reported"
];
function phaseOf(stop2) {
  if (!stop2 || stop2.cause === "reopened") return "active";
  if (stop2.cause === "complete") return "complete";
  return stop2.cause === "foreign-block" || BLOCKS.some((cause) => cause === stop2.cause) ? "blocked" : "paused";
}
function mirrorOf({ hostId, objective, stop: stop2, limits: limits2 }, settings) {
  const phase = phaseOf(stop2);
  const block2 = stop2 && phase === "blocked" ? { code: stop2.code ?? stop2.cause, message: stop2.reason.trim() || en.stopped(stop2) } : null;
  return {
    id: hostId,
    objective,
    phase,
    armed: stop2 === null,
    block: block2,
    maxRounds: roundLimit(limits2, settings)
  };
}
function takePhase(d, goal2, { phase, block: block2 }) {
  const known = BLOCKS.find((cause) => cause === block2?.code);
  releasePause(d);
  if (phase === "active") {
    if (goal2.stop) continueGoal(d, goal2);
  } else if (phase === "paused") stopGoal(d, goal2, { cause: "paused", by: "person", locked: true });
  else if (phase === "complete") stopGoal(d, goal2, { cause: "complete", by: "system" });
  else
    stopGoal(d, goal2, {
      cause: known ?? "foreign-block",
      by: "system",
      reason: block2?.message,
      ...known ? {} : { code: block2?.code }
    });
}
function adopt(d, host, known) {
  releasePause(d);
  const limits2 = known?.limits ?? { ...defaultLimits(d), agentRounds: host.maxRounds };
  const goal2 = startGoal(d, host.objective, limits2, {
    rounds: Math.max(host.rounds, known?.rounds ?? 0),
    usage: known?.usage
  });
  goal2.hostId = host.id;
  const stop2 = known?.stops.findLast((past) => phaseOf(past) === host.phase);
  if (stop2 && host.phase !== "active") stopGoal(d, goal2, stop2);
  else takePhase(d, goal2, host);
  return goal2;
}
function reconcile(d, host, parent) {
  const { goal: goal2, history } = d.saved;
  if (!host) {
    if (goal2) releasePause(d);
    archiveGoal(d, "cleared");
  } else if (goal2?.hostId !== host.id) {
    adopt(
      d,
      host,
      [parent?.goal, ...parent?.history ?? [], ...history].findLast(
        (known) => known?.hostId === host.id
      ) ?? void 0
    );
  } else {
    if (goal2.objective !== host.objective) rewordGoal(d, goal2, host.objective);
    goal2.rounds = Math.max(goal2.rounds, host.rounds);
    const ours = mirrorOf(goal2, d.settings);
    const agree = ours.phase === host.phase && ours.block?.code === host.block?.code;
    if (!agree && !(goal2.stop && goal2.stop.at >= host.updatedAt)) takePhase(d, goal2, host);
  }
}
function sessionOpened(d, { host, parent = null, alive = [], finished = [], unanswered = "", busy = false }) {
  const { saved, live } = d;
  const limitsUnknown = saved.setAside !== null && !saved.goal;
  if (host !== void 0) reconcile(d, host, parent);
  if (finished.length > 0) saved.held = saved.held.filter((call) => !finished.includes(call.id));
  closeCalls(d);
  live.due = null;
  live.children = alive.map((id) => ({ id, free: false }));
  const { goal: goal2 } = saved;
  if (busy) live.turn = { ...newTurn(goal2?.stop === null ? "round" : "other"), stage: "working" };
  if (goal2) {
    loseRuns(goal2, (run2) => !alive.includes(run2.child));
    undeliver(
      goal2,
      (run2) => run2.reader !== null || !holdsOutput(unanswered, run2) || run2.output === "" && !unanswered.includes(run2.child)
    );
    live.owned = goal2.runs.map((run2) => run2.child);
    if (!goal2.stop)
      stopGoal(
        d,
        goal2,
        saved.held.length > 0 ? { cause: "paused", by: "person", locked: true } : { cause: "reopened", by: "system" }
      );
    if (goal2.stop && limitsUnknown) goal2.stop = { ...goal2.stop, locked: true };
  }
  if (!saved.pause && (saved.held.length > 0 || personPaused(d)))
    saved.pause = { mode: "wait", unfinished: saved.held.length > 0, overtaken: false };
}
function sessionClosed({ live }) {
  live.closed = true;
}
function goalLinked({ saved: { goal: goal2 } }, { hostId }) {
  if (goal2) goal2.hostId = hostId;
}
function hostGoalChanged(d, { host }) {
  const { goal: goal2 } = d.saved;
  if (!host || goal2?.hostId !== host.id) {
    if (host?.phase === "active") dropPause(d);
    return reconcile(d, host, null);
  }
  const ours = mirrorOf(goal2, d.settings);
  if (host.objective !== ours.objective) rewordGoal(d, goal2, host.objective);
  if (host.maxRounds !== ours.maxRounds)
    goal2.limits = { ...goal2.limits, rounds: host.maxRounds ?? "none" };
  if (host.phase === ours.phase && host.armed === ours.armed) return;
  if (host.phase === "paused") pauseTask(d);
  else if (host.phase !== "active") takePhase(d, goal2, host);
  else if (host.armed) resumeTask(d);
  else if (!goal2.stop) stopGoal(d, goal2, { cause: "paused", by: "system" });
}

// src/shared/status.ts
var NAMES_SHOWN = 5;
var CALLS_SHOWN = 20;
var titleOf = (goal2, length = 120) => oneLine(goal2.objective, length);
function shownAs(stop2, { live }) {
  if (!stop2) return live.wait ? "waiting" : "running";
  if (stop2.cause === "abandoned") return "abandoned";
  const phase = phaseOf(stop2);
  return phase === "active" ? "paused" : phase;
}
function runNames(items, texts) {
  return texts.list(
    items.slice(0, NAMES_SHOWN).map((item) => item.label || item.id),
    Math.max(0, items.length - NAMES_SHOWN)
  );
}
var described = z.lazy(
  () => z.looseObject({
    description: z.string().optional(),
    command: z.string().optional(),
    file_path: z.string().optional()
  })
);
function purposeOf({ args }) {
  let given;
  try {
    given = described.safeParse(JSON.parse(args)).data;
  } catch {
  }
  return oneLine(
    [given?.description, given?.command ?? given?.file_path].filter(Boolean).join(" \u2014 ") || args,
    160
  );
}
function callList(calls) {
  const more = calls.length > CALLS_SHOWN ? [`- \u2026 +${calls.length - CALLS_SHOWN}`] : [];
  return [
    ...calls.slice(0, CALLS_SHOWN).map((call) => `- ${call.name}: ${purposeOf(call)}`),
    ...more
  ].join("\n");
}
function metersOf({ rounds, limits: limits2, usage: usage2 }, { texts, settings }) {
  const meter = (used, limit, format) => ({
    used: format(used),
    limit: limit === null ? null : format(limit),
    share: limit === null ? null : Math.min(1, used / limit),
    note: null
  });
  const tokens = meter(usage2.tokens, limits2.tokens, formatCount);
  const notes = [
    usage2.unreported > 0 && texts.unreported(usage2.unreported),
    usage2.cacheReads > 0 && texts.cacheReads(formatCount(usage2.cacheReads))
  ];
  return {
    rounds: meter(rounds, roundLimit(limits2, settings), formatCount),
    tokens: {
      ...tokens,
      used: usage2.unreported === 0 ? tokens.used : usage2.tokens === 0 ? texts.unknown : `\u2265 ${tokens.used}`,
      note: texts.list(
        notes.filter((note) => note !== false),
        0
      ) || null
    },
    time: meter(usage2.ms, limits2.ms, texts.duration)
  };
}
function usageLine(goal2, world) {
  const { texts, host } = world;
  const meters = metersOf(goal2, world);
  const names = host.drives ? ["rounds", "tokens", "time"] : ["rounds", "time"];
  return names.map((name) => {
    const { used, limit, note } = meters[name];
    const amount = limit ? `${used} / ${limit}` : used;
    return texts.field(texts.labels[name], note ? texts.aside(amount, note) : amount);
  }).join(" \xB7 ");
}
function limitsLine(goal2, world) {
  const { texts } = world;
  const { rounds, tokens, time } = metersOf(goal2, world);
  const parts = Object.entries({
    rounds: rounds.limit,
    tokens: tokens.limit,
    time: time.limit,
    check: goal2.limits.check
  });
  return parts.flatMap(
    ([name, value]) => value ? [texts.field(texts.limitLabels[name], value)] : []
  ).join(" \xB7 ") || null;
}
function raiseOffer({ rounds, usage: usage2 }, limit) {
  if (limit === "round-limit") return { option: "rounds", value: String(rounds * 2) };
  if (limit === "token-limit")
    return { option: "tokens", value: `${Math.ceil(usage2.tokens / 500)}k` };
  return { option: "time", value: formatTime(Math.max(6e4, usage2.ms * 2)) };
}
function raiseHint(goal2, limit, { texts }) {
  const { option, value } = raiseOffer(goal2, limit);
  return texts.raiseHint(`/goal --${option} ${value}`);
}
function waitText(s, goal2) {
  const { live, texts } = s;
  if (!live.wait) return null;
  const deadline = waitDeadline(s, s.settings);
  const { kind } = live.wait;
  const jobs = kind === "subagents" && !live.sleep ? [] : live.jobs.filter((job) => !job.subagent);
  const onWork = [
    live.sleep?.reason,
    runNames([...goal2.runs.filter((run2) => run2.state === "running"), ...jobs], texts)
  ];
  const details = kind === "provider" ? [live.outage?.error] : ["sleep", "subagents", "jobs", "question"].includes(kind) ? onWork : [];
  const left = deadline && texts.duration(Math.ceil(Math.max(0, deadline.at - goal2.usage.ms) / 1e3) * 1e3);
  return texts.waiting({
    what: texts.waits[kind],
    detail: details.filter(Boolean).join(" \xB7 "),
    since: texts.clock(live.wait.since),
    next: left && (deadline.checkIn ? texts.checkInIn(left) : texts.goesOnIn(left))
  });
}
function whyText(s, goal2) {
  if (!goal2.stop) return waitText(s, goal2);
  return s.texts.sentences(s.texts.stopped(goal2.stop), isPausing(s) ? s.texts.stillFinishing : "");
}
function nextHint(s) {
  const {
    texts,
    saved: { goal: goal2 }
  } = s;
  if (needsChoice(s)) return texts.chooseHint;
  if (s.saved.pause && !personPaused(s)) return texts.resumeHint;
  if (!goal2 || goal2.stop?.cause === "complete") return texts.startHint;
  if (!goal2.stop) return texts.runningHint;
  const limit = spentLimit(goal2, s.settings);
  return limit ? raiseHint(goal2, limit, s) : goal2.stop.cause === "abandoned" ? texts.abandonedHint : texts.goalResumeHint;
}
function statusText(s) {
  const {
    texts,
    saved: { goal: goal2, setAside, pause: pause2 }
  } = s;
  const { labels, field } = texts;
  const calls = [...heldCalls(s, "cut"), ...heldCalls(s, "held")];
  const about = goal2 ? [
    texts.headline(texts.states[shownAs(goal2.stop, s)], whyText(s, goal2)),
    goal2.stop?.reason && field(labels.reason, goal2.stop.reason),
    field(labels.objective, goal2.objective),
    usageLine(goal2, s),
    goal2.limits.check && field(
      labels.check,
      goal2.lastCheck ? texts.aside(goal2.limits.check, texts.checkOutcome(goal2.lastCheck)) : goal2.limits.check
    ),
    goal2.lastReply && goal2.lastReply !== goal2.stop?.reason && field(labels.lastReply, oneLine(goal2.lastReply, 300))
  ] : [texts.noGoal, pause2 && texts.taskPaused];
  return [
    ...about,
    calls.length > 0 && `${texts.heldCalls}
${callList(calls)}`,
    setAside && texts.setAside(setAside),
    nextHint(s)
  ].filter(Boolean).join("\n");
}
function historyText(s) {
  const {
    texts,
    saved: { goal: goal2, history }
  } = s;
  const entries = [
    ...history.map((past) => ({ past, outcome: texts.outcomes[past.outcome] })),
    ...goal2 ? [{ past: goal2, outcome: texts.current(texts.states[shownAs(goal2.stop, s)]) }] : []
  ];
  return entries.length === 0 ? texts.noHistory : [
    texts.historyTitle(entries.length),
    ...entries.map(
      ({ past, outcome }, index) => [
        `${index + 1}. ${texts.field(outcome, titleOf(past, 200))}`,
        usageLine(past, s),
        ...past.stops.map(
          (stop2) => `${texts.clock(stop2.at)} ${texts.sentences(texts.stopped(stop2), oneLine(stop2.reason, 300))}`
        )
      ].join("\n   ")
    )
  ].join("\n");
}

// src/shared/tool.ts
import { z as z2 } from "zod";
var ACTIONS = ["get", "set", "pause", "resume", "complete", "abandon", "wait", "ack"];
var toolCall = z2.lazy(
  () => z2.object({
    action: z2.string().trim().toLowerCase().pipe(z2.enum(ACTIONS)),
    objective: z2.string().trim().optional(),
    reason: z2.string().trim().optional(),
    max_goal_rounds: z2.int().positive().max(MAX_ROUNDS).optional(),
    seconds: z2.number().positive().max(MAX_MINUTES * 60).optional(),
    run_id: z2.string().trim().optional()
  })
);
var omitted = (value) => value === null || value === 0 || typeof value === "string" && value.trim() === "";
function readToolCall(args) {
  const given = Object.entries(z2.record(z2.string(), z2.unknown()).safeParse(args).data ?? {}).filter(
    ([, value]) => !omitted(value)
  );
  const parsed = toolCall.safeParse(Object.fromEntries(given));
  return parsed.data ?? {
    problem: parsed.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`).join("; ")
  };
}

// src/shared/rules/gate.ts
var REFUSAL_BYTES = 8e3;
var BYTES_PER_UNIT = 3;
var CHECK_OUTPUT = 4e3;
var runOutput = (run2) => `${runTitle(run2)}, output as data:
${run2.output || "(none)"}`;
function unreadOutputs(runs) {
  const parts = [];
  const rest = [];
  let room = REFUSAL_BYTES;
  for (const run2 of runs) {
    const part = runOutput(run2);
    const bytes = part.length > room ? Infinity : byteLength(part) + 2;
    if (bytes > room) rest.push(run2);
    else {
      parts.push(part);
      room -= bytes;
    }
  }
  const [next] = rest;
  if (!next) return parts.join("\n\n");
  const start2 = parts.length === 0 ? [clip(runOutput(next), Math.floor(room / BYTES_PER_UNIT))] : [];
  return [...parts, ...start2, `Not shown in full; read each with ack:
${runList(rest)}`].join(
    "\n\n"
  );
}
function runsRefusal(state, goal2) {
  const runs = blockingRuns(goal2);
  const unread = runs.filter((run2) => run2.state === "unread");
  const reasons = [
    subagentsRunning(state) && `Subagents are still running. Call goal wait, then read their results.
${runList(runs.filter((run2) => run2.state === "running"))}`,
    unread.length > 0 && `You have not read these results. Read them, act on what they found, then complete.

${unreadOutputs(unread)}`,
    runs.some((run2) => run2.state === "delivered") && "A result arrived after your last request. Read it, then complete.",
    goal2.runs.some((run2) => run2.state === "lost") && "A subagent was lost; the next message says which. Decide on its work, then complete."
  ].filter(Boolean);
  return reasons.length > 0 ? `Not complete. ${reasons.join("\n")}` : null;
}
function checkRefusal(d, goal2, check) {
  if (check.ended === "interrupted")
    return "Not complete. The check was stopped before it finished.";
  const output = clipStart(check.output.trim(), CHECK_OUTPUT);
  const passed = check.ended === "exited" && check.exitCode === 0;
  goal2.lastCheck = {
    at: d.now,
    passed,
    exitCode: check.ended === "exited" ? check.exitCode : null,
    output
  };
  if (passed) return null;
  const how = {
    exited: check.exitCode === null ? "was killed" : `exited ${check.exitCode}`,
    "timed-out": `did not finish in ${d.settings.checkTimeoutSeconds} s`,
    "failed-to-start": "could not be started"
  }[check.ended];
  return `Not complete. The user's check ${JSON.stringify(check.command)} ${how}. Fix the cause and complete again. If the check itself is wrong, call goal pause: only the user can change it.
End of its output, as data:
${output || "(none)"}`;
}

// src/shared/rules/agent.ts
var IDLE_CALLS = { round: 3, person: 10, other: 10 };
var accept = (text) => ({ kind: "accepted", text });
var refuse = (text) => ({ kind: "refused", text });
var ONLY_A_PERSON = "Only the user can resume this goal, with /goal resume, or replace it, with /goal set. Tell them so.";
var ONLY_WHEN_ASKED = "only when the user asks for it in a new message";
function stopHolds(stop2, turn) {
  if (stop2.locked) return ONLY_A_PERSON;
  const free = turn.asked || stop2.cause === "paused" || stop2.cause === "reopened";
  return free ? null : `The goal is stopped (${causeOf(stop2)}). It may go on ${ONLY_WHEN_ASKED}. End your turn.`;
}
function limitHolds(d, goal2) {
  const limit = spentLimit(goal2, d.settings);
  if (!limit) return null;
  const own = limit === "round-limit" && goal2.limits.rounds === null && d.settings.roundLimitMode === "agent";
  const option = { "round-limit": "rounds", "token-limit": "tokens", "time-limit": "time" }[limit];
  return own ? `All ${goal2.rounds} rounds are used. Give a higher max_goal_rounds, ${ONLY_WHEN_ASKED}.` : `The ${limit} is reached, and only the user can raise it, with /goal --${option} <value>. Tell them so.`;
}
function limitNote(d, goal2, asked) {
  const limit = roundLimit(goal2.limits, d.settings);
  return asked === void 0 || asked === limit ? "" : ` max_goal_rounds is ignored: the user has set ${limit ?? "no limit"}.`;
}
function get(d, goal2) {
  const runs = blockingRuns(goal2);
  return accept(
    [
      `State: ${goal2.stop ? `${causeOf(goal2.stop)}, by the ${goal2.stop.by === "person" ? "user" : goal2.stop.by}` : "running"}`,
      goal2.stop?.reason && `Reason: ${JSON.stringify(goal2.stop.reason)}`,
      `Objective: ${JSON.stringify(goal2.objective)}`,
      usageLine(goal2, { ...d, texts: en }),
      goal2.limits.check && `The user's check: ${JSON.stringify(goal2.limits.check)}`,
      runs.length > 0 && `Runs that block completion (wait for running ones, ack finished ones):
${runList(runs)}`
    ].filter(Boolean).join("\n")
  );
}
function set(d, turn, { objective, max_goal_rounds: rounds }) {
  if (!turn.asked)
    return refuse(
      `You may set a goal ${ONLY_WHEN_ASKED}. Work on the current one, or pause or abandon it.`
    );
  if (!objective) return refuse("set needs objective.");
  if (tooLong(objective, d.host.maxObjective))
    return refuse(`objective is over ${d.host.maxObjective} characters. Shorten it.`);
  const { goal: goal2 } = d.saved;
  const finished = goal2?.stop?.cause === "complete" || goal2?.stop?.cause === "abandoned" && goal2.stop.by === "person";
  const old = finished ? null : goal2;
  if (old?.stop?.locked) return refuse(ONLY_A_PERSON);
  const limits2 = {
    ...old?.limits ?? defaultLimits(d),
    agentRounds: rounds === void 0 ? null : rounds + (old?.rounds ?? 0)
  };
  const spent = old && limitHolds(d, { ...old, limits: limits2, midRound: false });
  if (spent) return refuse(spent);
  dropPause(d);
  const next = startGoal(d, objective, limits2, old ?? {});
  if (turn.kind === "round") turn.goalId = next.id;
  const carried = old ? " The old goal's usage, and the user's limits and check, carry over." : "";
  return accept(
    `Goal set. Rounds start when this turn ends.${carried}${limitNote(d, next, limits2.agentRounds ?? void 0)}`
  );
}
function resume(d, turn, goal2, rounds) {
  const held = goal2.stop && stopHolds(goal2.stop, turn);
  if (held) return refuse(held);
  const own = goal2.limits.agentRounds;
  if (rounds !== void 0 && own !== null && rounds > own && !turn.asked)
    return refuse(`You may raise max_goal_rounds ${ONLY_WHEN_ASKED}.`);
  const limits2 = { ...goal2.limits, agentRounds: rounds ?? own };
  if (!goal2.stop && limits2.agentRounds === own)
    return refuse("The goal is already running. Carry on with the work.");
  const spent = limitHolds(d, { ...goal2, limits: limits2 });
  if (spent) return refuse(spent);
  goal2.limits = limits2;
  if (goal2.stop) continueGoal(d, goal2);
  return accept(`The goal is running.${limitNote(d, goal2, rounds)}`);
}
function stopBy(d, turn, goal2, cause, reason) {
  if (cause === "abandoned") dropPause(d);
  stopGoal(d, goal2, { cause, by: "agent", reason, locked: goal2.stop?.locked ?? false });
  if (turn.kind === "round") turn.stage = "ending";
  return accept(`Goal ${cause}.`);
}
function complete2(d, turn, goal2, reason, check) {
  const held = goal2.stop && stopHolds(goal2.stop, turn);
  if (held) return refuse(held);
  const blocked = runsRefusal(d, goal2);
  if (blocked) {
    if (goal2.runs.some((run2) => run2.state === "unread")) turn.idleCalls = 0;
    return refuse(blocked);
  }
  const command = goal2.limits.check;
  if (command !== null) {
    if (check?.command !== command) return { kind: "check", command };
    const failed = checkRefusal(d, goal2, check);
    if (failed) return refuse(failed);
  }
  return stopBy(d, turn, goal2, "complete", reason);
}
function wait(d, turn, { seconds, reason = "" }) {
  if (!activeGoal(d)) return refuse("wait needs a running goal. End your turn instead.");
  if (seconds === void 0 && !hasBackgroundWork(d))
    return refuse("Nothing is running. Give seconds, or carry on with the work.");
  turn.sleep = { ms: seconds === void 0 ? null : seconds * 1e3, reason: oneLine(reason, 300) };
  turn.stage = "ending";
  return accept("Waiting. You will be woken.");
}
function ack(goal2, id) {
  if (!id) return refuse("ack needs run_id. goal get lists the runs.");
  const matches = goal2.runs.filter((run3) => run3.id === id || run3.child === id);
  const run2 = matches.find((match) => match.state === "unread") ?? matches.at(-1);
  if (!run2)
    return refuse(`This goal has no run ${JSON.stringify(clip(id, 80))}. goal get lists the runs.`);
  if (run2.state === "running") return refuse("That run is still going. Call goal wait.");
  return accept(
    `${run2.state === "read" ? "You have read this before, so a long output is shortened.\n" : ""}${runOutput(run2)}`
  );
}
function act(d, turn, call, check) {
  const { goal: goal2 } = d.saved;
  const { action, reason } = call;
  if (action === "set") return set(d, turn, call);
  if (!goal2)
    return action === "get" ? accept("There is no goal.") : refuse("There is no goal, so just answer the user.");
  if (action === "get") return get(d, goal2);
  if (action === "ack") return ack(goal2, call.run_id);
  if (goal2.stop?.cause === "complete") return refuse("The goal is already complete. End your turn.");
  if (action === "resume") return resume(d, turn, goal2, call.max_goal_rounds);
  if (action === "wait") return wait(d, turn, call);
  if (!reason) return refuse(`${action} needs reason: your closing message for the user.`);
  if (!goal2.stop && turn.wording !== goal2.wording)
    return refuse("The goal changed after your last request. Read the new brief first.");
  if (action === "complete") {
    if (goal2.stop && turn.wording !== goal2.wording)
      return refuse("Call goal resume first, and check the brief before you complete.");
    return complete2(d, turn, goal2, reason, check);
  }
  if (goal2.stop && (action === "pause" || goal2.stop.cause === "abandoned"))
    return refuse("The goal is already stopped. End your turn.");
  return stopBy(d, turn, goal2, action === "pause" ? "paused" : "abandoned", reason);
}
function toolCalled(d, { args, check }) {
  const { turn } = d.live;
  if (!turn || turn.stage === "cut") return refuse("goal works only inside a running turn.");
  const call = readToolCall(args);
  const answer = "problem" in call ? refuse(`Bad arguments. ${call.problem}`) : act(d, turn, call, check);
  if (answer.kind === "check") return answer;
  const changedNothing = answer.kind === "refused" || "action" in call && call.action === "get";
  turn.idleCalls = changedNothing ? turn.idleCalls + 1 : 0;
  if (turn.idleCalls >= IDLE_CALLS[turn.kind]) turn.stage = "ending";
  return answer;
}

// src/shared/rules/outage.ts
var FIRST_DELAY_MS = 5e3;
var LONGEST_DELAY_MS = 15 * 6e4;
var PATIENCE_MS = 6 * 36e5;
var PASSING = ["RATE_LIMIT", "SERVER", "TRANSPORT", "TIMEOUT", "STREAM_CLOSED", "EMPTY_RESPONSE"];
var describeFailure = ({ code, message }) => clip(`${code}: ${message}`, 500);
function requestFailed(d, failure) {
  const goal2 = activeGoal(d);
  const turn = liveTurn(d);
  if (!goal2 || !turn || turn.purpose === "wrap-up" || !PASSING.includes(failure.code)) return false;
  const { from, tries } = d.live.outage ?? { from: goal2.usage.ms, tries: 0 };
  const until = goal2.usage.ms + Math.max(Math.min(FIRST_DELAY_MS * 2 ** tries, LONGEST_DELAY_MS), failure.retryAfterMs ?? 0);
  if (until - from > PATIENCE_MS) return false;
  d.live.outage = { from, tries: tries + 1, until, error: describeFailure(failure) };
  return true;
}

// src/shared/rules/turns.ts
var LAST_REPLY = 2e3;
function messagesKept(d) {
  gotNews(d);
  if (d.saved.pause && !d.saved.pause.unfinished)
    d.saved.pause = { ...d.saved.pause, unfinished: true };
}
function turnMustEnd(state) {
  const turn = liveTurn(state);
  return !turn || turn.dropped || turn.purpose === "wrap-up" || pauseHolds(state) || roundIsOver(state);
}
function unaskedTurn(d, arrivals, personQueued) {
  const { live, saved } = d;
  const goal2 = activeGoal(d);
  const news = arrivals.filter((arrival) => arrival.kind !== "wake");
  if (saved.pause || live.closed || goal2 && personQueued) return null;
  if (goal2) return wantsTurn(d) || news.length > 0 && !live.plan ? "round" : null;
  const wakes = news.some(
    (arrival) => arrival.kind !== "result" || !live.owned.includes(arrival.from)
  );
  return wakes || arrivals.length === 0 || wantsTurn(d) ? "other" : null;
}
function stepArrived(d, { arrivals, personQueued }) {
  const { live, saved } = d;
  const letters = arrivals.flatMap((arrival) => arrival.kind === "person" ? [arrival.id] : []);
  const asked = saved.pause ? letters.some((id) => live.letters.includes(id)) : letters.length > 0;
  if (asked) {
    live.letters = live.letters.filter((id) => !letters.includes(id));
    if (live.turn && turnMustEnd(d)) turnEnded(d, { how: "cut" });
    live.turn ??= newTurn("person");
    Object.assign(live.turn, { asked, answering: saved.pause !== null, idleCalls: 0 });
  } else if (!live.turn) {
    const kind = unaskedTurn(d, arrivals, personQueued);
    live.turn = kind ? newTurn(kind) : { ...newTurn("other"), stage: "ending" };
  }
  const { turn } = live;
  if (arrivals.some((arrival) => arrival.kind === "result")) live.checkIns = 0;
  if (!turnMustEnd(d)) return true;
  if (turn.stage !== "cut") turn.stage = "ending";
  return false;
}
function goalNotes(d, turn, goal2, briefed) {
  const { live, settings } = d;
  const notes = briefed === goal2.wording ? [] : [brief(goal2)];
  const budget = spentBudget(goal2);
  turn.goalId = goal2.id;
  goal2.steps++;
  if (budget) {
    turn.purpose = "wrap-up";
    return [...notes, wrapUp(budget === "token-limit" ? "token" : "time")];
  }
  if (turn.kind === "round" && turn.stage === "opening") {
    if (goal2.midRound && live.due === "resume") notes.push(resumed);
    countRound(d, goal2);
    notes.push(reminder(goal2.rounds, roundLimit(goal2.limits, settings)));
    if (live.due === "check-in") {
      turn.purpose = "check-in";
      notes.push(checkIn);
    }
    if (needsNudge(goal2, settings.stallRounds)) notes.push(stallNudge(goal2.stall.count));
  }
  const lost = goal2.runs.filter((run2) => run2.state === "lost");
  updateRuns(
    goal2,
    (run2) => run2.state === "lost",
    () => ({ state: "read" })
  );
  return lost.length > 0 ? [...notes, lostRuns(lost)] : notes;
}
function stepComposed(d, { briefed }) {
  const { live, saved } = d;
  const { turn } = live;
  if (!turn) return [];
  if (turnMustEnd(d)) {
    if (turn.stage !== "cut") turn.stage = "ending";
    return null;
  }
  const goal2 = activeGoal(d);
  const notes = [...live.notes];
  if (goal2) notes.push(...goalNotes(d, turn, goal2, briefed));
  else if (live.due === "resume") notes.push(resumed);
  if (!goal2 && briefed !== void 0 && live.told !== standingOf(saved.goal)) {
    live.told = standingOf(saved.goal);
    if (saved.goal?.stop?.cause !== "complete" || saved.goal.stop.by !== "agent")
      notes.push(standing(saved.goal?.stop ?? void 0));
  }
  turn.wording = goal2?.wording ?? briefed ?? null;
  turn.stage = "working";
  Object.assign(live, { notes: [], due: null, sleep: null });
  return notes;
}
function requestRetrying(d, { briefed }) {
  const goal2 = activeGoal(d);
  const turn = liveTurn(d);
  if (!goal2 || !turn || roundIsOver(d) || briefed === goal2.wording) return null;
  turn.wording = goal2.wording;
  return brief(goal2);
}
function requestStarting(d) {
  if (d.live.turn && (d.live.turn.dropped || pauseHolds(d) || roundIsOver(d))) cutTurn(d);
}
function modelReplied(d, { text, calls, tokens, interrupted }) {
  const {
    live,
    saved: { goal: goal2 }
  } = d;
  const { turn } = live;
  chargeTokens(d, { child: null, tokens });
  if (!turn || interrupted) return;
  live.outage = null;
  live.calls = calls.map((call) => ({ ...call, started: false }));
  requestAnswered(d, { reader: null });
  if (pauseHolds(d) && turn.purpose !== "wrap-up") holdOpenCalls(d, false);
  if (!goal2 || turn.goalId !== goal2.id) return;
  noteText(turn, text.trim());
  if (text.trim() !== "" || turn.purpose === "wrap-up")
    goal2.lastReply = clip(text.trim(), LAST_REPLY);
}
function turnEnded(d, end) {
  const { live, saved } = d;
  const { turn } = live;
  const goal2 = activeGoal(d);
  const natural = end.how === "finished" || end.how === "cut-off";
  if (end.how === "cut-off") saved.held = saved.held.filter((call) => call.state !== "planned");
  closeCalls(d);
  if (saved.pause && natural && turn?.stage === "working" && !turn.answering) {
    saved.pause = { ...saved.pause, unfinished: saved.held.length > 0 };
    if (saved.goal && turn.kind === "round") saved.goal.midRound = false;
  }
  const budget = goal2 && turn?.purpose === "wrap-up" && turn.goalId === goal2.id ? spentBudget(goal2) : null;
  if (end.how === "stopped") endTask(d, "stop-button");
  else if (end.how === "closed") live.closed = true;
  else if (goal2 && budget)
    stopGoal(d, goal2, {
      cause: budget,
      by: "system",
      reason: end.how === "error" ? "" : goal2.lastReply
    });
  else if (end.how === "error") fault(d, { reason: describeFailure(end.failure) });
  else if (end.how !== "cut" && (!turn || turn.kind === "round" && turn.stage === "opening" || end.how === "held" && turn.stage === "working")) {
    fault(d, { reason: d.texts.turnRejected });
  } else if (goal2 && turn?.goalId === goal2.id && end.how !== "cut" && !goal2.midRound)
    judgeTurn(d, goal2, turn);
  live.turn = null;
  live.approvals = 0;
}

// src/shared/rules/exchanges.ts
function messageObserved(d, { scope, sequence, from, text }) {
  const goal2 = activeGoal(d);
  if (!goal2) return;
  const last = goal2.conversation;
  if (last && (last.scope !== scope || sequence <= last.sequence)) return;
  goal2.conversation = { scope, sequence, answered: from === "assistant" };
  if (from === "person") return;
  if (!last?.answered || sequence > last.sequence + 1) countRound(d, goal2);
  if (text.trim() !== "") goal2.lastReply = clip(text.trim(), LAST_REPLY);
}

// src/shared/decide.ts
function tick() {
}
var RULES = {
  // From a person.
  commandGiven,
  personWrote,
  personWithdrew,
  queueChanged,
  // From the agent.
  toolCalled,
  modelReplied,
  // From the agent's loop.
  stepArrived,
  stepComposed,
  messagesKept,
  requestStarting,
  requestRetrying,
  requestFailed,
  turnEnded,
  callStarting,
  callEnded,
  nestedCallEnded,
  nextHeldCall,
  heldCallsFailed,
  // From subagents.
  runStarted,
  runEnded,
  childParked,
  childStranded,
  noticeSeen,
  toolResultSeen,
  requestAnswered,
  chargeTokens,
  // From the host.
  sessionOpened,
  sessionClosed,
  goalLinked,
  hostGoalChanged,
  jobsChanged,
  planChanged,
  approvalChanged,
  questionsChanged,
  messageObserved,
  fault,
  tick
};
var COUNTERS = [
  "rounds",
  "usage",
  "steps",
  "lastReply",
  "timeline",
  "stall"
];
function changedKeys(before, after) {
  return Object.keys(after).filter(
    (key) => before[key] !== after[key]
  );
}
function saveFor(before, after) {
  if (changedKeys(before, after).some((key) => key !== "goal")) return "now";
  if (!before.goal || !after.goal) return before.goal === after.goal ? "no" : "now";
  const changed = changedKeys(before.goal, after.goal);
  if (changed.length === 0) return "no";
  if (!changed.every((key) => COUNTERS.includes(key)) || before.goal.stall.count !== after.goal.stall.count)
    return "now";
  return changed.includes("rounds") ? "on-reply" : "later";
}
function decide(state, world, type, ...payload) {
  const d = draftOf(state, world);
  chargeTime(d);
  if (!d.host.drives) settle(d);
  const rule = RULES[type];
  const answer = rule(d, ...payload);
  settle(d);
  return {
    state: { saved: d.saved, live: d.live },
    answer,
    effects: d.effects,
    save: saveFor(state.saved, d.saved)
  };
}

// src/shared/record.ts
import { z as z3 } from "zod";
var RECORD_VERSION = 1;
var count = z3.lazy(() => z3.number().nonnegative());
var stop = z3.lazy(
  () => z3.object({
    cause: z3.enum([
      "paused",
      "stop-button",
      "cancelled",
      "reopened",
      "complete",
      "abandoned",
      "round-limit",
      "token-limit",
      "time-limit",
      "no-progress",
      "runtime-error",
      "user-reported",
      "foreign-block"
    ]),
    by: z3.enum(["person", "agent", "system"]),
    reason: z3.string(),
    at: z3.number(),
    /** Only a person may resume. */
    locked: z3.boolean(),
    /** The code of a block that the host or another plugin made. */
    code: z3.string().optional()
  }).readonly()
);
var limits = z3.lazy(
  () => z3.object({
    /** The person's `--rounds`; `none` overrules the settings and the agent. */
    rounds: z3.union([count, z3.literal("none")]).nullable(),
    agentRounds: count.nullable(),
    tokens: count.nullable(),
    ms: count.nullable(),
    check: z3.string().nullable()
  }).readonly()
);
var usage = z3.lazy(
  () => z3.object({
    tokens: count,
    cacheReads: count,
    /** Requests whose provider reported no usage. */
    unreported: count,
    /** Time spent running or waiting. Every deadline is measured on this clock, which never goes back. */
    ms: count
  }).readonly()
);
var run = z3.lazy(
  () => z3.object({
    id: z3.string(),
    /** The subagent's session. A continued subagent has several runs. */
    child: z3.string(),
    /** The subagent that started it, or null for the goal's own agent. */
    parent: z3.string().nullable(),
    /** The top-level tool call that started it. */
    callId: z3.string().nullable(),
    label: z3.string(),
    /** `delivered`: the output is in a reader's context, and no request has held it yet. */
    state: z3.enum(["running", "unread", "delivered", "read", "lost"]),
    /** Whose context it was delivered to. */
    reader: z3.string().nullable(),
    outcome: z3.string(),
    output: z3.string()
  }).readonly()
);
var waitKind2 = z3.lazy(
  () => z3.enum(["plan", "approval", "asking", "provider", "sleep", "subagents", "jobs", "question"])
);
var moment = z3.lazy(
  () => z3.discriminatedUnion("kind", [
    z3.object({ kind: z3.literal("round"), at: z3.number(), round: count }),
    z3.object({ kind: z3.literal("wait"), at: z3.number(), wait: waitKind2 }),
    z3.object({ kind: z3.enum(["start", "edit", "resume"]), at: z3.number() })
  ]).readonly()
);
var summary = z3.lazy(
  () => z3.object({
    id: z3.string(),
    /** The id of the host's goal, on a host that has goals. */
    hostId: z3.string().nullable(),
    objective: z3.string(),
    startedAt: z3.number(),
    rounds: count,
    limits,
    usage,
    stops: z3.array(stop).readonly()
  })
);
var goal = z3.lazy(
  () => summary.unwrap().extend({
    /** Null while the goal is running or waiting. */
    stop: stop.nullable(),
    /** Changes whenever the brief does. */
    wording: z3.string(),
    steps: count,
    /** The last round was cut short, so the next turn finishes it and uses no round. */
    midRound: z3.boolean(),
    stall: z3.object({ count, work: z3.number().nullable(), texts: z3.array(z3.number()).readonly() }).readonly(),
    runs: z3.array(run).readonly(),
    lastCheck: z3.object({
      at: z3.number(),
      passed: z3.boolean(),
      exitCode: z3.number().nullable(),
      output: z3.string()
    }).readonly().nullable(),
    lastReply: z3.string(),
    timeline: z3.array(moment).readonly(),
    /** On a host that only observes: the conversation that the goal follows, and the last event counted. */
    conversation: z3.object({ scope: z3.string(), sequence: z3.number(), answered: z3.boolean() }).readonly().nullable()
  })
);
var pastGoal = z3.lazy(
  () => summary.unwrap().extend({ outcome: z3.enum(["complete", "abandoned", "replaced", "cleared"]) }).readonly()
);
var heldCall = z3.lazy(
  () => z3.object({
    id: z3.string(),
    name: z3.string(),
    /** The model's arguments, as the JSON text that it wrote. */
    args: z3.string(),
    /** `planned`: the turn has not reached it. `held`: it never started. `cut`: it started, and its effects are unknown. */
    state: z3.enum(["planned", "running", "held", "cut"])
  }).readonly()
);
var pause = z3.lazy(
  () => z3.object({
    mode: z3.enum(["wait", "stop", "force"]),
    /** The model has something to go on with. */
    unfinished: z3.boolean(),
    /** The person wrote or edited the goal since, so held calls may no longer be wanted. */
    overtaken: z3.boolean()
  }).readonly()
);
var sessionRecord = z3.lazy(
  () => z3.object({
    version: z3.literal(RECORD_VERSION),
    goal: goal.nullable(),
    history: z3.array(pastGoal).readonly(),
    pause: pause.nullable(),
    held: z3.array(heldCall).readonly(),
    /** A person's messages that wait in the host's inbox during a pause, in the host's own form. */
    queued: z3.array(z3.unknown()).readonly(),
    /** An earlier record could not be read and was kept under this name. */
    setAside: z3.object({ problem: z3.enum(["corrupt", "newer"]), name: z3.string() }).readonly().nullable()
  })
);
var EMPTY_RECORD = {
  version: RECORD_VERSION,
  goal: null,
  history: [],
  pause: null,
  held: [],
  queued: [],
  setAside: null
};
var versioned = z3.lazy(() => z3.object({ version: z3.int() }));
function readRecord(stored, keepAs) {
  if (stored === void 0) return { record: EMPTY_RECORD, keepAs: null };
  const parsed = sessionRecord.safeParse(stored);
  if (parsed.success) return { record: parsed.data, keepAs: null };
  const problem3 = (versioned.safeParse(stored).data?.version ?? 0) > RECORD_VERSION ? "newer" : "corrupt";
  return { record: { ...EMPTY_RECORD, setAside: { problem: problem3, name: keepAs } }, keepAs };
}

// src/shared/settings.ts
import { z as z4 } from "zod";
var SETTING_KEYS = Object.keys(SETTINGS);
var SPECS = new Map(Object.entries(SETTINGS));
var DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_KEYS.map((key) => [key, SETTINGS[key].default])
);

// src/shared/tracker.ts
var HOST = { drives: false, maxObjective: 2e4 };
var ROOM = 250 * 1024;
var KEYS = Array.from({ length: 8 }, (_, index) => `${NAME}.${index + 1}`);
var sizeOf = (value) => byteLength(JSON.stringify(value));
function fit(record, room) {
  const history = [...record.history];
  for (let excess = sizeOf(record) - room; excess > 0 && history.length > 0; )
    excess -= sizeOf(history.shift());
  return { ...record, history };
}
function forgetSequence(record) {
  const { goal: goal2 } = record;
  return goal2?.conversation ? {
    ...record,
    goal: { ...goal2, conversation: { ...goal2.conversation, sequence: -1, answered: false } }
  } : record;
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
        const reads = ["status", "history", "help", "invalid"].includes(command.verb);
        const reply = await this.#send(reads ? "best-effort" : "required", "commandGiven", {
          command
        });
        return !this.observing && (command.verb === "status" || reply.tookObjective) ? done(reply.text, this.#texts.noMessages) : reply;
      } catch (error) {
        return refused(
          (this.#open ? this.#texts.notSaved : this.#texts.notLoaded)(messageOf(error))
        );
      }
    });
  }
  /** Nobody hears of a failure here, so the round stays counted and the next write stores it. */
  async observe(message) {
    await this.#inTurn(() => this.#send("best-effort", "messageObserved", message)).catch(
      () => void 0
    );
  }
  /** Stores the time that a running goal has used, and whatever a failed write left out. */
  async close() {
    await this.#inTurn(async () => {
      if (!this.#open) return;
      const { state, slot } = this.#open;
      if (!this.#unsaved && !activeGoal(state)) return;
      await this.#storage.set(
        slot.key,
        fit(decide(state, this.#world(), "sessionClosed").state.saved, slot.room)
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
      const { record, keepAs } = readRecord(value, key);
      if (keepAs === null) {
        const state = initialState(
          value === void 0 ? blank : forgetSequence(record),
          this.#now()
        );
        return {
          state: decide(state, this.#world(), "sessionOpened", {}).state,
          slot: { key, room }
        };
      }
      blank = record;
      room -= sizeOf(value);
    }
    throw new Error(`all ${KEYS.length} stored records are unreadable`);
  }
  async #send(write, type, ...payload) {
    const open = this.#open ??= await this.#load();
    const { state, answer, save } = decide(open.state, this.#world(), type, ...payload);
    const saved = save === "now" ? fit(state.saved, open.slot.room) : state.saved;
    try {
      if (save === "now") await this.#storage.set(open.slot.key, saved);
      this.#unsaved &&= save !== "now";
    } catch (error) {
      if (write === "required") throw error;
      this.#unsaved = true;
    }
    open.state = { ...state, saved };
    return answer;
  }
};

// src/fabric.ts
var COMMAND = { apiVersion: "commands.dsh/v1alpha1", kind: "Command" };
var STORAGE = { apiVersion: "storage.dsh/v1alpha1", kind: "LocalStorage" };
var MESSAGES = { apiVersion: "messages.dsh/v1alpha1", kind: "MessageObserver" };
var commandInput = z5.object({ rawInput: z5.string().default("") });
var storedValue = z5.object({ value: z5.unknown() });
var codedError = z5.object({ code: z5.string() });
var messageEvent = z5.object({
  eventType: z5.literal("messages.observe"),
  scope: z5.string().startsWith("session:").max(500),
  sequence: z5.int().nonnegative(),
  payload: z5.object({
    kind: z5.enum(["message.received", "message.sent"]),
    content: z5.array(z5.object({ type: z5.string(), text: z5.string().optional() }))
  })
});
function storagePort(storage) {
  const withCode = async (call) => {
    try {
      return await call();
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
