import { Context } from '@deepseek-ai/cordis';
import Schema from '@deepseek-ai/schemastery';
import { z } from 'zod';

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

/** A goal as it is stored. A change to these shapes needs a new record version and a migration. */

/** The files that differ from when the goal began. `more` counts those left out of the lists. */
declare const changedFiles: z.ZodLazy<z.ZodReadonly<z.ZodUnion<readonly [z.ZodObject<{
    added: z.ZodLazy<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
    changed: z.ZodLazy<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
    removed: z.ZodLazy<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
    more: z.ZodLazy<z.ZodNumber>;
}, z.core.$strip>, z.ZodObject<{
    unknown: z.ZodEnum<{
        "not-git": "not-git";
        "timed-out": "timed-out";
        failed: "failed";
        "no-baseline": "no-baseline";
    }>;
}, z.core.$strip>]>>>;
type ChangedFiles = z.infer<typeof changedFiles>;

declare const Config: Schema<Partial<Settings>>;

/** What is stored for one session. A change to this shape needs a new version and a migration. */

/** Something that the person should hear of, wherever they are. */
declare const alert: z.ZodLazy<z.ZodReadonly<z.ZodObject<{
    id: z.ZodNumber;
    event: z.ZodEnum<{
        restarted: "restarted";
        paused: "paused";
        blocked: "blocked";
        complete: "complete";
        abandoned: "abandoned";
        approval: "approval";
        question: "question";
        quota: "quota";
    }>;
    goalId: z.ZodLazy<z.core.$ZodBranded<z.ZodString, "GoalId", "out">>;
    at: z.ZodNumber;
    stop: z.ZodNullable<z.ZodLazy<z.ZodDiscriminatedUnion<[z.ZodObject<{
        by: z.ZodLazy<z.ZodEnum<{
            agent: "agent";
            person: "person";
            host: "host";
        }>>;
        at: z.ZodNumber;
        reason: z.ZodString;
        fault: z.ZodOptional<z.ZodEnum<{
            "round-removed": "round-removed";
            "not-saved": "not-saved";
            plugin: "plugin";
            unpriced: "unpriced";
            restarts: "restarts";
        }>>;
        personOnly: z.ZodOptional<z.ZodLiteral<true>>;
        kind: z.ZodLiteral<"paused">;
        cause: z.ZodEnum<{
            restarted: "restarted";
            reloaded: "reloaded";
            reopened: "reopened";
            forked: "forked";
            archived: "archived";
            asked: "asked";
            "stop-button": "stop-button";
            cancelled: "cancelled";
            "review-failed": "review-failed";
        }>;
    }, z.core.$strip>, z.ZodObject<{
        by: z.ZodLazy<z.ZodEnum<{
            agent: "agent";
            person: "person";
            host: "host";
        }>>;
        at: z.ZodNumber;
        reason: z.ZodString;
        fault: z.ZodOptional<z.ZodEnum<{
            "round-removed": "round-removed";
            "not-saved": "not-saved";
            plugin: "plugin";
            unpriced: "unpriced";
            restarts: "restarts";
        }>>;
        personOnly: z.ZodOptional<z.ZodLiteral<true>>;
        kind: z.ZodLiteral<"blocked">;
        cause: z.ZodEnum<{
            "round-limit": "round-limit";
            "token-limit": "token-limit";
            "time-limit": "time-limit";
            "cost-limit": "cost-limit";
            "no-progress": "no-progress";
            "runtime-error": "runtime-error";
            "user-reported": "user-reported";
            "foreign-block": "foreign-block";
        }>;
        code: z.ZodOptional<z.ZodString>;
        limitSetBy: z.ZodOptional<z.ZodLazy<z.ZodEnum<{
            agent: "agent";
            person: "person";
            settings: "settings";
        }>>>;
        repetition: z.ZodOptional<z.ZodLazy<z.ZodReadonly<z.ZodObject<{
            kind: z.ZodEnum<{
                idle: "idle";
                reply: "reply";
                calls: "calls";
                polling: "polling";
                background: "background";
            }>;
            what: z.ZodReadonly<z.ZodArray<z.ZodString>>;
            times: z.ZodNumber;
        }, z.core.$strip>>>>;
    }, z.core.$strip>, z.ZodObject<{
        by: z.ZodLazy<z.ZodEnum<{
            agent: "agent";
            person: "person";
            host: "host";
        }>>;
        at: z.ZodNumber;
        reason: z.ZodString;
        fault: z.ZodOptional<z.ZodEnum<{
            "round-removed": "round-removed";
            "not-saved": "not-saved";
            plugin: "plugin";
            unpriced: "unpriced";
            restarts: "restarts";
        }>>;
        personOnly: z.ZodOptional<z.ZodLiteral<true>>;
        kind: z.ZodLiteral<"complete">;
    }, z.core.$strip>, z.ZodObject<{
        by: z.ZodLazy<z.ZodEnum<{
            agent: "agent";
            person: "person";
            host: "host";
        }>>;
        at: z.ZodNumber;
        reason: z.ZodString;
        fault: z.ZodOptional<z.ZodEnum<{
            "round-removed": "round-removed";
            "not-saved": "not-saved";
            plugin: "plugin";
            unpriced: "unpriced";
            restarts: "restarts";
        }>>;
        personOnly: z.ZodOptional<z.ZodLiteral<true>>;
        kind: z.ZodLiteral<"abandoned">;
    }, z.core.$strip>], "kind">>>;
    detail: z.ZodString;
    sent: z.ZodBoolean;
}, z.core.$strip>>>;
type Alert = z.infer<typeof alert>;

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
    readonly event: Alert['event'];
}

/** The Cordis entry: it wires DSH's seams to the shared rules. */

declare const name = "goalkeeper";
declare function apply(ctx: Context, config?: Partial<Settings>): void;

export { Config, apply, name };
export type { GoalAlert, GoalResult, Settings, TaskCall, TaskControl, TaskResult, TaskState };
