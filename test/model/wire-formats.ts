// What each provider puts on the wire, as its API reference describes it.

const event = (data) => `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;
const anthropicError = (type, message) => ({ type: "error", error: { type, message }, request_id: "req_1" });

export const anthropic = {
  path: "/v1/messages",
  keyOf: (headers) => headers["x-api-key"],
  isWellFormed: (body, headers) =>
    headers["anthropic-version"] === "2023-06-01" &&
    Number.isInteger(body.max_tokens) &&
    body.messages.every(({ role }, index) => role === (index % 2 ? "assistant" : "user")),
  schemaOf: (body) => body.output_config?.format?.schema ?? body.tools?.[0].input_schema,
  errors: {
    "bad-request": [400, anthropicError("invalid_request_error", "Extra inputs are not permitted")],
    "context-too-long": [400, anthropicError("invalid_request_error", "prompt is too long: 201000 tokens > 200000")],
    "wrong-key": [401, anthropicError("authentication_error", "invalid x-api-key")],
    "no-credit": [402, anthropicError("billing_error", "There is a problem with your payment")],
    "wrong-address": [404, anthropicError("not_found_error", "Not found")],
    "unknown-model": [404, anthropicError("not_found_error", "model: unheard-of")],
    "rate-limited": [429, anthropicError("rate_limit_error", "Your account has hit a rate limit")],
    "server-error": [500, anthropicError("api_error", "Internal server error")],
    overloaded: [529, anthropicError("overloaded_error", "Overloaded")],
  },
  stream(body, pieces, ending, [input, output]) {
    const tool = ending === "refusal" ? undefined : body.tool_choice && body.tools[0].name;
    const reason = { done: tool ? "tool_use" : "end_turn", refusal: "refusal", length: "max_tokens" }[ending];
    const message = { id: "msg_1", type: "message", role: "assistant", model: body.model, content: [] };
    const block = tool ? { type: "tool_use", id: "toolu_1", name: tool, input: {} } : { type: "text", text: "" };
    const deltaOf = (text) => (tool ? { type: "input_json_delta", partial_json: text } : { type: "text_delta", text });
    return {
      opening: [
        { type: "message_start", message: { ...message, usage: { input_tokens: input, output_tokens: 1 } } },
        { type: "content_block_start", index: 0, content_block: block },
        { type: "ping" },
        ...pieces.map((text) => ({ type: "content_block_delta", index: 0, delta: deltaOf(text) })),
      ].map(event),
      closing: [
        { type: "content_block_stop", index: 0 },
        {
          type: "message_delta",
          delta: { stop_reason: reason, stop_sequence: null },
          usage: { output_tokens: output },
        },
        { type: "message_stop" },
      ].map(event),
      error: event(anthropicError("overloaded_error", "Overloaded")),
    };
  },
};

const line = (data) => `data: ${JSON.stringify(data)}\n\n`;
const openaiError = (type, code, message) => ({ error: { message, type, param: null, code } });
const invalid = (code, message) => openaiError("invalid_request_error", code, message);

/** Strict mode refuses a schema with an optional or unnamed property. */
const isStrict = ({ properties, required, additionalProperties }) =>
  additionalProperties === false && Object.keys(properties).every((name) => required.includes(name));

export const openai = {
  path: "/v1/chat/completions",
  keyOf: (headers) => headers.authorization?.replace("Bearer ", ""),
  isWellFormed: ({ response_format }) =>
    response_format.type === "json_schema" && isStrict(response_format.json_schema.schema),
  schemaOf: (body) => body.response_format.json_schema.schema,
  errors: {
    "bad-request": [400, invalid("unsupported_parameter", "Unsupported parameter")],
    "context-too-long": [400, invalid("context_length_exceeded", "This model's maximum context length is 8192 tokens")],
    "wrong-key": [401, invalid("invalid_api_key", "Incorrect API key provided")],
    "no-credit": [429, openaiError("insufficient_quota", "insufficient_quota", "You exceeded your current quota")],
    "wrong-address": [404, invalid(null, "Invalid URL")],
    "unknown-model": [404, invalid("model_not_found", "The model `unheard-of` does not exist")],
    "rate-limited": [429, openaiError("requests", "rate_limit_exceeded", "Rate limit reached")],
    "server-error": [500, openaiError("server_error", null, "The server had an error")],
    overloaded: [503, openaiError("server_error", null, "The engine is currently overloaded")],
  },
  stream(body, pieces, ending, [input, output]) {
    const chunk = { id: "chatcmpl-1", object: "chat.completion.chunk", created: 1, model: body.model };
    const choice = (delta, finish_reason = null) => line({ ...chunk, choices: [{ index: 0, delta, finish_reason }] });
    const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
    return {
      opening: [
        choice({ role: "assistant", content: "" }),
        ...pieces.map((text) => choice(ending === "refusal" ? { refusal: text } : { content: text })),
      ],
      closing: [
        choice({}, ending === "length" ? "length" : "stop"),
        body.stream_options?.include_usage ? line({ ...chunk, choices: [], usage }) : "",
        "data: [DONE]\n\n",
      ],
      error: line(openaiError("server_error", null, "The server had an error")),
    };
  },
};
