import { existsSync, readdirSync } from "node:fs";
import { extname, sep } from "node:path";
import express, { type RequestHandler, Router } from "express";

const PRECOMPRESSED = [
  ["br", ".br"],
  ["gzip", ".gz"],
] as const;

/** Turns a request for a file into one for its compressed twin, if it has one that the browser takes. */
function preferCompressed(root: string): RequestHandler {
  const names = existsSync(root) ? readdirSync(root, { recursive: true, encoding: "utf8" }) : [];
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

function filesIn(root: string, options: Parameters<typeof express.static>[1]): Router {
  return Router().use(
    preferCompressed(root),
    express.static(root, { index: false, redirect: false, ...options }),
  );
}

/** The files with their hash in their name. They are cached for good, and a missing one is not a page. */
export const hashedFiles = (root: string): Router =>
  filesIn(root, {
    fallthrough: false,
    immutable: true,
    maxAge: "1y",
    etag: false,
    lastModified: false,
    acceptRanges: false,
  });

export const plainFiles = (root: string): Router => filesIn(root, {});
