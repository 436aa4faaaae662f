import { Context } from '@deepseek-ai/cordis';
import Schema from '@deepseek-ai/schemastery';

/** Every setting, declared once. The row's Config, the host's settings schema and the form derive from this. */
/** What a million tokens of one model cost. Without `cacheWrite`, cache writes cost as input does. */
interface Price {
    readonly input: number;
    readonly cacheRead: number;
    readonly output: number;
    readonly cacheWrite?: number;
}
/** By model id. */
type Prices = Readonly<Record<string, Price>>;
declare const SETTINGS: {
    readonly roundLimitMode: {
        readonly kind: "choice";
        readonly default: "agent";
        readonly choices: readonly ["agent", "unlimited", "fixed"];
    };
    readonly roundLimit: {
        readonly kind: "count";
        readonly default: 256;
        readonly min: 1;
        readonly max: 1000000000;
    };
    readonly tokenLimit: {
        readonly kind: "count";
        readonly default: 10000000;
        readonly min: 0;
        readonly max: 1000000000000;
    };
    readonly timeLimitMinutes: {
        readonly kind: "count";
        readonly default: 0;
        readonly min: 0;
        readonly max: number;
    };
    readonly costLimit: {
        readonly kind: "amount";
        readonly default: 0;
        readonly max: 1000000000;
    };
    readonly currency: {
        readonly kind: "currency";
        readonly default: "USD";
    };
    readonly prices: {
        readonly kind: "prices";
        readonly default: {};
        readonly max: 1000000000;
    };
    readonly stallRounds: {
        readonly kind: "count";
        readonly default: 3;
        readonly min: 0;
        readonly max: 1000000000;
    };
    readonly review: {
        readonly kind: "switch";
        readonly default: false;
    };
    /** Empty means the session's model. */
    readonly reviewModel: {
        readonly kind: "text";
        readonly default: "";
        readonly max: 200;
    };
    readonly checkTimeoutSeconds: {
        readonly kind: "positive";
        readonly default: 600;
        readonly max: 2147483;
    };
    readonly unattended: {
        readonly kind: "switch";
        readonly default: false;
    };
    readonly questionTimeoutSeconds: {
        readonly kind: "count";
        readonly default: 120;
        readonly min: 1;
        readonly max: 2147483;
        readonly also: -1;
    };
    readonly checkInMinutes: {
        readonly kind: "positive";
        readonly default: 30;
        readonly max: number;
    };
    readonly pauseMode: {
        readonly kind: "choice";
        readonly default: "safe";
        readonly choices: readonly ["safe", "force"];
    };
    readonly safeReasoning: {
        readonly kind: "choice";
        readonly default: "wait";
        readonly choices: readonly ["wait", "stop"];
    };
    readonly progressReports: {
        readonly kind: "switch";
        readonly default: true;
    };
    readonly everyNSteps: {
        readonly kind: "count";
        readonly default: 10;
        readonly min: 1;
        readonly max: 500;
    };
    readonly maxReportsPerTurn: {
        readonly kind: "count";
        readonly default: 0;
        readonly min: 0;
        readonly max: 1000000000;
    };
    readonly reportNudges: {
        readonly kind: "count";
        readonly default: 2;
        readonly min: 0;
        readonly max: 1000000000;
    };
    /** Empty means the built-in prompt. */
    readonly progressPrompt: {
        readonly kind: "text";
        readonly default: "";
        readonly max: 4000;
    };
    readonly showPromptInChat: {
        readonly kind: "switch";
        readonly default: false;
    };
    readonly mainAgentOnly: {
        readonly kind: "switch";
        readonly default: true;
    };
    readonly language: {
        readonly kind: "choice";
        readonly default: "auto";
        readonly choices: readonly ["auto", "en", "zh"];
    };
    readonly notifyCommand: {
        readonly kind: "text";
        readonly default: "";
        readonly max: 4000;
        readonly fileOnly: true;
    };
};
type ValueOf<Spec> = Spec extends {
    choices: readonly (infer Choice)[];
} ? Choice : Spec extends {
    kind: 'switch';
} ? boolean : Spec extends {
    kind: 'text' | 'currency';
} ? string : Spec extends {
    kind: 'prices';
} ? Prices : number;
type SettingKey = keyof typeof SETTINGS;
type Settings = {
    readonly [Key in SettingKey]: ValueOf<(typeof SETTINGS)[Key]>;
};

/** The settings as DSH's schema: the row's Config. */

declare const Config: Schema<Partial<Settings>>;

/** A goal as it is stored. A change to these shapes needs a new record version and a migration. */

declare const UNKNOWN_FILES: readonly ["not-git", "timed-out", "failed", "no-baseline"];
/** The files that differ from when the goal began. `more` counts those left out of the lists. */
type ChangedFiles = Readonly<(Record<'added' | 'changed' | 'removed', readonly string[]> & {
    more: number;
}) | {
    unknown: (typeof UNKNOWN_FILES)[number];
}>;

declare const ALERT_EVENTS: readonly ["complete", "abandoned", "blocked", "paused", "restarted", "question", "approval", "quota"];
type AlertEvent = (typeof ALERT_EVENTS)[number];

/** The `taskControl` service: pause, resume and cancel for other plugins. It carries a person's authority. */

type TaskResult = {
    readonly ok: true;
    readonly text: string;
}
/** `needConfirmation`: call `resume` again with a `choice`. */
 | {
    readonly ok: false;
    readonly error: string;
    readonly needConfirmation?: true;
};
interface TaskCall {
    readonly name: string;
    /** The model's arguments, as JSON text. */
    readonly arguments: string;
    readonly callId: string;
}
interface TaskState {
    /** `offline`: the session is not open in this process. */
    readonly status: 'idle' | 'running' | 'offline';
    readonly paused: boolean;
    readonly forced: boolean;
    /** The last call that was cut short. */
    readonly interruptedTool: TaskCall | null;
    /** Calls that never started, or null when there are none. */
    readonly deferredTools: readonly TaskCall[] | null;
}
/** Each method answers at once, and a good answer comes after the change is stored. */
interface TaskControl {
    pause(sessionId: string, options?: {
        mode?: 'safe' | 'force';
        reason?: 'wait' | 'stop';
    }): TaskResult;
    resume(sessionId: string, options?: {
        confirm?: boolean;
        choice?: 'rerun' | 'skip';
    }): TaskResult;
    cancel(sessionId: string): TaskResult;
    state(sessionId: string): TaskState;
}
declare module '@deepseek-ai/cordis' {
    interface Context {
        taskControl: TaskControl;
    }
}

/** A goal's outcome for programs: the object of `--result` and of alerts, and a headless run's exit code. */

interface Place {
    readonly sessionId: string;
    readonly workspace: string | null;
}
interface GoalResult extends Place {
    readonly objective: string;
    readonly state: 'waiting' | 'paused' | 'blocked' | 'abandoned' | 'complete';
    /** A fixed code, such as `round-limit`. */
    readonly cause: string;
    /** For people: what the agent said, or else why the goal stopped. */
    readonly reason: string;
    readonly closingMessage: string;
    readonly rounds: number;
    readonly tokens: number;
    readonly cacheReads: number;
    /** In the currency of the settings. Null without prices. */
    readonly cost: number | null;
    readonly seconds: number;
    /** `passed` is null until the check has run. */
    readonly check: {
        readonly command: string;
        readonly passed: boolean | null;
        readonly exitCode: number | null;
        readonly output: string;
    } | null;
    readonly review: {
        readonly passed: boolean | null;
        readonly findings: string;
    } | null;
    /** Null when they were not looked at. */
    readonly changedFiles: ChangedFiles | null;
}
interface GoalAlert extends GoalResult {
    /** Counts from 1 in each session. */
    readonly id: number;
    readonly event: AlertEvent;
}

/** The Cordis entry: it wires DSH's seams to the shared rules. */

declare const name = "goalkeeper";
declare function apply(ctx: Context, config?: Partial<Settings>): void;

export { Config, apply, name };
export type { GoalAlert, GoalResult, Settings, TaskCall, TaskControl, TaskResult, TaskState };
