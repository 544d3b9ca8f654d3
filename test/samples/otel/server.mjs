import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { context, propagation, SpanKind } from "@opentelemetry/api";
import agent, { tracer } from "./agent.mjs";

createServer((request, response) => {
  const parent = propagation.extract(context.active(), request.headers);
  tracer.startActiveSpan("POST", { kind: SpanKind.SERVER }, parent, async (span) => {
    const { input } = await json(request);
    response.setHeader("content-type", "application/json");
    const answer = await agent(input);
    response.end(JSON.stringify(answer.trajectory ? answer : { output: answer }), () => span.end());
  });
}).listen(process.env.PORT, "127.0.0.1");
