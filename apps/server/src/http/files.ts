import { readdirSync } from "node:fs";
import { extname, sep } from "node:path";
import express, { type RequestHandler, Router } from "express";

const PRECOMPRESSED = [
  ["br", ".br"],
  ["gzip", ".gz"],
] as const;

/** Turns a request for a file into one for its compressed twin, if it has one that the browser takes. */
function preferCompressed(root: string): RequestHandler {
  const names = readdirSync(root, { recursive: true, encoding: "utf8" });
  const paths = new Set(names.map((name) => `/${name.replaceAll(sep, "/")}`));
  return (request, response, next) => {
    const { path } = request;
    const twins = PRECOMPRESSED.filter(([, suffix]) => paths.has(path + suffix));
    if (twins.length > 0) response.vary("Accept-Encoding");
    const twin = twins.find(([encoding]) => request.acceptsEncodings(encoding));
    if (twin && (request.method === "GET" || request.method === "HEAD")) {
      response.type(extname(path)).set("Content-Encoding", twin[0]);
      request.url = path + twin[1];
    }
    next();
  };
}

/** The built client's files. Those in assets/ have their hash in their name, so they are cached for good. */
export function clientFiles(root: string): Router {
  const options = { index: false, redirect: false } as const;
  return Router()
    .use(preferCompressed(root))
    .use(
      "/assets",
      express.static(`${root}/assets`, { ...options, fallthrough: false, immutable: true, maxAge: "1y" }),
    )
    .use(express.static(root, options));
}
