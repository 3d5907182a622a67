/** Frames drawn so far, and textures alive now. Tests and benchmarks read them as `dungeonpigBoard`. */
export const counters = { frames: 0, textures: 0 };

Object.assign(globalThis, { dungeonpigBoard: counters });
