import { Context } from '@deepseek-ai/cordis';
import Schema from '@deepseek-ai/schemastery';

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
        readonly default: 0;
        readonly min: 0;
        readonly max: 1000000000000;
    };
    readonly timeLimitMinutes: {
        readonly kind: "count";
        readonly default: 0;
        readonly min: 0;
        readonly max: number;
    };
    readonly stallRounds: {
        readonly kind: "count";
        readonly default: 3;
        readonly min: 0;
        readonly max: 1000000000;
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
    readonly checkTimeoutSeconds: {
        readonly kind: "positive";
        readonly default: 600;
        readonly max: 2147483;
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
};
type ValueOf<Spec> = Spec extends {
    choices: readonly (infer Choice)[];
} ? Choice : Spec extends {
    kind: 'switch';
} ? boolean : Spec extends {
    kind: 'text';
} ? string : number;
type SettingKey = keyof typeof SETTINGS;
type Settings = {
    readonly [Key in SettingKey]: ValueOf<(typeof SETTINGS)[Key]>;
};

/** It takes any value, because the host would stop booting on a bad stored one. `checkSettings` holds the ranges. */
declare const Config: Schema<Partial<Settings>>;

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

/** The Cordis entry: it wires DSH's seams to the shared rules. */

declare const name = "goalkeeper";
declare function apply(ctx: Context, config?: Partial<Settings>): void;

export { Config, apply, name };
export type { Settings, TaskCall, TaskControl, TaskResult, TaskState };
