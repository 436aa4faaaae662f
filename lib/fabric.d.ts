interface Contract {
    readonly apiVersion: string;
    readonly kind: string;
}
interface CommandHandler {
    execute(input: unknown): Promise<{
        kind: 'success' | 'error';
        text: string;
    }>;
}
/** The part of a Fabric host's activation context that this entry uses. */
interface FabricContext {
    readonly extensions: {
        publish(contract: Contract, name: string, handler: CommandHandler): () => void;
    };
    readonly protocols: {
        client(contract: Contract): unknown;
    };
    readonly scope: {
        add(dispose: () => unknown): unknown;
    };
}
declare function activate({ extensions, protocols, scope }: FabricContext): void;
declare const _default: {
    activate: typeof activate;
};

export { _default as default };
export type { FabricContext };
