import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

type Answer = (request: IncomingMessage, body: string) => { status?: number; location?: string; json?: unknown };

/** Serves on loopback until the file's tests end, in place of a gateway, a receiver or an issuer. Returns its origin. */
export async function serveStub(answer: Answer) {
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const { status = 200, location, json = {} } = answer(request, body);
      response.writeHead(location ? 302 : status, {
        "Content-Type": "application/json",
        "Access-Control-Allow-Origin": "*",
        ...(location && { Location: location }),
      });
      response.end(JSON.stringify(json));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
