/** A problem that the user can mend. Its message gives place, problem and remedy, and is shown with no stack trace. */
export declare class UserError extends Error {
    name: string;
}
export declare function messageOf(error: unknown): string;
/** The `code` of a system error, such as ENOENT. Under Jest, Node's own errors are no instances of `Error`. */
export declare function codeOf(error: unknown): unknown;
