import { isIPv6 } from "node:net";
import type { Request } from "express";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { Refused } from "./errors.ts";

/** For one address at one process. A school of a thousand behind one address stays far below each. */
export const REQUEST_LIMITS = {
  calls: { points: 12_000, duration: 60 },
  newTables: { points: 1200, duration: 600 },
  /** Codes that open no table. Good codes go on working, so one guesser cannot lock a school out. */
  wrongCodes: { points: 300, duration: 60 },
  records: { points: 3000, duration: 60 },
} as const;

/** One household has a whole /64 of IPv6 addresses. */
export function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address.replace(/^::ffff:/, "");
  const [before = [], after = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...before, ...Array<string>(8 - before.length - after.length).fill("0"), ...after];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}

/** Counts a request against its address, and turns it down once there have been too many. */
export function rateLimit(name: keyof typeof REQUEST_LIMITS): (request: Request) => Promise<void> {
  const limiter = new RateLimiterMemory(REQUEST_LIMITS[name]);
  return async (request) => {
    try {
      await limiter.consume(networkOf(request.ip ?? ""));
    } catch (over) {
      throw over instanceof RateLimiterRes
        ? new Refused("too-many", Math.ceil(over.msBeforeNext / 1000) || 1)
        : over;
    }
  };
}
