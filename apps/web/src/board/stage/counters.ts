/**
 * Frames drawn so far, textures alive now, and sprites that the last frame lacked.
 * Tests and benchmarks read them as `dungeonpigBoard`.
 */
export const counters = { frames: 0, textures: 0, missing: 0 };

Object.assign(globalThis, { dungeonpigBoard: counters });
