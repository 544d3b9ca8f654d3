import { stopwatch, within } from "../../../util/time.js";
import type { SpanReport } from "../worker/protocol.js";
import { currentRecording, type Recording } from "./recording.js";

/** Where every copy of @opentelemetry/api 1.x keeps what was registered. */
const API = Symbol.for("opentelemetry.js.api.1");
/** Where @opentelemetry/api-logs keeps a getter of the provider, which takes the API's version. */
const LOGS_API = Symbol.for("io.opentelemetry.js.api.logs");
const AI_ATTRIBUTE = /^(gen_ai|ai|llm|openinference|traceloop)\./;
const FLUSH_SECONDS = 10;

interface SdkSpan {
  name: string;
  attributes?: object;
  isRecording(): boolean;
  spanContext(): { spanId: string };
  setAttribute(key: string, value: unknown): SdkSpan;
  setAttributes(attributes: object): SdkSpan;
  end(...args: unknown[]): void;
}

interface Provider {
  getTracer(name: string): object;
  getDelegate?(): Provider;
  forceFlush?(): Promise<void>;
}

/** Follows the spans of a module's own OpenTelemetry SDK, to say which ones a turn must be graded with. */
export class SpanTracker {
  private readonly fixtures = new WeakMap<Recording, string>();
  private started: SdkSpan[] = [];
  private late: SpanReport["late"] = [];
  private unsampled: string[] = [];
  private following = false;
  private onEnd?: () => void;

  begin(recording: Recording, fixture: string): void {
    this.fixtures.set(recording, fixture);
    const provider = globalProvider();
    if (this.following || provider === undefined) return;
    this.following = true;
    // A provider takes no processor once it is built, and tracers made earlier share only their class.
    const tracers = Object.getPrototypeOf(provider.getTracer("trajectory-eval"));
    const { startSpan } = tracers;
    const add = (span: SdkSpan, name: string, attributes: object | undefined): SdkSpan =>
      span.isRecording() ? this.add(span) : this.watchUnsampled(span, name, attributes);
    tracers.startSpan = function (this: object, ...args: [string, { attributes?: object }?]): SdkSpan {
      return add(startSpan.apply(this, args), args[0], args[1]?.attributes);
    };
  }

  /** Lets calls that the agent did not await end. */
  async settle(seconds: number): Promise<void> {
    const elapsed = stopwatch();
    while (this.started.some(isOpenCall) && elapsed() < seconds) {
      const ended = new Promise<void>((resolve) => {
        this.onEnd = resolve;
      });
      await within(seconds - elapsed(), ended);
    }
  }

  /** Exports the turn's spans. There is no report if no provider was registered when the turn began. */
  async finish(flushSeconds: number = FLUSH_SECONDS): Promise<SpanReport | undefined> {
    const calls = this.started.filter(isCall);
    const label = (span: SdkSpan): SpanReport["open"][number] => ({ id: span.spanContext().spanId, name: span.name });
    const open = calls.filter(isOpenCall).map(label);
    const ended = calls.filter((span) => !span.isRecording()).map(label);
    this.started = [];
    // A failed export shows at the receiver, as spans that never arrived.
    const flushed = Promise.all([globalProvider()?.forceFlush?.(), loggerProvider()?.forceFlush?.()]);
    await within(flushSeconds, flushed).catch(console.error);
    return this.following ? { open, ended, late: this.late.splice(0), unsampled: this.unsampled.splice(0) } : undefined;
  }

  /** A span that a sampler dropped keeps nothing, so it is known for a call by what is set on it. */
  private watchUnsampled(span: SdkSpan, name: string, attributes: object | undefined): SdkSpan {
    // One with no id was suppressed, as instrumentations do to avoid a double.
    if (/^0*$/.test(span.spanContext().spanId) || currentRecording.getStore()?.open === false) return span;
    span.setAttributes = (more) => {
      if (isCall({ attributes: more })) this.unsampled = [this.unsampled[0] ?? name];
      return span;
    };
    span.setAttribute = (key, value) => span.setAttributes({ [key]: value });
    return span.setAttributes(attributes ?? {});
  }

  private add(span: SdkSpan): SdkSpan {
    const recording = currentRecording.getStore();
    if (recording?.open === false) {
      this.late.push({ id: span.spanContext().spanId, fixture: this.fixtures.get(recording) ?? "" });
      return span;
    }
    this.started.push(span);
    const { end } = span;
    span.end = (...args) => {
      end.apply(span, args);
      this.onEnd?.();
    };
    return span;
  }
}

function globalProvider(): Provider | undefined {
  const proxy: Provider | undefined = Reflect.get(globalThis, API)?.trace;
  return proxy?.getDelegate?.() ?? proxy;
}

function loggerProvider(): Pick<Provider, "forceFlush"> | undefined {
  return Reflect.get(globalThis, LOGS_API)?.(1);
}

/** Other spans, such as that of a lasting connection, may stay open or be filtered out. */
function isCall(span: Pick<SdkSpan, "attributes">): boolean {
  return Object.keys(span.attributes ?? {}).some((key) => AI_ATTRIBUTE.test(key));
}

function isOpenCall(span: SdkSpan): boolean {
  return span.isRecording() && isCall(span);
}
