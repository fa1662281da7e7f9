import { createServer } from "node:http";

/** A loopback server in OpenAI's manner. `reply` gets a function that streams text, and one that ends the stream. */
export async function endpoint(reply) {
  const heard = [];
  const server = createServer((request, response) => {
    response.setHeader("access-control-allow-origin", "*");
    response.setHeader("access-control-allow-headers", "authorization, content-type");
    if (request.method === "OPTIONS") return response.end();
    heard.push(request.headers.authorization);
    const say = (content) => response.write(`data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`);
    let body = "";
    request.on("data", (part) => (body += part));
    request.on("end", () => reply(say, () => response.end("data: [DONE]\n\n"), response, JSON.parse(body)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { heard, close, address: `http://127.0.0.1:${server.address().port}/v1` };
}
